#include "core/model/world_geometry.h"

#include "core/model/shown_objects.h"
#include <cmath>
#include <map>

namespace mapwright {

namespace {

bool isHorizontal(int side)
{
    return side % 2 == 0;
}

int along(QSize size, int side)
{
    return isHorizontal(side) ? size.width() : size.height();
}

int along(QPoint point, int side)
{
    return isHorizontal(side) ? point.x() : point.y();
}

QPoint edgeCell(QSize levelSize, int side, int index)
{
    return edgeCells(levelSize, side).topLeft() +
           (isHorizontal(side) ? QPoint(index, 0) : QPoint(0, index));
}

/// Adds the border, unless no cell of the edge faces the neighbour.
void addBorder(QList<Border>& borders, const Level& level, int side, const Level& neighbour,
               int neighbourSide, int offset)
{
    const double tile = along(level.tileSize, side);
    const auto firstCellFrom = [&](int pixel) {
        return int(std::clamp<double>(std::ceil(pixel / tile - 0.5), 0, along(level.size, side)));
    };
    const int first = firstCellFrom(offset);
    const int end = firstCellFrom(offset + along(pixelSizeOf(neighbour), neighbourSide));
    if (first < end)
        borders.append(
            {level.id, side, neighbour.id, neighbourSide,
             QRect(edgeCell(level.size, side, first), edgeCell(level.size, side, end - 1)),
             offset});
}

/// Returns the position of the line on which a side of `bounds` lies.
int lineOf(const QRect& bounds, int side)
{
    return std::array{bounds.top(), bounds.right() + 1, bounds.bottom() + 1, bounds.left()}[side];
}

} // namespace

QPoint Border::cellAcross(const Project& project, QPoint cell) const
{
    const Level& there = *project.level(neighbour);
    const qint64 tile = along(project.level(level)->tileSize, side);
    const qint64 halfPixels = (2 * along(cell, side) + 1) * tile - qint64{2} * offset;
    return edgeCell(there.size, neighbourSide,
                    int(halfPixels / (qint64{2} * along(there.tileSize, neighbourSide))));
}

QSize pixelSizeOf(const Level& level)
{
    return {level.size.width() * level.tileSize.width(),
            level.size.height() * level.tileSize.height()};
}

QRect worldBoundsOf(const Project& project, int levelId)
{
    const Level* level = project.level(levelId);
    if (!level || !project.world.contains(levelId))
        return {};
    return {project.world.places[levelId].position, pixelSizeOf(*level)};
}

QRect edgeCells(QSize levelSize, int side)
{
    const int width = levelSize.width();
    const int height = levelSize.height();
    return std::array{QRect(0, 0, width, 1), QRect(width - 1, 0, 1, height),
                      QRect(0, height - 1, width, 1), QRect(0, 0, 1, height)}[side];
}

QList<Border> bordersOf(const Project& project)
{
    const World& world = project.world;
    const auto boundsOf = [&](const Level& level) {
        return QRect(world.places[level.id].position, pixelSizeOf(level));
    };
    // The levels by their depth, a side, and the line on which that side lies.
    std::multimap<std::tuple<int, int, int>, const Level*> edges;
    for (const Level& level : project.levels) {
        for (int side = 0; side < 4 && world.contains(level.id); ++side)
            edges.emplace(
                std::tuple(world.places[level.id].depth, side, lineOf(boundsOf(level), side)),
                &level);
    }
    QList<Border> borders;
    for (const auto& [edge, level] : edges) {
        const auto [depth, side, line] = edge;
        const int opposite = (side + 2) % 4;
        for (auto [facing, end] = edges.equal_range({depth, opposite, line}); facing != end;
             ++facing) {
            const Level& neighbour = *facing->second;
            addBorder(borders, *level, side, neighbour, opposite,
                      along(boundsOf(neighbour).topLeft() - boundsOf(*level).topLeft(), side));
        }
    }
    for (const WorldLink& link : world.links) {
        if (!link.from.side || !link.to.side || !world.contains(link.from.level) ||
            !world.contains(link.to.level))
            continue;
        const Level* from = project.level(link.from.level);
        const Level* to = project.level(link.to.level);
        if (!from || !to)
            continue;
        addBorder(borders, *from, *link.from.side, *to, *link.to.side, 0);
        if (link.isTwoWay)
            addBorder(borders, *to, *link.to.side, *from, *link.from.side, 0);
    }
    return borders;
}

std::optional<ObjectRef> findLinked(const Legend& legend, const Level& level, const LinkEnd& end)
{
    std::optional<ObjectRef> generated;
    if (end.object == 0 && end.name.isEmpty())
        return generated;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        if (!objects)
            continue;
        for (const MapObject* object : ShownObjects(legend, level, *objects).all()) {
            if (end.object != 0 ? object->id != end.object : object->name != end.name)
                continue;
            if (object->id != 0)
                return ObjectRef::to(placed.layer->id, *object);
            generated = generated.value_or(ObjectRef::to(placed.layer->id, *object));
        }
    }
    return generated;
}

} // namespace mapwright
