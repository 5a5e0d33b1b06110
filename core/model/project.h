#pragma once

#include "core/base/lookup.h"
#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/model/prefab.h"
#include "core/model/theme.h"

namespace mapwright {

/// All that one file holds, as a cheap value. Lookups give null for a stranger.
struct Project {
    /// Lower ids are kept for built-in art, and the last one for the colour swatches.
    static constexpr int firstUserTilesetId = 32;
    static constexpr int lastUserTilesetId = TileRef::lastTilesetId - 1;

    Legend legend;
    QList<Tileset> tilesets;
    QList<Theme> themes;
    QList<Prefab> prefabs;
    QList<Level> levels;

    Level* level(int id) { return findBy(levels, &Level::id, id); }
    const Level* level(int id) const { return findBy(levels, &Level::id, id); }
    const Theme* theme(const QString& id) const { return findBy(themes, &Theme::id, id); }
    Tileset* tileset(int id) { return findBy(tilesets, &Tileset::id, id); }
    const Tileset* tileset(int id) const { return findBy(tilesets, &Tileset::id, id); }

    /// Appends `added` under a new id, which is returned, and a name that no other level has.
    int addLevel(Level added)
    {
        added.id = nextIdIn(levels);
        added.name = firstFreeName(added.name, " ", [this](const QString& name) {
            return findBy(std::as_const(levels), &Level::name, name) != nullptr;
        });
        levels.append(std::move(added));
        return levels.constLast().id;
    }

    /// Appends `added` under a new id, which is returned. Throws Error if no id is left.
    MAPWRIGHT_EXPORT int addTileset(Tileset added);
    /// The id of a tileset that differs only in its id and is not among `except`; or else adds it.
    MAPWRIGHT_EXPORT int shareTileset(Tileset wanted, const QList<int>& except = {});

    bool operator==(const Project&) const = default;
};

} // namespace mapwright
