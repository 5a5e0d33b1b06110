#pragma once

#include "tests/core/team_map.h"
#include "tests/editor/user.h"

namespace mapwright::test {

/// A user who has opened a TeamMap. `prepare` may change its files first.
class TeamUser : public User {
public:
    explicit TeamUser(const std::function<void(const TeamMap&)>& prepare = {})
    {
        if (prepare)
            prepare(map);
        open(map.path());
    }

    const Tileset& tileset() const { return *project().tileset(level().tiled.tilesets.first()); }
    const Grid<TileRef>& ground() const { return level().content<TileLayer>(1)->tiles; }
    const QList<MapObject>& things() const { return level().content<ObjectLayer>(2)->paint; }

    void stamp(int tile, QPoint cell)
    {
        workspace().setLayer(1);
        workspace().inks().chooseStamp(
            Clip::ofTiles(Raster<TileRef>(QSize(1, 1), TileRef(tileset().id, tile))));
        click(cell);
    }

    /// Returns the index of a tile of the ground in the saved map.
    int savedTileAt(QPoint cell) const
    {
        return map.open().levels.first().content<TileLayer>(1)->tiles.at(cell).index();
    }

    TeamMap map;
};

/// Adds a Tiled project with the enums Mood and Tags, and the classes Loot and Chest.
inline void addTiledProject(const TeamMap& map)
{
    map.write("game.tiled-project", R"({"folders": ["."], "propertyTypes": [
{"id": 1, "name": "Mood", "type": "enum", "storageType": "string", "values": ["calm", "angry"], "valuesAsFlags": false},
{"id": 2, "name": "Tags", "type": "enum", "storageType": "int", "values": ["old", "wet", "red"], "valuesAsFlags": true},
{"id": 3, "name": "Loot", "type": "class", "useAs": ["property"], "members": [{"name": "gold", "type": "int", "value": 5}, {"name": "gems", "type": "int", "value": 1}]},
{"id": 4, "name": "Chest", "type": "class", "useAs": ["object"], "members": [
 {"name": "mood", "type": "string", "propertyType": "Mood", "value": "calm"},
 {"name": "tags", "type": "int", "propertyType": "Tags", "value": 1},
 {"name": "loot", "type": "class", "propertyType": "Loot", "value": {}}]}]})");
}

} // namespace mapwright::test
