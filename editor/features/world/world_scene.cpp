#include "editor/features/world/world_scene.h"

#include "core/edit/object_geometry.h"
#include "core/edit/world_layout.h"
#include "core/grid/steps.h"
#include "core/model/projection.h"
#include "core/model/shown_objects.h"
#include "core/movement/placement.h"
#include <QLineF>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace mapwright {

namespace {

/// More ports than this would hide the level.
constexpr qsizetype maxPortsPerLevel = 200;

bool isLikelyLinked(const EntityType* type, const QString& key, const MapObject& object)
{
    using enum EntityType::Role;
    if (type && type->role != None)
        return type->role == Stairs || type->role == Start || type->role == Exit ||
               type->role == LockedDoor || type->role == Teleporter;
    static const QRegularExpression words("door|stair|warp|portal|entrance|exit",
                                          QRegularExpression::CaseInsensitiveOption);
    return key.contains(words) ||
           (!object.isEntity() && object.id != 0 && object.name.contains(words));
}

QList<WorldScene::Port> findPorts(const Project& project, const Level& level)
{
    QList<WorldScene::Port> ports;
    const Placement placement(project, level);
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        for (const MapObject* object : ShownObjects(project.legend, level, *objects).all()) {
            const QString key = placement.entityKeyOf(*object);
            const EntityType* type = project.legend.entityType(key);
            if (ports.size() == maxPortsPerLevel || !isLikelyLinked(type, key, *object))
                continue;
            const LinkSpot spot{level.id, ObjectRef::to(layer.id, *object)};
            ports.append({spot, pixelOfSpot(level, spot), type ? type->colour : QColor(Qt::white)});
        }
    });
    return ports;
}

/// A level that is not orthogonal has a picture of another shape than its place.
QTransform fittedInto(const Level& level, const QRectF& bounds)
{
    const QSizeF size = Projection(level).pixelSize();
    const double scale = std::min(bounds.width() / size.width(), bounds.height() / size.height());
    return QTransform::fromTranslate(bounds.center().x() - size.width() * scale / 2,
                                     bounds.center().y() - size.height() * scale / 2)
        .scale(scale, scale);
}

} // namespace

void WorldScene::show(const Project& project)
{
    const bool isSameLegend = project.legend == m_project.legend;
    m_ports.removeIf([&](QHash<int, QList<Port>>::iterator ports) {
        const Level* now = project.level(ports.key());
        return !now || !isSameLegend || *now != *this->project().level(ports.key());
    });
    m_project = project;
    if (project.world.isEmpty())
        m_project.world.places = proposedPlaces(project);
    m_links = shownLinksOf(m_project);
    layOut();
}

void WorldScene::preview(int levelId, std::optional<Place> place)
{
    if (place)
        m_project.world.places[levelId] = *place;
    else
        m_project.world.places.remove(levelId);
    layOut();
}

void WorldScene::layOut()
{
    m_levels.clear();
    for (const Level& each : project().levels) {
        if (!project().world.contains(each.id))
            continue;
        const Place place = project().world.places[each.id];
        const QRect bounds(place.position, pixelSizeOf(each));
        m_levels.append({each.id, bounds, place.depth, fittedInto(each, bounds)});
    }
    m_borders = bordersOf(m_project);
}

const QList<WorldScene::Port>& WorldScene::portsOf(int levelId) const
{
    if (!m_ports.contains(levelId))
        m_ports.insert(levelId, findPorts(m_project, *m_project.level(levelId)));
    return m_ports[levelId];
}

QRect WorldScene::boundsOfDepth(int depth) const
{
    QRect bounds;
    for (const PlacedLevel& placed : m_levels)
        bounds |= placed.depth == depth ? placed.bounds : QRect();
    return bounds;
}

const WorldScene::PlacedLevel* WorldScene::levelAt(QPointF point, int depth) const
{
    const PlacedLevel* found = nullptr;
    for (const PlacedLevel& placed : m_levels) {
        if (QRectF(placed.bounds).contains(point) &&
            (!found || std::abs(placed.depth - depth) <= std::abs(found->depth - depth)))
            found = &placed;
    }
    return found;
}

std::optional<LinkSpot> WorldScene::portAt(const PlacedLevel& placed, QPointF point,
                                           double reach) const
{
    std::optional<LinkSpot> nearest;
    double best = reach;
    const auto consider = [&](const LinkSpot& spot, QPointF at) {
        if (const double distance = QLineF(at, point).length(); distance < best) {
            best = distance;
            nearest = spot;
        }
    };
    for (const Port& port : portsOf(placed.id))
        consider(port.spot, placed.toWorld.map(port.pixel));
    for (int side = 0; side < 4; ++side) {
        const LinkSpot edge{.level = placed.id, .side = side};
        consider(edge, pointOf(edge, reach / 2));
    }
    return nearest;
}

LinkSpot WorldScene::spotAt(const PlacedLevel& placed, QPointF point, double reach) const
{
    if (const std::optional<LinkSpot> port = portAt(placed, point, reach))
        return *port;
    const Level& there = *m_project.level(placed.id);
    const Projection projection(there);
    const QPointF pixel = placed.toWorld.inverted().map(point);
    const std::optional<ObjectRef> ref =
        objectAt(m_project.legend, there, projection.objectsToPixels().inverted().map(pixel), 0.1);
    // A generated shape, such as a room, covers the cells that the user means.
    if (const MapObject* object = ref ? findObject(there, *ref) : nullptr;
        object && (object->isEntity() || object->origin.isEmpty()))
        return {placed.id, ref};
    const QRectF box = placed.bounds;
    const std::array distances{point.y() - box.top(), box.right() - point.x(),
                               box.bottom() - point.y(), point.x() - box.left()};
    const auto* nearest = std::ranges::min_element(distances);
    if (*nearest <= reach * 0.7 && there.grid.orientation == Orientation::Orthogonal)
        return {.level = placed.id, .side = int(nearest - distances.data())};
    return {.level = placed.id, .cell = projection.cellAt(pixel - gridOffsetOf(there))};
}

QPointF WorldScene::pointOf(const LinkSpot& spot, double inset) const
{
    const QPointF point =
        level(spot.level)->toWorld.map(pixelOfSpot(*m_project.level(spot.level), spot));
    return spot.side ? point - QPointF(sideSteps[*spot.side]) * inset : point;
}

QPolygonF WorldScene::lineOf(const ShownLink& link, double inset) const
{
    const auto endAt = [&](int levelId, const std::optional<LinkSpot>& spot) {
        const PlacedLevel* placed = level(levelId);
        if (!placed)
            return std::optional<QPointF>();
        return std::optional(spot ? pointOf(*spot, inset) : QRectF(placed->bounds).center());
    };
    const std::optional<QPointF> from = endAt(link.link.from.level, link.from);
    const std::optional<QPointF> to = endAt(link.link.to.level, link.to);
    if (!from && !to)
        return {};
    // An end in no level of the world is a stub.
    const QPointF stub(7 * inset, -7 * inset);
    return bentLine(from ? *from : *to - stub, to ? *to : *from + stub);
}

QPolygonF bentLine(QPointF from, QPointF to)
{
    constexpr int segments = 20;
    const QPointF along = to - from;
    const QPointF aside(along.y(), -along.x());
    QPolygonF line;
    for (int index = 0; index <= segments; ++index) {
        const double part = double(index) / segments;
        line.append(from + along * part + aside * (0.3 * part * (1 - part)));
    }
    return line;
}

} // namespace mapwright
