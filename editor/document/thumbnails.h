#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"

#include <QImage>
#include <QTimer>

namespace mapwright {

/// Small pictures of the project's levels, redrawn off the GUI thread soon after an edit.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(Document& document);

    /// Returns a null image until the thumbnail has been drawn.
    QImage of(int levelId) const { return m_images.value(levelId); }

signals:
    void drawn(int levelId);

private:
    void markChanged(const Project& before);
    void drawNext();

    Document& m_document;
    QHash<int, QImage> m_images;
    QList<int> m_outdated;
    /// The id of the level being drawn, or 0.
    int m_drawing = 0;
    QTimer m_delay;
    BackgroundJob<QImage> m_job;
};

} // namespace mapwright
