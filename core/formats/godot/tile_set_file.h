#pragma once

#include "core/formats/godot/atlases.h"
#include "core/formats/godot/field_values.h"
#include "core/model/project.h"

namespace mapwright::godot {

/// Returns the tile of the layer `Collision` for a kind of cell. The top of a ladder can be stood
/// on.
TileMapData::Tile collisionTileFor(SideKind kind, bool isLadderTop = false);
/// Returns the tile of the layer `Terrain` for a cell that is not empty.
TileMapData::Tile terrainTileFor(Cell cell);

/// What the TileSet of a level is made from.
struct TileSetParts {
    const Project& project;
    const Level& level;
    const TileGrid& grid;
    const Atlases& atlases;
    const TileArt& art;
    /// The different cells that the layer `Terrain` has.
    const QList<Cell>& cells;
    const FieldContext& fields;
};

/// Returns the `.tres` file with the art, physics, terrains and custom data of all tiles.
QByteArray tileSetFile(const TileSetParts& parts, SceneFiles& files, QStringList& warnings);

} // namespace mapwright::godot
