#include "core/edit/brush.h"

#include "core/autotile/wang_tiles.h"
#include "core/base/random.h"
#include "core/edit/clip_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/grid/shapes.h"

namespace mapwright {

namespace {

/// One mirror image of a stroke. The transform is its own inverse.
struct Mirror {
    QTransform transform;
    quint32 flips = 0;
};

/// Returns the mirror images. The original stroke is last, so it wins where they overlap.
QList<Mirror> mirrorsOf(const Brush& brush, const Level& level)
{
    QList<Mirror> mirrors{{}};
    const auto reflect = [&](Turn turn, quint32 flip) {
        for (const Mirror& mirror : QList(mirrors))
            mirrors.prepend(
                {mirror.transform * turnInPlace(turn, level.bounds()), mirror.flips | flip});
    };
    if (brush.mirrorsX)
        reflect(Turn::FlipX, TileRef::Horizontal);
    if (brush.mirrorsY)
        reflect(Turn::FlipY, TileRef::Vertical);
    return mirrors;
}

QRegion imageOf(const Brush& brush, const Level& level, const Mirror& mirror, const QRegion& cells)
{
    const QRegion image = mapCells(mirror.transform, cells & level.bounds());
    return brush.mask.isEmpty() ? image : image & brush.mask;
}

Random randomForCell(const Brush& brush, QPoint cell)
{
    return Random(Random::hash(brush.seed, quint64(cell.y()) << 32 | quint32(cell.x())));
}

QRegion thinnedOut(const Brush& brush, const QRegion& cells)
{
    if (brush.density == 100)
        return cells;
    Raster<quint8> picks(cells.boundingRect());
    forEachCell(cells, [&](QPoint at) {
        picks[at] = randomForCell(brush, at).chance(Share(brush.density));
    });
    return shapes::fromMask(picks);
}

} // namespace

QRegion Brush::reach(const Level& level, const QRegion& cells) const
{
    QRegion reached;
    for (const Mirror& mirror : mirrorsOf(*this, level))
        reached += imageOf(*this, level, mirror, cells);
    return reached;
}

void Brush::paintTerrain(const Legend& legend, Level& level, int layerId, const QRegion& cells,
                         TerrainId terrain) const
{
    const QRegion chosen = thinnedOut(*this, cells & level.bounds());
    const int target = layerToEdit(level, Layer::Kind::Terrain, layerId);
    mapwright::paintTerrain(legend, *level.content<TerrainLayer>(target), reach(level, chosen),
                            terrain);
}

void Brush::paintWang(Level& level, int layerId, const QRegion& cells, WangBrush wang) const
{
    wang.mask = mask;
    wang.seed = seed;
    const int target = layerToEdit(level, Layer::Kind::Tile, layerId);
    const QRegion painted = reach(level, thinnedOut(*this, cells & level.bounds()));
    wang.paint(level, target, painted);
    if (level.fill)
        forEachCell(painted, [&](QPoint cell) { level.fill->markEdited(target, cell); });
}

void Brush::paintStamp(const Legend& legend, Level& level, int layerId, const QRegion& cells,
                       const Clip& stamp, QPoint origin) const
{
    QList<QPoint> inked;
    forEachCell(stamp.cells, [&](QPoint cell) {
        if (stamp.hasInk(cell))
            inked.append(cell);
    });
    if (inked.isEmpty())
        return;
    const QSize size = stamp.size();
    const auto wrapped = [](int value, int period) { return (value % period + period) % period; };
    for (const Mirror& mirror : mirrorsOf(*this, level)) {
        const auto source = [&](QPoint imageCell) -> std::optional<QPoint> {
            const QPoint cell = mapCell(mirror.transform, imageCell);
            Random random = randomForCell(*this, cell);
            if (!random.chance(Share(density)))
                return std::nullopt;
            if (scatters)
                return random.pick(inked);
            return QPoint(wrapped(cell.x() - origin.x(), size.width()),
                          wrapped(cell.y() - origin.y(), size.height()));
        };
        drawClip(legend, level, layerId, stamp, imageOf(*this, level, mirror, cells), source,
                 mirror.flips);
    }
}

QRegion matchingCells(const Level& level, int layerId, QPoint sample, bool onlyJoined)
{
    const auto* tiles = level.content<TileLayer>(layerId);
    const auto* terrain = level.content<TerrainLayer>(layerId);
    const QRect all = level.bounds();
    const Raster<quint8> same =
        tiles ? shapes::sameAs(tiles->tiles.read(all), sample)
              : shapes::sameAs(terrain ? terrain->read(all) : level.terrain(all), sample);
    return onlyJoined ? shapes::joinedTo(same, sample) : shapes::fromMask(same);
}

QList<WangInk> wangInksFor(const Project& project, const Level& level)
{
    if (std::ranges::none_of(level.placedLayers(), [](const PlacedLayer& placed) {
            return placed.layer->as<TileLayer>();
        }))
        return {};
    QList<WangInk> inks;
    for (const Tileset& tileset : project.tilesets) {
        if (tileset.isBuiltIn() ||
            !(level.tiled.tilesets.isEmpty() || level.tiled.tilesets.contains(tileset.id)))
            continue;
        for (int index = 0; index < tileset.wangSets.size(); ++index) {
            const WangSet& set = tileset.wangSets[index];
            for (int colour = 1; colour <= set.colours.size() && !set.tiles.isEmpty(); ++colour)
                inks.append({tileset.id, index, colour});
            if (!set.tiles.isEmpty() && WangTiles(tileset, set).hasBlanks())
                inks.append({tileset.id, index, 0});
        }
    }
    return inks;
}

} // namespace mapwright
