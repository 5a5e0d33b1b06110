#pragma once

#include "editor/features/seeds/gallery.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace mapwright {

class ElidedLabel;

/// One result at length: the one pointed at, or else the one in use.
class SeedDetails : public QWidget {
    Q_OBJECT

public:
    explicit SeedDetails(Gallery& gallery);

    /// The results that Gallery::pointedAt() refers to.
    void follow(SeedModel& model);

private:
    class Preview;

    /// -1 if there is none.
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
