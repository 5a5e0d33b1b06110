#pragma once

#include "core/model/project.h"

namespace mapwright {

/// The definitions that a level's cells and objects refer to. Cheap to copy. Construct it from the
/// project if there is one: a legend alone is enough only if the level uses no tile class or
/// offset.
struct Definitions {
    Definitions(const Project& project) : legend(project.legend), tilesets(project.tilesets) {}
    Definitions(Legend onlyLegend) : legend(std::move(onlyLegend)) {}

    /// Returns null if the tile is null or its tileset is unknown.
    const Tileset* tilesetOf(TileRef tile) const
    {
        return tile.isNull() ? nullptr : findBy(tilesets, &Tileset::id, tile.tilesetId());
    }

    Legend legend;
    QList<Tileset> tilesets;

    bool operator==(const Definitions&) const = default;
};

} // namespace mapwright
