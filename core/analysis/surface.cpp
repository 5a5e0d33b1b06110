#include "core/analysis/surface.h"

#include "core/model/bands.h"

namespace mapwright {

namespace {

/// Opens the cells of a band that only tiles cover, and closes those whose tiles block.
void applyBlocking(const Level& level, const Raster<Cell>& cells, SurfaceCodes codes,
                   Raster<quint8>& surface)
{
    QSet<quint32> blockingTiles;
    for (const TileRef tile : level.blocking.tiles)
        blockingTiles.insert(tile.withFlips(0).bits());
    const QSet<int> blockingLayers = blockingLayerIds(level);

    Raster<quint8> isBlocked(cells.bounds());
    Raster<quint8> hasGround(cells.bounds());
    bool hasGroundLayer = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* content = layer.as<TileLayer>();
        if (!content)
            return;
        const bool allBlock = blockingLayers.contains(layer.id);
        hasGroundLayer = hasGroundLayer || !allBlock;
        const Raster<TileRef> tiles = content->tiles.read(cells.bounds());
        forEachCell(cells.bounds(), [&](QPoint at) {
            if (tiles[at].isNull())
                return;
            const bool blocks = allBlock || blockingTiles.contains(tiles[at].withFlips(0).bits());
            (blocks ? isBlocked : hasGround)[at] = 1;
        });
    });
    forEachCell(cells.bounds(), [&](QPoint at) {
        if (isBlocked[at] != 0)
            surface[at] = 0;
        else if (cells[at].isEmpty() && (hasGround[at] != 0 || !hasGroundLayer))
            surface[at] = codes.floor;
    });
}

} // namespace

Raster<quint8> surfaceOf(const Legend& legend, const Level& level, SurfaceCodes codes)
{
    std::array<quint8, 256> codeOf{codes.nothing};
    for (const Terrain& terrain : legend.terrains)
        codeOf[terrain.id] = terrain.walkable ? codes.floor : 0;
    Raster<quint8> surface(level.size);
    forEachBand(level.bounds(), [&](const QRect& band) {
        const Raster<Cell> cells = level.terrain(band);
        std::ranges::transform(cells.values(), &surface[band.topLeft()],
                               [&](Cell cell) { return codeOf[cell.top()]; });
        if (!level.blocking.isEmpty())
            applyBlocking(level, cells, codes, surface);
    });
    return surface;
}

QSet<int> blockingLayerIds(const Level& level)
{
    QSet<int> ids(level.blocking.layers.begin(), level.blocking.layers.end());
    forEachLayer(level.layers, [&](const Layer& layer) {
        for (const Layer& member : layer.children) {
            if (ids.contains(layer.id))
                ids.insert(member.id);
        }
    });
    return ids;
}

bool hasTerrainLayer(const Level& level)
{
    bool hasOne = false;
    forEachLayer(level.layers,
                 [&](const Layer& layer) { hasOne |= layer.kind() == Layer::Kind::Terrain; });
    return hasOne;
}

Raster<quint8> squaresWithin(const Raster<quint8>& cells, quint8 bit, int side)
{
    Raster<quint8> corners(cells.bounds());
    // For each column, how many rows from here down begin with a long enough run.
    std::vector<int> depths(cells.width());
    for (int y = cells.height() - 1; y >= 0; --y) {
        const auto row = cells.row(y);
        const auto result = corners.row(y);
        for (int x = cells.width() - 1, length = 0; x >= 0; --x) {
            length = (row[x] & bit) != 0 ? length + 1 : 0;
            depths[x] = length >= side ? depths[x] + 1 : 0;
            result[x] = depths[x] >= side ? bit : 0;
        }
    }
    return corners;
}

Raster<quint8> cellsOfSquares(Raster<quint8> corners, int side)
{
    std::vector<int> rowsLeft(corners.width());
    for (int y = 0; y < corners.height(); ++y) {
        const auto row = corners.row(y);
        for (int x = 0, columnsLeft = 0; x < corners.width(); ++x) {
            columnsLeft = row[x] != 0 ? side : columnsLeft - 1;
            rowsLeft[x] = columnsLeft > 0 ? side : rowsLeft[x] - 1;
            row[x] = rowsLeft[x] > 0 ? 1 : 0;
        }
    }
    return corners;
}

} // namespace mapwright
