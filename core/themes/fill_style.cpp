#include "core/themes/fill_style.h"

#include "core/autotile/wang_tiles.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/surface.h"
#include "core/themes/wang_theme.h"
#include <map>

namespace mapwright {

namespace {

/// Counts a layer's tiles on walkable cells and on blocked ones. Tiles in the area count for far
/// more than the others.
struct TileCounts {
    struct Count {
        TileRef tile;
        qint64 open = 0;
        qint64 blocked = 0;
    };

    TileCounts(const Project& project, Level level, const QRegion& area, int layerId)
    {
        level.fill.reset();
        const Raster<quint8> walkable = level.hasBlockingTiles() ? walkableCells(project, level)
                                                                 : Raster<quint8>(level.size, 1);
        const Grid<TileRef>& tiles = level.content<TileLayer>(layerId)->tiles;
        const auto add = [&](QPoint cell, qint64 weight) {
            if (const TileRef tile = tiles.at(cell); !tile.isNull()) {
                Count& count = byTile.try_emplace(tile.bits(), Count{tile}).first->second;
                (walkable[cell] != 0 ? count.open : count.blocked) += weight;
            }
        };
        constexpr qint64 areaWeight = 1000;
        forEachCell(level.bounds(), [&](QPoint cell) { add(cell, 1); });
        forEachCell(area & level.bounds(), [&](QPoint cell) { add(cell, areaWeight); });
    }

    std::map<quint32, Count> byTile;
};

void guessTiles(const TileCounts& counts, const QString& floorKey, const QString& wallKey,
                FillStyle& style)
{
    QList<TileCounts::Count> all;
    for (const auto& entry : counts.byTile)
        all.append(entry.second);
    if (all.isEmpty())
        return;
    const TileRef floor = std::ranges::max(all, {}, &TileCounts::Count::open).tile;
    const auto rank = [&](const TileCounts::Count& count) {
        return std::tuple(count.tile != floor, count.blocked, count.open);
    };
    const TileRef wall = std::ranges::max(all, {}, rank).tile;
    style.tiles = {{floorKey, floor}, {wallKey, wall == floor ? TileRef() : wall}};
}

void guessFillColours(const Project& project, const TileCounts& counts, const QString& floorKey,
                      const QString& wallKey, FillStyle& style)
{
    const Tileset& tileset = *project.tileset(style.wang.tileset);
    const WangSet& set = tileset.wangSets[style.wang.set];
    const WangTiles tiles(tileset, set);
    std::array<qint64, 256> open{};
    std::array<qint64, 256> blocked{};
    for (const auto& entry : counts.byTile) {
        for (const quint8 colour : tiles.idOf(entry.second.tile).value_or(WangId{})) {
            open[colour] += entry.second.open;
            blocked[colour] += entry.second.blocked;
        }
    }
    Tileset onlyThisSet = tileset;
    onlyThisSet.wangSets = {set};
    const QString wallName = coloursByName(project.legend, onlyThisSet).value(wallKey);
    QList<int> colours(set.colours.size());
    std::iota(colours.begin(), colours.end(), 1);
    const auto isNamedWall = [&](int colour) {
        return !wallName.isEmpty() && set.colours[colour - 1].name == wallName;
    };

    // A set with one colour draws walls over the layers below.
    const int floor = colours.size() == 1 ? 0 : std::ranges::max(colours, {}, [&](int colour) {
        return std::pair(!isNamedWall(colour), open[colour]);
    });
    const int wall = std::ranges::max(colours, {}, [&](int colour) {
        return std::tuple(colour != floor, blocked[colour] > open[colour], isNamedWall(colour),
                          tiles.meet(colour, floor));
    });

    style.wang.colours = {{floorKey, floor}, {wallKey, wall}};
}

} // namespace

FillStyle guessFillStyle(const Project& project, const Level& level, const QRegion& area,
                         int layerId, const WangSetUse* set)
{
    FillStyle style{layerId};
    const Terrain* floor = project.legend.terrainWith(Terrain::Role::Floor);
    const Terrain* wall = project.legend.terrainWith(Terrain::Role::Wall);
    if (!floor || !wall)
        return style;
    const TileCounts counts(project, level, area, layerId);
    if (set) {
        style.wang = {set->tileset, set->set};
        guessFillColours(project, counts, floor->key, wall->key, style);
    } else {
        guessTiles(counts, floor->key, wall->key, style);
    }
    return style;
}

std::optional<FillStyle> guessFillStyle(const Project& project, const Level& level,
                                        const QRegion& area, int preferredLayer)
{
    if (!level.hasOnlyTiles())
        return std::nullopt;
    const QSet<int> blocking = blockingLayerIds(level);
    int layerId = 0;
    std::tuple<bool, bool, qint64, bool> bestRank;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* content = placed.layer->as<TileLayer>();
        qint64 cells = 0;
        qint64 tiles = 0;
        forEachCell(content ? area & level.bounds() : QRegion(), [&](QPoint cell) {
            ++cells;
            tiles += int(!content->tiles.at(cell).isNull());
        });
        const bool isPreferred = placed.layer->id == preferredLayer;
        const std::tuple rank(placed.visible && !blocking.contains(placed.layer->id),
                              isPreferred && 2 * tiles > cells, tiles, isPreferred);
        if (content && (layerId == 0 || rank > bestRank)) {
            layerId = placed.layer->id;
            bestRank = rank;
        }
    }

    QList<WangSetUse> sets = wangSetsIn(project, level, layerId);
    for (const int id : level.tiled.tilesets) {
        const QList<WangSet>& known = project.tileset(id)->wangSets;
        for (int index = 0; index < known.size() &&
                            level.content<TileLayer>(layerId)->tiles.usedBounds().isEmpty();
             ++index) {
            if (!known[index].tiles.isEmpty())
                sets.append({id, index});
        }
    }
    const FillStyle style = guessFillStyle(project, level, area, layerId,
                                           sets.isEmpty() ? nullptr : &sets.constFirst());
    return style.usesWangSet() || !style.tiles.isEmpty() ? std::optional(style) : std::nullopt;
}

} // namespace mapwright
