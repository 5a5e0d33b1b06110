#pragma once

#include "core/analysis/footholds.h"
#include "core/analysis/jump_needs.h"
#include "core/play/jump_fan.h"
#include "core/play/route_lines.h"
#include "editor/features/playtest/canvas_card.h"

namespace mapwright {

class OverlayPainter;

// What the overlays of side view draw, and their legends.

void paintFootholds(OverlayPainter& overlay, const Report& report,
                    const std::vector<FootholdRun>& footholds);
QList<CanvasCard::Row> footholdRows(const Report& report,
                                    const std::vector<FootholdRun>& footholds);

/// Draws the route as a line with arrows.
void paintRouteArcs(OverlayPainter& overlay, const Report& report, const QList<RouteLine>& lines);

void paintJumpFan(OverlayPainter& overlay, const NavGrid& grid, const JumpFan& fan);
QList<CanvasCard::Row> jumpFanRows(const std::optional<JumpFan>& fan);

/// Draws the jumps of the route by their room for error, and labels those with the least.
void paintJumpNeeds(OverlayPainter& overlay, const QList<JumpNeed>& jumps,
                    const QList<RouteLine>& lines);
QList<CanvasCard::Row> jumpNeedRows(const QList<JumpNeed>& jumps);

} // namespace mapwright
