#pragma once

#include "editor/features/playtest/chase_camera.h"

#include <QVariantAnimation>
#include <functional>

namespace mapwright {

class Canvas;
class HeroSprite;
class Workspace;

/// Keeps the character of walk mode in view, and shows it in side view.
class WalkView {
public:
    WalkView(Canvas& canvas, const Workspace& workspace);

    /// Zooms in on the open level. leaveLevel() shows it as it was before.
    void enterLevel();
    void leaveLevel();
    /// Follows the character into the level that `open` opens.
    void changeLevel(const std::function<void()>& open, const Figure& figure);
    /// Moves the view to these cells of a top-down level.
    void glideTo(const QRectF& cells);
    /// Shows the character in side view, `seconds` after the last time.
    void showHero(const Figure& figure, double seconds);

private:
    struct Viewpoint {
        int levelId = 0;
        QPointF centre;
        double zoom = 1;
    };

    QRectF pixelsOf(const QRectF& cells) const;

    Canvas& m_canvas;
    const Workspace& m_workspace;
    /// Owned by the canvas's scene.
    HeroSprite* m_hero;
    /// How the open level was shown before the character entered it.
    Viewpoint m_viewBefore;
    QVariantAnimation m_camera;
    ChaseCamera m_chase;
};

} // namespace mapwright
