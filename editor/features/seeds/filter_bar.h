#pragma once

#include "editor/features/seeds/metric_box.h"

class QCheckBox;
class QGridLayout;
class QLabel;
class QToolButton;

namespace mapwright {

/// Sets the gallery's order and filters.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Gallery& gallery);

private:
    class Chip;

    void change(const std::function<void(SeedQuery&)>& edit);
    void addCondition();
    void showQuery();
    void showCount();

    Gallery& m_gallery;
    MetricBox* m_sort;
    QComboBox* m_direction;
    QCheckBox* m_playable;
    QLabel* m_count;
    QGridLayout* m_chipGrid;
    QList<Chip*> m_chips;
};

} // namespace mapwright
