#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

class QPainter;

namespace mapwright {

/// Draws the editor-only parts of an object layer: shapes, text, names and references. The
/// painter's coordinates are level pixels.
void paintObjectMarks(QPainter& painter, const Legend& legend, const Level& level,
                      const Layer& layer, const QRectF& exposed);

} // namespace mapwright
