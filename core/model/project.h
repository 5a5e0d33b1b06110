#pragma once

#include "core/base/lookup.h"
#include "core/model/legend.h"
#include "core/model/level.h"
#include "core/model/prefab.h"
#include "core/model/theme.h"
#include "core/model/world.h"

namespace mapwright {

/// What is kept of the LDtk project that a project was opened from, for exporting to LDtk again.
struct LdtkData {
    /// The file, as an absolute path. The paths in `root` and in Level::ldtk are relative to its
    /// folder.
    QString path;
    /// The id of the theme that has its rules.
    QString theme;
    /// The file's JSON without the levels. Empty if the project is not from LDtk.
    QJsonObject root;

    bool operator==(const LdtkData&) const = default;
};

/// The contents of one project file. Cheap to copy. Lookup functions return null for an unknown id.
struct Project {
    /// Lower ids are reserved for built-in art, and the last id for the colour swatches.
    static constexpr int firstUserTilesetId = 32;
    static constexpr int lastUserTilesetId = TileRef::lastTilesetId - 1;

    Legend legend;
    QList<Tileset> tilesets;
    QList<Theme> themes;
    QList<Prefab> prefabs;
    QList<Level> levels;
    World world;
    LdtkData ldtk;

    Level* level(int id) { return findBy(levels, &Level::id, id); }
    const Level* level(int id) const { return findBy(levels, &Level::id, id); }
    const Theme* theme(const QString& id) const { return findBy(themes, &Theme::id, id); }
    Tileset* tileset(int id) { return findBy(tilesets, &Tileset::id, id); }
    const Tileset* tileset(int id) const { return findBy(tilesets, &Tileset::id, id); }

    /// Returns the first tileset that has the file of `other` and numbers its tiles in the same
    /// way.
    const Tileset* tilesetFromFileOf(const Tileset& other) const
    {
        const Tileset* found =
            other.source.isEmpty() ? nullptr : findBy(tilesets, &Tileset::source, other.source);
        return found && found->columns() == other.columns() &&
                       found->tileCount() >= other.tileCount()
                   ? found
                   : nullptr;
    }

    /// Appends `added` with a new id and a unique name, and returns the id.
    int addLevel(Level added)
    {
        added.id = nextIdIn(levels);
        added.name = firstFreeName(added.name, " ", [this](const QString& name) {
            return findBy(std::as_const(levels), &Level::name, name) != nullptr;
        });
        levels.append(std::move(added));
        return levels.constLast().id;
    }

    /// Appends `added` with a new id, and returns the id. Throws Error if no id is left.
    MAPWRIGHT_EXPORT int addTileset(Tileset added);
    /// Returns the id of a tileset that equals `wanted` apart from its id and reserved indexes, and
    /// is not in `except`. If there is none, adds `wanted` and returns its new id.
    MAPWRIGHT_EXPORT int findOrAddTileset(Tileset wanted, const QList<int>& except = {});

    bool operator==(const Project&) const = default;
};

} // namespace mapwright
