#pragma once

#include "core/analysis/check.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

inline constexpr QRgb routeColour = 0xff7ff4ff;

/// The brushes, one over the other, of an area that is out of reach or a soft lock.
QList<QBrush> problemBrushes(Report::AreaStatus status);

/// How many cells share a sample `pixels` wide, so that work is bounded by the screen.
int cellsPerSample(const OverlayPainter& overlay, double pixels);

/// Calls `paint(block, number)` for the parts of `areas` that show.
void forEachShownRun(const OverlayPainter& overlay, const Regions& areas,
                     const std::function<void(const QRect&, int)>& paint);

/// The middle of the character at a position.
QPointF middleOfBody(const Report& report, QPoint position);

/// Hatches the areas that have problems, rings the errors and dots the route.
void paintChecks(OverlayPainter& overlay, const Report& report);

} // namespace mapwright
