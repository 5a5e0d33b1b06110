#pragma once

#include "core/analysis/check.h"
#include "editor/canvas/overlay_painter.h"
#include "editor/document/workspace.h"

namespace mapwright {

/// Draws the grid, mask numbers, paint, checks and frame marks, as the view asks.
/// Each differs from the others in pattern as well as in colour. `report` may be null.
void paintOverlays(OverlayPainter& overlay, const Workspace& workspace, const Report* report);

void paintSelection(OverlayPainter& overlay, const Workspace& workspace);

} // namespace mapwright
