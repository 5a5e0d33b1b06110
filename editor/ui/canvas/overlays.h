#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

/// Draws the grid, mask numbers, paint and frame marks that the view options enable. They differ
/// from each other in pattern as well as in colour.
void paintOverlays(OverlayPainter& overlay, const Workspace& workspace);

} // namespace mapwright
