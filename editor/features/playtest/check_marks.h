#pragma once

#include "core/analysis/check.h"
#include "core/play/route_lines.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

inline constexpr QRgb routeColour = 0xff7ff4ff;
/// In side view, where the route often runs in front of a blue sky.
inline constexpr QRgb arcColour = 0xffffe45c;
inline constexpr QRgb outOfReachColour = 0xffff4fa3;
inline constexpr QRgb softLockColour = 0xffffa531;

/// Returns the brushes, in painting order, for an area that is unreachable or a soft lock.
QList<QBrush> problemBrushes(Report::AreaStatus status);

/// Returns how many cells fit in a sample `pixels` wide. Sampling limits the work to the screen
/// size.
int cellsPerSample(const OverlayPainter& overlay, double pixels);

/// Calls `paint(block, number)` for the visible parts of `areas`.
void forEachShownRun(const OverlayPainter& overlay, const Regions& areas,
                     const std::function<void(const QRect&, int)>& paint);

/// Returns the way from a position to the cell that is shaded for it: the middle of the body, or in
/// side view its feet.
QPoint shadedCellOffset(const NavGrid& grid);

/// Returns the centre of the character's body at a position.
QPointF middleOfBody(const Report& report, QPoint position);

/// Calls `paint(point, direction)` for the visible points that lie `spacing` cells apart along the
/// lines in the report's level. The direction is one cell long.
void forEachPointAlong(const OverlayPainter& overlay, const Report& report,
                       const QList<RouteLine>& lines, double spacing,
                       const std::function<void(QPointF, QPointF)>& paint);

/// Hatches the areas that have problems, circles the errors and draws the route as dots. In side
/// view, the dots follow `lines`.
void paintChecks(OverlayPainter& overlay, const Report& report, const QList<RouteLine>& lines);

} // namespace mapwright
