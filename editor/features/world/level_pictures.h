#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "editor/document/picture_budget.h"
#include "editor/document/thumbnails.h"
#include <QElapsedTimer>
#include <QImage>
#include <QMap>
#include <QTimer>

class QPainter;

namespace mapwright {

/// Draws levels other than the one on the canvas, at any zoom and without waiting. It shows the
/// best picture that it has, and renders a sharp one of the part in view off the GUI thread.
class LevelPictures : public QObject {
    Q_OBJECT

public:
    LevelPictures(Document& document, const Thumbnails& thumbnails, QObject* parent);

    /// The painter's coordinates and `visible` are in the level's pixels.
    void paint(QPainter& painter, const Level& level, const QRectF& visible);

signals:
    void changed();

private:
    struct Picture {
        /// The level as it was drawn.
        Level level;
        /// In the level's pixels.
        QRectF area;
        /// The image's pixels per pixel of the level.
        double scale = 0;
        double zoom = 0;
        QImage image;
        bool isOutdated = false;
        qint64 shownAt = 0;
    };

    static void render(const Project& project, Picture& picture);
    void followDocument(const Project& before);
    void outdateAll();
    void renderNext();
    void take(const QList<Picture>& pictures);

    Document& m_document;
    const Thumbnails& m_thumbnails;
    QHash<int, Picture> m_pictures;
    PictureBudget m_budget;
    /// The pictures that were missed, without their images.
    QMap<int, Picture> m_wanted;
    QTimer m_delay;
    QElapsedTimer m_clock;
    BackgroundJob<QList<Picture>> m_job;
};

} // namespace mapwright
