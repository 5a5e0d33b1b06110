#pragma once

#include "core/model/legend.h"
#include "core/model/level.h"

class QPainter;

namespace mapwright {

/// Draws the editor-only parts of an object layer: shapes, text, names and references. The
/// painter's coordinates are level pixels.
void paintObjectMarks(QPainter& painter, const Legend& legend, const Level& level,
                      const Layer& layer, const QRectF& exposed);

class OverlayPainter;

/// Draws the Points and Paths among the properties, whose coordinates are relative to `origin`. A
/// dotted line joins each to `owner`.
void paintPointFields(OverlayPainter& overlay, const Properties& properties, QPointF origin,
                      std::optional<QPointF> owner);

} // namespace mapwright
