#pragma once

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/context.h"

namespace mapwright {

/// Shows the whole level with a frame around the visible area. A click or a drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Context& context, Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform pixelsToWidget() const;

    Context& m_context;
    Canvas& m_canvas;
};

} // namespace mapwright
