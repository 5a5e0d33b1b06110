#pragma once

#include "editor/features/playtest/side_overlays.h"

namespace mapwright {

/// The colour of the dashed line from a teleporter to its twin.
inline constexpr QRgb teleportColour = 0xffe2a8ff;

/// Draws the route to the exit, and numbers what is picked up on the way.
void paintRouteLine(OverlayPainter& overlay, const Report& report, const QList<RouteLine>& lines);
QList<CanvasCard::Row> routeRows(const Legend& legend, const Report& report);

} // namespace mapwright
