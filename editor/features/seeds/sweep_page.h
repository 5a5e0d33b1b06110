#pragma once

#include "core/search/sweep.h"
#include "editor/features/seeds/seed_cards.h"

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;
class QTableView;

namespace mapwright {

/// One parameter's values side by side, with a row for each of a few seeds.
class SweepPage : public QWidget {
    Q_OBJECT

public:
    explicit SweepPage(Gallery& gallery);

    SeedModel& model() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void listParameters();
    void showRange(const Sweep& sweep);
    /// Returns nullopt if the recipe has no parameter to sweep.
    std::optional<Sweep> askedSweep() const;
    void start();
    void followLevel();
    void fitRows();

    Gallery& m_gallery;
    QList<Sweep> m_sweeps;
    Model* m_model;
    QComboBox* m_parameter;
    QWidget* m_range;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_to;
    QSpinBox* m_count;
    QTableView* m_table;
    SeedCards* m_cards = nullptr;
    /// True if the sweep must be restarted. It starts only when the page is visible.
    bool m_isOutdated = true;
};

} // namespace mapwright
