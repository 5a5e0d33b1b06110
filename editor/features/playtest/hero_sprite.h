#pragma once

#include "core/play/live_play.h"
#include "core/render/tile_art.h"

#include <QGraphicsPixmapItem>

namespace mapwright {

/// The character of walk mode in side view. It lies above the level's layers, so moving it redraws
/// none of them.
class HeroSprite : public QGraphicsPixmapItem {
public:
    HeroSprite();

    /// Takes the pictures from the level's theme.
    void dressFor(const Project& project, const Level& level);
    /// `box` is the figure's body in the level's pixels.
    void present(const Figure& figure, const QRectF& box);

private:
    QPixmap m_standing;
    std::array<QPixmap, 2> m_running;
    QPixmap m_jumping;
    QPixmap m_climbing;
};

} // namespace mapwright
