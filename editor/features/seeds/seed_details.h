#pragma once

#include "editor/features/seeds/gallery.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace mapwright {

class ElidedLabel;

/// Shows the details of the result that is pointed at, or else of the result in use.
class SeedDetails : public QWidget {
    Q_OBJECT

public:
    explicit SeedDetails(Gallery& gallery);

    /// Sets the model that Gallery::pointedAt() refers to.
    void follow(SeedModel& model);

private:
    class Preview;

    /// Returns the index of the result being shown, or -1 if there is none.
    qsizetype shownPlace() const;
    void refresh();
    void showMetrics(const SeedResult& result);

    Gallery& m_gallery;
    SeedModel* m_model = nullptr;
    qsizetype m_pointedAt = -1;
    Preview* m_preview;
    ElidedLabel* m_title;
    QToolButton* m_star;
    QLabel* m_verdictIcon;
    QLabel* m_verdict;
    QLabel* m_reason;
    QTreeWidget* m_metrics;
};

} // namespace mapwright
