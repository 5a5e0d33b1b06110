#pragma once

#include <QRectF>
#include <QTransform>
#include <algorithm>

namespace mapwright {

/// The part of the world that a view shows.
struct WorldCamera {
    static constexpr double minZoom = 1.0 / 8192;
    static constexpr double maxZoom = 16;

    /// The world's pixel in the view's top left corner.
    QPointF corner;
    double zoom = 1;
    /// If true, the view keeps the whole world in sight when its size changes.
    bool isFitted = true;

    QTransform toScreen() const
    {
        return QTransform::fromScale(zoom, zoom).translate(-corner.x(), -corner.y());
    }
    QPointF toWorld(QPointF onScreen) const { return corner + onScreen / zoom; }

    /// Shows the world's `point` at `onScreen`.
    void pin(QPointF point, QPointF onScreen, double newZoom)
    {
        zoom = std::clamp(newZoom, minZoom, maxZoom);
        corner = point - onScreen / zoom;
        isFitted = false;
    }
    /// Shows `area` with room around it for more levels.
    void fit(const QRectF& area, const QRectF& screen)
    {
        const double exact =
            std::min(screen.width() / area.width(), screen.height() / area.height());
        pin(area.center(), screen.center(), std::min(0.82 * exact, 2.0));
        isFitted = true;
    }
};

} // namespace mapwright
