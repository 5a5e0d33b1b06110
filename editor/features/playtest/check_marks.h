#pragma once

#include "core/analysis/check.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

inline constexpr QRgb routeColour = 0xff7ff4ff;

/// Returns the brushes, in painting order, for an area that is unreachable or a soft lock.
QList<QBrush> problemBrushes(Report::AreaStatus status);

/// Returns how many cells fit in a sample `pixels` wide. Sampling limits the work to the screen
/// size.
int cellsPerSample(const OverlayPainter& overlay, double pixels);

/// Calls `paint(block, number)` for the visible parts of `areas`.
void forEachShownRun(const OverlayPainter& overlay, const Regions& areas,
                     const std::function<void(const QRect&, int)>& paint);

/// Returns the centre of the character's body at a position.
QPointF middleOfBody(const Report& report, QPoint position);

/// Hatches the areas that have problems, circles the errors and draws the route as dots.
void paintChecks(OverlayPainter& overlay, const Report& report);

} // namespace mapwright
