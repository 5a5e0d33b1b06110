#pragma once

#include "core/base/export.h"
#include "core/model/cell.h"
#include "core/model/map_object.h"

#include <QColor>

#include <array>

namespace mapwright {

/// What a cell is. How it looks is up to the theme.
struct Terrain {
    /// What prefabs, themes and exports take a terrain for when they need, say, a wall.
    enum class Role { None, Wall, Floor, Door, Water, Land };

    TerrainId id = 0;
    /// How themes, parameters and the command line refer to it.
    QString key;
    QString name;
    QColor colour;
    char32_t character = 0;
    bool walkable = true;
    /// Set for a feature: the ground it brings along where the cell's own does not suit it.
    TerrainId ground = 0;
    /// Drawn by themes that do not know this terrain. Without it they draw the colour.
    TileRef icon;
    Role role = Role::None;

    bool isFeature() const { return ground != 0; }
    bool operator==(const Terrain&) const = default;
};

struct EntityType {
    /// What the checks take an entity for.
    enum class Role { None, Start, Exit, Key, LockedDoor, OneWay, Teleporter };

    /// The field by which teleporters of one type are paired.
    static constexpr QStringView linkField = u"link";

    /// The `type` of its objects.
    QString key;
    QString name;
    QColor colour;
    char32_t character = 0;
    Role role = Role::None;
    /// A key opens the doors with the same number, which is below limits::keyColours.
    int keyColour = 0;
    /// Drawn in place of the theme's sprite. With neither, a token in the colour is drawn.
    TileRef icon;
    /// What each entity of this type has, unless it sets a value of its own.
    Properties fields;
    /// Where a one-way passage points, as an index into sideSteps.
    int direction = 0;

    /// Placing one by hand replaces the level's others.
    bool isUnique() const { return role == Role::Start; }
    /// Whether a level cannot be finished without it, so that it moves when it is painted over.
    bool isEssential() const
    {
        return role == Role::Start || role == Role::Exit || role == Role::Key;
    }
    bool operator==(const EntityType&) const = default;
};

/// A project's vocabulary. Ids, keys and characters are unique. Lookups give null for a stranger.
struct MAPWRIGHT_EXPORT Legend {
    static constexpr char32_t emptyCharacter = U' ';
    static constexpr char32_t untouchedCharacter = U'?';
    /// The key by which themes refer to a cell with no terrain.
    static constexpr QStringView emptyKey = u"empty";

    QList<Terrain> terrains;
    QList<EntityType> entityTypes;

    /// The terrains and entity types that every new project has.
    static Legend standard();

    const Terrain* terrain(TerrainId id) const;
    const Terrain* terrain(QStringView key) const;
    const Terrain* terrainFor(char32_t character) const;
    const EntityType* entityType(QStringView key) const;
    const EntityType* entityTypeFor(char32_t character) const;
    /// These two return the first with that role, or null.
    const Terrain* terrainWith(Terrain::Role role) const;
    const EntityType* entityTypeWith(EntityType::Role role) const;
    /// These two return what stands for an entry of the standard legend, or null. That is the entry
    /// with the same key, or else with the same role or character.
    const Terrain* standardTerrain(QStringView key) const;
    const EntityType* standardEntityType(QStringView key) const;
    /// Returns the role of the standard terrain with that key, unless a terrain already has it.
    Terrain::Role freeRoleFor(QStringView key) const;
    EntityType::Role roleOf(QStringView type) const;
    bool isUnique(QStringView type) const;
    /// An object's own properties, over its type's fields if it is an entity.
    Properties propertiesOf(const MapObject& object) const;

    /// Whether `character` can be shown in a text map and is not taken.
    bool isFree(char32_t character) const;

    /// The top terrain decides, so a bridge can be walked on and mountains cannot.
    bool isWalkable(Cell cell) const;
    /// isWalkable() by top terrain, for loops over many cells.
    std::array<bool, 256> walkableTable() const;

    /// `under` after a terrain is put on it. A ground replaces the whole cell. A feature of
    /// walkable ground keeps any other walkable ground, so trees grow on floor but not on water.
    Cell placed(TerrainId id, Cell under) const;

    bool operator==(const Legend&) const = default;
};

/// Translates the name of something built in; any other name stays as it is.
MAPWRIGHT_EXPORT QString displayName(const QString& name);

inline QString characterText(char32_t character)
{
    return QString::fromUcs4(&character, 1);
}

} // namespace mapwright
