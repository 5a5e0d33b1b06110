#pragma once

#include "core/generate/generator.h"
#include <QHash>
#include <QRegion>
#include <vector>

namespace mapwright::graph {

/// Returns the free cells that must become floor, so that the character can use the locked `floor`:
/// the rest of the `rooms` that stay, and of passages that the edge of a lock runs along. `gates`
/// has the cells of locked doors and one-way passages.
QRegion completionOf(const Generation& generation, const std::vector<QPoint>& floor,
                     const std::vector<const MapObject*>& rooms,
                     const QHash<QPoint, const MapObject*>& gates);

} // namespace mapwright::graph
