#pragma once

#include "core/base/export.h"
#include "core/model/cell.h"
#include "core/model/map_object.h"

#include <QColor>
#include <QSet>

#include "core/model/items.h"
#include "core/model/movement.h"
#include <array>

namespace mapwright {

/// A type of cell, such as wall or water. The theme defines how it looks.
struct Terrain {
    /// The role by which prefabs, themes and exports find a terrain, for example a wall.
    enum class Role { None, Wall, Floor, Door, Water, Land };

    TerrainId id = 0;
    /// The identifier used by themes, parameters and the command line.
    QString key;
    QString name;
    QColor colour;
    char32_t character = 0;
    bool walkable = true;
    /// For a feature, the ground that is placed with it if the cell's ground is not compatible. 0
    /// for a ground.
    TerrainId ground = 0;
    /// The tile that a theme draws if it does not define this terrain. If null, the colour is
    /// drawn.
    TileRef icon;
    Role role = Role::None;
    /// Values for the game to read, such as the damage of lava. With ItemRules::needs, exactly the
    /// players who hold those items can cross it, whatever `walkable` says.
    Properties fields;
    /// If unset, sideKind() follows from the role and from `walkable`.
    std::optional<SideKind> side;

    bool isFeature() const { return ground != 0; }
    SideKind sideKind() const
    {
        if (role == Role::Water)
            return side.value_or(SideKind::Water);
        return side.value_or(walkable ? SideKind::Air : SideKind::Solid);
    }
    bool operator==(const Terrain&) const = default;
};

struct EntityType {
    /// The meaning of an entity for the checks. An entity of any role can have ItemRules. A Key is
    /// any item to pick up, a LockedDoor anything that items open, and Stairs are made to be
    /// linked.
    enum class Role { None, Start, Exit, Key, LockedDoor, OneWay, Teleporter, Lever, Stairs };

    /// The field by which teleporters of one type are paired.
    static constexpr QStringView linkField = u"link";

    /// The `type` of its objects.
    QString key;
    QString name;
    QColor colour;
    char32_t character = 0;
    Role role = Role::None;

    /// A tile that replaces the theme's sprite. If neither exists, a coloured token is drawn.
    TileRef icon;
    /// The default properties of each entity of this type. An entity can override them.
    Properties fields;
    /// Where a one-way passage points, as an index into sideSteps.
    int direction = 0;
    /// A prop is scenery. It has no role, need not be reachable, and may hang on a wall. Its sprite
    /// stands on its cells, and may be taller.
    bool isProp = false;
    /// If true, a prop's cells cannot be walked on.
    bool blocks = false;
    /// The cells that a new entity of this type covers.
    QSizeF size{1, 1};
    /// The Godot scene that stands for each entity of this type, as a `res://` path, or empty.
    QString scene;

    /// Returns true if placing such an entity by hand replaces the level's others of this type.
    bool isUnique() const { return role == Role::Start; }
    /// Returns true if the entity is needed to finish a level. Such an entity is moved when it is
    /// painted over.
    bool isEssential() const
    {
        return role == Role::Start || role == Role::Exit || role == Role::Key ||
               role == Role::Lever || role == Role::Stairs;
    }
    /// Returns the rules of an entity of this type that has the properties `own`. A key that names
    /// nothing gives the item that has its type's `key`.
    MAPWRIGHT_EXPORT ItemRules itemRules(const Properties& own = {}) const;
    bool operator==(const EntityType&) const = default;
};

/// A project's terrains and entity types. Ids, keys and characters are unique. Lookup functions
/// return null if there is no match.
struct MAPWRIGHT_EXPORT Legend {
    static constexpr char32_t emptyCharacter = U' ';
    static constexpr char32_t untouchedCharacter = U'?';
    /// The key by which themes refer to a cell with no terrain.
    static constexpr QStringView emptyKey = u"empty";

    QList<Terrain> terrains;
    QList<EntityType> entityTypes;
    /// The default properties of every level. A level can override them.
    Properties levelFields;
    /// The classes and enums of the Tiled projects that the maps came from.
    QList<PropertyType> propertyTypes;

    /// Returns the terrains and entity types that every new project has.
    static Legend standard();

    const Terrain* terrain(TerrainId id) const;
    const Terrain* terrain(QStringView key) const;
    const Terrain* terrainFor(char32_t character) const;
    const EntityType* entityType(QStringView key) const;
    const EntityType* entityTypeFor(char32_t character) const;
    /// Return the first entry with that role, or null if there is none.
    const Terrain* terrainWith(Terrain::Role role) const;
    const EntityType* entityTypeWith(EntityType::Role role) const;
    /// Returns the first terrain that is this in side view, or null if there is none.
    const Terrain* terrainWith(SideKind kind) const;
    /// Return the equivalent of an entry of the standard legend: the entry with the same key, or
    /// else with the same role or character. Return null if there is none.
    const Terrain* standardTerrain(QStringView key) const;
    const EntityType* standardEntityType(QStringView key) const;
    /// Returns the role of the standard terrain with that key, or None if a terrain already has it.
    Terrain::Role freeRoleFor(QStringView key) const;
    const PropertyType* propertyType(QStringView name) const;
    /// Returns the first type of key that gives the item, or null if there is none.
    const EntityType* keyGiving(const QString& item) const;
    /// Returns the item's name for messages: that of the key that gives it, or else the item
    /// itself.
    QString itemName(const QString& item) const;

    EntityType::Role roleOf(QStringView type) const;
    bool isUnique(QStringView type) const;
    /// Returns the keys of the props, or only of those that block.
    QSet<QString> propKeys(bool onlyBlocking = false) const;
    /// Returns the object with its type's size, if it is an entity that has the default size.
    MapObject withTypeSize(MapObject object) const;
    /// Changes the object's type. An entity that has its old type's size gets the new type's.
    void retype(MapObject& object, const QString& key) const;
    /// Returns the object's own properties. For an entity, its type's fields supply the defaults.
    Properties propertiesOf(const MapObject& object) const;

    /// Returns true if `character` can be shown in a text map and is not in use.
    bool isFree(char32_t character) const;

    /// Returns true if the top terrain is walkable. So a bridge is walkable, and mountains are not.
    bool isWalkable(Cell cell) const;
    /// Returns isWalkable() for each top terrain id, for loops over many cells.
    std::array<bool, 256> walkableTable() const;

    /// Returns the result of placing terrain `id` on `under`. A ground replaces the whole cell. A
    /// feature whose own ground is walkable keeps any other walkable ground. So trees keep floor
    /// under them, but replace water.
    Cell placed(TerrainId id, Cell under) const;

    bool operator==(const Legend&) const = default;
};

/// Translates a built-in name. Returns any other name unchanged.
MAPWRIGHT_EXPORT QString displayName(const QString& name);

inline QString characterText(char32_t character)
{
    return QString::fromUcs4(&character, 1);
}

} // namespace mapwright
