#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Adds the rules of `source` to `map`, which was baked from it and is otherwise ready to write.
/// `tilesets` are those that the map lists, and `collisionLayer` is the id of the layer that the
/// export made from the walkable cells, or 0. A rule that has its default is left out, so a map
/// that was opened and not changed gains nothing.
MAPWRIGHT_EXPORT void writeMapRules(const Project& project, const Level& source, Level& map,
                                    const QList<Tileset>& tilesets, int collisionLayer);

} // namespace mapwright
