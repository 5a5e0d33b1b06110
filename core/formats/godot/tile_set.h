#pragma once

#include "core/formats/godot/atlases.h"
#include "core/formats/godot/field_values.h"
#include "core/formats/godot/scene_text.h"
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

/// Adds the TileSet with the art, physics, terrains and custom data of all tiles to the scene, and
/// returns a reference to it. It has no file of its own, because Godot's editor would rewrite that
/// whenever the user saves, and it would then look like the user's work.
QString addTileSet(const TileSetParts& parts, SceneText& scene, SceneFiles& files,
                   QStringList& warnings);

} // namespace mapwright::godot
