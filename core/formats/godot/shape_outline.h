#pragma once

#include "core/model/map_object.h"

namespace mapwright::godot {

/// Returns the four corners.
QPolygonF outlineOf(const QRectF& rect);

/// Returns the outline of a closed shape in its own coordinates, with a curve as short lines. It is
/// empty for any other object, and for a shape with no area.
QPolygonF outlineOf(const MapObject& shape);

} // namespace mapwright::godot
