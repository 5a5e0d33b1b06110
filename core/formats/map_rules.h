#pragma once

#include "core/model/project.h"

/// The rules by which a level is checked, as properties of a Tiled map. All their names begin with
/// `mapwright_`, and their values are plain strings, numbers and switches. docs/checks.md lists
/// them.
namespace mapwright {

/// Adds the rules of `source` to `map`, which was baked from it and is otherwise ready to write.
/// `tilesets` are those that the map lists, and `collisionLayer` is the id of the layer that the
/// export made from the walkable cells, or 0. A rule that has its default is left out, so a map
/// that was opened and not changed gains nothing.
MAPWRIGHT_EXPORT void writeMapRules(const Project& project, const Level& source, Level& map,
                                    const QList<Tileset>& tilesets, int collisionLayer);

/// Moves the rules from the properties of a map that was just read into its settings, and the roles
/// of its entities into the project's legend. `map` is not in the project yet. A property that
/// makes no sense stays a property, with a warning.
MAPWRIGHT_EXPORT void readMapRules(Project& project, Level& map, QStringList& warnings);

} // namespace mapwright
