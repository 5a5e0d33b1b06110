#include "core/edit/clip_tilesets.h"

namespace mapwright {

namespace {

/// Replaces each tile of the clip by `change(tile)`.
template <typename Change>
void changeClipTiles(Clip& clip, const Change& change)
{
    const auto changeGrid = [&](Grid<TileRef>& grid) {
        Raster<TileRef> tiles = grid.read(grid.usedBounds());
        std::ranges::transform(tiles.values(), tiles.values().begin(), change);
        grid.write(tiles);
    };
    for (Layer& layer : clip.layers) {
        if (auto* terrain = layer.as<TerrainLayer>()) {
            changeGrid(terrain->overrides);
        } else if (auto* tiles = layer.as<TileLayer>()) {
            changeGrid(tiles->tiles);
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            // NOLINTNEXTLINE(modernize-loop-convert): the list stays shared unless a tile changes
            for (qsizetype index = 0; index < objects->paint.size(); ++index) {
                const TileRef tile = objects->paint.at(index).tile;
                if (const TileRef changed = change(tile); changed != tile)
                    objects->paint[index].tile = changed;
            }
        }
    }
    for (ObjectTemplate& base : clip.templates)
        base.object.tile = change(base.object.tile);
}

} // namespace

Clip packClip(const Project& project, Clip clip)
{
    std::array<bool, TileRef::lastTilesetId + 1> isUsed{};
    changeClipTiles(clip, [&](TileRef tile) {
        isUsed[tile.tilesetId()] = true;
        return tile;
    });
    clip.tilesets = project.tilesets;
    clip.tilesets.removeIf([&](const Tileset& tileset) {
        return tileset.id < Project::firstUserTilesetId || !isUsed[tileset.id];
    });
    return clip;
}

Clip unpackClip(Project& project, Clip clip)
{
    QHash<int, int> newIds;
    for (Tileset& tileset : clip.tilesets) {
        // In the clip's source project, the tileset may have been edited since the copy.
        const Tileset* known = std::as_const(project).tileset(tileset.id);
        const bool isSame = known && known->name == tileset.name && known->image == tileset.image &&
                            known->source == tileset.source &&
                            known->tileSize == tileset.tileSize &&
                            !(tileset.image.isEmpty() && tileset.source.isEmpty());
        known = isSame ? known : project.tilesetFromFileOf(tileset);
        const int id = known ? known->id : project.findOrAddTileset(tileset);
        newIds[std::exchange(tileset.id, id)] = id;
    }
    changeClipTiles(clip, [&](TileRef tile) {
        return TileRef(newIds.value(tile.tilesetId(), tile.tilesetId()), tile.index(),
                       tile.flips());
    });
    return clip;
}

} // namespace mapwright
