#pragma once

#include "editor/document/workspace.h"

class QPainter;

namespace mapwright {

/// Draws the marks of the selected cells and objects. The painter's coordinates and `visible` are
/// level pixels. See OverlayPainter::setCellOffset() for `cellOffset`.
void paintSelection(QPainter& painter, const Workspace& workspace, const QRectF& visible,
                    QPointF cellOffset);

} // namespace mapwright
