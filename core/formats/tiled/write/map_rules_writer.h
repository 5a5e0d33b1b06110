#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Adds the rules of `source` to `map`, which was baked from it and is otherwise ready to write.
/// `tilesets` are the tilesets that the map lists. `collisionLayer` is the id of the layer that the
/// export made from the walkable cells, or 0. Rules with default values are omitted, so nothing is
/// added to a map that was opened and not changed.
MAPWRIGHT_EXPORT void writeMapRules(const Project& project, const Level& source, Level& map,
                                    const QList<Tileset>& tilesets, int collisionLayer);

} // namespace mapwright
