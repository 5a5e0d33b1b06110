#include "core/edit/brush.h"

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
    QRegion chosen = cells & level.bounds();
    if (density < 100) {
        Raster<quint8> picks(chosen.boundingRect());
        forEachCell(chosen, [&](QPoint at) {
            picks[at] = randomForCell(*this, at).chance(Share(density));
        });
        chosen = shapes::fromMask(picks);
    }
    const int target = layerToEdit(level, Layer::Kind::Terrain, layerId);
    mapwright::paintTerrain(legend, *level.content<TerrainLayer>(target), reach(level, chosen),
                            terrain);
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

} // namespace mapwright
