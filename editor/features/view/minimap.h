#pragma once

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/context.h"

namespace mapwright {

/// The whole level with a frame around what the canvas shows. A click or a drag goes there.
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
