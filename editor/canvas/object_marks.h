#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

class QPainter;

namespace mapwright {

/// Draws what a game would not show of an object layer: shapes, text, names, and an arrow for each
/// reference to another object. The painter's coordinates are cells.
void paintObjectMarks(QPainter& painter, const Legend& legend, const Level& level,
                      const ObjectLayer& layer, const QRectF& exposed);

} // namespace mapwright
