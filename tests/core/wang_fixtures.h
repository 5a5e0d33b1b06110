#pragma once

#include "core/autotile/autotiler.h"
#include "core/themes/wang_theme.h"
#include "tests/core/fixtures.h"

namespace mapwright::test {

/// A standard project with one level, and with a sheet that has no file.
struct ArtTrial {
    Project project = standardProject();
    int sheet = project.addTileset(
        {.name = "sheet", .image = "/sheet.png", .imageSize = {512, 512}, .tileSize = {32, 32}});

    explicit ArtTrial(const QByteArray& rows = "#") { project.addLevel(levelOf(rows)); }

    Level& level() { return project.levels.first(); }
    Tileset& tileset() { return *project.tileset(sheet); }
    const Theme& theme() { return *project.theme(level().theme); }

    void addWangSet(WangSet::Kind kind, const QStringList& colours, const QList<WangId>& ids)
    {
        WangSet set{.name = colours.join(u'+'), .kind = kind};
        for (const QString& name : colours)
            set.colours.append({name});
        for (const WangId& id : ids)
            set.tiles[m_nextTile++] = id;
        tileset().wangSets.append(set);
    }

    void useColours(const ColourMapping& mapping)
    {
        level().theme = addWangTheme(project, sheet, mapping);
    }

    Raster<TileRef> tilesOn(const QString& layer)
    {
        const Autotiler autotiler(project, level());
        return autotiler.tiles(level().baseTerrain(), level().bounds())
            .at(autotiler.layerNames().indexOf(layer));
    }

    /// From the bottom up, on the layers that are not on corners.
    QList<TileRef> stackAt(QPoint cell)
    {
        QList<TileRef> stack;
        for (const auto& tiles :
             Autotiler(project, level()).tiles(level().baseTerrain(), {cell, cell})) {
            if (tiles.width() == 1 && !tiles[cell].isNull())
                stack.append(tiles[cell]);
        }
        return stack;
    }

private:
    int m_nextTile = 0;
};

/// The 16 ways to put two colours on the edges (`first` is 0) or on the corners (`first` is 1).
inline QList<WangId> allWangIds(int first, quint8 off, quint8 on)
{
    QList<WangId> ids(16);
    for (int bits = 0; bits < 16; ++bits) {
        for (int side = 0; side < 4; ++side)
            ids[bits][2 * side + first] = (bits >> side & 1) != 0 ? on : off;
    }
    return ids;
}

/// A tile's colour at a point of its picture, from (0, 0) to (2, 2), once it is flipped.
inline int wangColourAt(const Tileset& tileset, TileRef tile, QPoint point)
{
    if ((tile.flips() & TileRef::Vertical) != 0)
        point.setY(2 - point.y());
    if ((tile.flips() & TileRef::Horizontal) != 0)
        point.setX(2 - point.x());
    if ((tile.flips() & TileRef::Diagonal) != 0)
        point = point.transposed();
    constexpr std::array places{7, 0, 1, 6, -1, 2, 5, 4, 3};
    for (const WangSet& set : tileset.wangSets) {
        if (!tile.isNull() && set.tiles.contains(tile.index()))
            return set.tiles[tile.index()].at(places.at(3 * point.y() + point.x()));
    }
    return 0;
}

/// Counts the points where two adjacent tiles have different colours.
inline int mismatchedSeams(const Tileset& tileset, const Raster<TileRef>& tiles)
{
    int count = 0;
    forEachCell(tiles.bounds(), [&](QPoint at) {
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
            for (int along = 0; along < 3 && tiles.contains(at + step); ++along) {
                const QPoint point = along * step.transposed();
                count += int(wangColourAt(tileset, tiles[at], point + 2 * step) !=
                             wangColourAt(tileset, tiles[at + step], point));
            }
        }
    });
    return count;
}

} // namespace mapwright::test
