#include "core/edit/terrain_data_edits.h"

#include "core/movement/export_marks.h"

namespace mapwright {

namespace {

/// The tile layers of a map: the one of terrain data, and the art from the top down.
struct MapTiles {
    int dataLayer = 0;
    const Grid<TileRef>* data = nullptr;
    QList<std::pair<int, const Grid<TileRef>*>> art;

    explicit MapTiles(const Level& level)
    {
        const Layer* collision = export_marks::collisionLayerOf(level);
        forEachLayer(level.layers, [&](const Layer& layer) {
            const auto* content = layer.as<TileLayer>();
            if (content && export_marks::isTerrainData(layer.properties)) {
                dataLayer = layer.id;
                data = &content->tiles;
            } else if (content && &layer != collision) {
                art.prepend({layer.id, &content->tiles});
            }
        });
    }
};

/// What the tiles in a part of a map stand for. A tile stands for a terrain if nearly all of its
/// cells have that terrain, not counting those where a tile above it decides.
class TileMeanings {
public:
    TileMeanings(const MapTiles& map, const QRect& part)
    {
        Raster<TileRef> undecided = map.data->read(part);
        for (const auto& [layer, grid] : map.art) {
            const Raster<TileRef> tiles = grid->read(part);
            learn(layer, tiles, undecided);
            forEachCell(part, [&, id = layer](QPoint cell) {
                if (!tiles[cell].isNull() && m_onLayer.contains({id, keyOf(tiles[cell])}))
                    undecided[cell] = {};
            });
        }
    }

    /// Returns the tile of terrain data for a cell, or a null tile.
    TileRef terrainAt(const MapTiles& map, QPoint cell) const
    {
        for (const auto& [layer, grid] : map.art) {
            const quint32 key = keyOf(grid->at(cell));
            const TileRef terrain = m_onLayer.value({layer, key}, m_onAnyLayer.value(key));
            if (!terrain.isNull())
                return terrain;
        }
        return {};
    }

    /// Returns true if the part has each of the cell's tiles.
    bool hasSeen(const MapTiles& map, QPoint cell) const
    {
        return std::ranges::all_of(map.art, [&](const auto& layer) {
            const TileRef tile = layer.second->at(cell);
            return tile.isNull() || m_seen.contains(keyOf(tile));
        });
    }

private:
    static quint32 keyOf(TileRef tile) { return tile.withFlips(0).bits(); }

    void learn(int layer, const Raster<TileRef>& tiles, const Raster<TileRef>& terrains)
    {
        QHash<quint32, qint64> totals;
        QHash<std::pair<quint32, quint32>, std::pair<TileRef, qint64>> counts;
        forEachCell(tiles.bounds(), [&](QPoint cell) {
            if (tiles[cell].isNull() || terrains[cell].isNull())
                return;
            ++totals[keyOf(tiles[cell])];
            auto& [terrain, count] = counts[{keyOf(tiles[cell]), terrains[cell].bits()}];
            terrain = terrains[cell];
            ++count;
        });
        for (const auto& [pair, found] : counts.asKeyValueRange()) {
            m_seen.insert(pair.first);
            if (4 * found.second > 3 * totals[pair.first]) {
                m_onLayer[{layer, pair.first}] = found.first;
                m_onAnyLayer[pair.first] = found.first;
            }
        }
    }

    QHash<std::pair<int, quint32>, TileRef> m_onLayer;
    QHash<quint32, TileRef> m_onAnyLayer;
    QSet<quint32> m_seen;
};

QRegion changedArt(const MapTiles& before, const MapTiles& after)
{
    const Grid<TileRef> none(after.data->size());
    QMap<int, std::array<const Grid<TileRef>*, 2>> versions;
    for (const auto& [id, grid] : before.art)
        versions[id] = {grid, &none};
    for (const auto& [id, grid] : after.art)
        versions[id] = {versions.value(id, {&none})[0], grid};
    QRegion changed;
    for (const auto& [earlier, later] : std::as_const(versions)) {
        for (const QRect& rect : later->differences(*earlier))
            changed += rect;
    }
    return changed;
}

/// Learns from the surroundings of the change, unless they lack one of its tiles.
TileMeanings meaningsFor(const MapTiles& before, const MapTiles& after, const QRegion& changed)
{
    const QRect all = before.data->bounds();
    for (int reach = 128;; reach *= 4) {
        const QRect part = changed.boundingRect().adjusted(-reach, -reach, reach, reach) & all;
        TileMeanings meanings(before, part);
        bool hasAll = true;
        forEachCell(changed,
                    [&](QPoint cell) { hasAll = hasAll && meanings.hasSeen(after, cell); });
        if (hasAll || part == all)
            return meanings;
    }
}

/// Returns the new terrain data, or nothing if the edit does not concern it.
std::optional<Grid<TileRef>> updatedData(const MapTiles& before, const MapTiles& after)
{
    // An edit that changes the data too, such as a resize, has moved it with the tiles.
    if (!before.data || !after.data || *before.data != *after.data)
        return std::nullopt;
    const QRegion changed = changedArt(before, after);
    if (changed.isEmpty())
        return std::nullopt;
    const TileMeanings meanings = meaningsFor(before, after, changed);
    Grid<TileRef> data = *after.data;
    forEachCell(changed, [&](QPoint cell) {
        if (const TileRef now = meanings.terrainAt(after, cell);
            now != meanings.terrainAt(before, cell))
            data.set(cell, now);
    });
    return data;
}

} // namespace

void keepTerrainDataInStep(const Project& before, Project& after)
{
    for (const Level& earlier : before.levels) {
        const Level* level = std::as_const(after).level(earlier.id);
        if (!level || level == &earlier)
            continue;
        const MapTiles tiles(*level);
        if (std::optional<Grid<TileRef>> data = updatedData(MapTiles(earlier), tiles))
            after.level(earlier.id)->layer(tiles.dataLayer)->as<TileLayer>()->tiles = *data;
    }
}

} // namespace mapwright
