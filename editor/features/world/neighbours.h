#pragma once

#include "editor/features/world/level_pictures.h"
#include "editor/ui/window/window_parts.h"
#include <QMouseEvent>
#include <memory>

namespace mapwright {

/// Shows the other levels of the world dimmed around the one on the canvas. A click on one goes
/// there, and a drag that starts on one is left to the tool.
class Neighbours : public QObject {
    Q_OBJECT

public:
    Neighbours(const WindowParts& parts, LevelPictures& pictures);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Neighbour {
        const Level* level = nullptr;
        /// In the current level's pixels.
        QRectF bounds;
    };

    QList<Neighbour> within(const QRectF& area) const;
    void paint(QPainter& painter, const QRectF& visible);
    /// Returns the id of the level that a click at this point of the canvas goes to, or 0.
    int levelAt(QPointF onScreen) const;
    void setHovered(int levelId);
    bool filterMouse(QMouseEvent& event);

    Context& m_context;
    Canvas& m_canvas;
    LevelPictures& m_pictures;
    int m_hovered = 0;
    /// A press that is held back until it is known to be a click or a drag.
    std::unique_ptr<QMouseEvent> m_press;
    bool m_isReplaying = false;
    /// The second half of a double click must not paint in the level that the first has opened.
    bool m_hasJustSwitched = false;
};

} // namespace mapwright
