#include "core/formats/world_marks.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/value_names.h"
#include "core/model/world_geometry.h"
#include "core/movement/nav_world.h"
#include "core/movement/placement.h"
#include <algorithm>

namespace mapwright {

namespace {

constexpr QLatin1StringView linkLayerName("links");

class LinkMarker {
public:
    LinkMarker(Project& project, QStringList& warnings) : m_project(project), m_warnings(warnings)
    {
    }

    void mark(const WorldLink& link)
    {
        if (!exists(link.from) || !exists(link.to))
            return;
        markOneWay(link.from, link.to);
        if (link.isTwoWay)
            markOneWay(link.to, link.from);
    }

private:
    bool exists(const LinkEnd& end)
    {
        const Level* level = std::as_const(m_project).level(end.level);
        if (!level)
            return false;
        if (end.side || (end.cell && level->bounds().contains(*end.cell)) ||
            findLinked(m_project.legend, *level, end))
            return true;
        m_warnings
            << Tr::tr("one end of a link is missing in the level \"%1\", so the link is left out")
                   .arg(level->name);
        return false;
    }

    void markOneWay(const LinkEnd& from, const LinkEnd& to)
    {
        const Property reference{.name = world_marks::link,
                                 .type = Property::Type::Object,
                                 .value = objectAt(to).id,
                                 .level = to.level == from.level ? 0 : to.level};
        MapObject* object = &objectAt(from);
        // An object has room for one link, so each further one gets a rectangle over it.
        for (int number = 2; findBy(object->properties, &Property::name, reference.name);
             ++number) {
            LinkEnd spare = from;
            if (!spare.side)
                spare.cell = object->cell();
            object =
                &rectangleAt(*m_project.level(from.level), spare, u'#' + QString::number(number));
        }
        object->properties.append(reference);
    }

    /// Returns an object that has an id. A generated one gets an edited copy.
    MapObject& objectAt(const LinkEnd& end)
    {
        Level& level = *m_project.level(end.level);
        const std::optional<ObjectRef> entity = findLinked(m_project.legend, level, end);
        if (!entity)
            return rectangleAt(level, end, {});
        QList<MapObject>& placed = level.content<ObjectLayer>(entity->layer)->paint;
        if (MapObject* own = findIn(placed, *entity))
            return *own;
        MapObject copy = *findObject(level, *entity);
        copy.id = level.takeObjectId(copy);
        return placed.emplace_back(copy);
    }

    static MapObject& rectangleAt(Level& level, const LinkEnd& end, const QString& suffix)
    {
        const QRect cells = end.side ? edgeCells(level.size, *end.side)
                                     : QRect(end.cell.value_or(QPoint()), QSize(1, 1));
        // The origin gives it the same id in each export.
        const QString origin = "link@" +
                               (end.side ? directionNames[*end.side]
                                         : QString("%1,%2").arg(cells.x()).arg(cells.y())) +
                               suffix;
        QList<MapObject>& placed = linkLayerOf(level).paint;
        if (MapObject* known = findBy(placed, &MapObject::origin, origin))
            return *known;
        MapObject added{.shape = MapObject::Shape::Rectangle,
                        .origin = origin,
                        .type = world_marks::linkEnd,
                        .position = cells.topLeft(),
                        .size = cells.size()};
        if (end.side)
            added.properties = {
                {world_marks::side, Property::Type::String, directionNames[*end.side]}};
        added.id = level.takeObjectId(added);
        return placed.emplace_back(added);
    }

    static ObjectLayer& linkLayerOf(Level& level)
    {
        const QPointF offset = gridOffsetOf(level);
        for (Layer& layer : level.layers) {
            if (layer.name == linkLayerName && layer.as<ObjectLayer>() && layer.offset == offset)
                return *layer.as<ObjectLayer>();
        }
        Layer& added =
            level.layers.emplace_back(level.makeLayer(Layer::Kind::Object, linkLayerName));
        added.offset = offset;
        return *added.as<ObjectLayer>();
    }

    Project& m_project;
    QStringList& m_warnings;
};

/// Returns the end that the object with that id stands for.
LinkEnd markedEnd(const Level& level, int id)
{
    const MapObject* object = placedObjectWithId(level, id).second;
    if (!object || object->type != world_marks::linkEnd)
        return {.level = level.id, .object = id};
    const Property* side = findBy(object->properties, &Property::name, world_marks::side);
    if (const int index = side ? int(directionNames.indexOf(side->value.toString())) : -1;
        index >= 0)
        return {.level = level.id, .side = index};
    const QPoint cell = object->cell();
    return {.level = level.id,
            .cell = QPoint(std::clamp(cell.x(), -1, limits::levelSide),
                           std::clamp(cell.y(), -1, limits::levelSide))};
}

bool isLinkMark(const Property& property)
{
    return property.name == world_marks::link && property.type == Property::Type::Object;
}

/// Two links in opposite directions become one that is two-way.
void addMarkedLinks(const Project& project, const Level& level, QList<WorldLink>& links)
{
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* layer = placed.layer->as<ObjectLayer>();
        for (const MapObject& object : layer ? layer->paint : QList<MapObject>()) {
            const auto mark = std::ranges::find_if(object.properties, isLinkMark);
            if (mark == object.properties.end() || mark->value.toInt() <= 0)
                continue;
            const Level& target = mark->level == 0 ? level : *project.level(mark->level);
            const WorldLink link{markedEnd(level, object.id),
                                 markedEnd(target, mark->value.toInt()), false};
            if (const qsizetype back = links.indexOf(WorldLink{link.to, link.from, false});
                back >= 0)
                links[back].isTwoWay = true;
            else
                links.append(link);
        }
    }
}

void removeLinkMarks(Level& level)
{
    forEachPropertyList(level, [](Properties& properties) { properties.removeIf(isLinkMark); });
    forEachLayer(level.layers, [](Layer& layer) {
        if (auto* objects = layer.as<ObjectLayer>())
            objects->paint.removeIf(
                [](const MapObject& object) { return object.type == world_marks::linkEnd; });
    });
}

bool takeLevelFlag(Level& level, QLatin1StringView name)
{
    return level.properties.removeIf([&](const Property& property) {
        return property.name == name && property.value == true;
    }) > 0;
}

/// Returns how far to move `places` so that they lie to the right of the world's levels.
QPoint shiftBesideWorld(const Project& project, const QMap<int, Place>& places)
{
    constexpr int gap = 256;
    QRect taken;
    for (const int id : project.world.places.keys())
        taken |= worldBoundsOf(project, id);
    int left = limits::worldReach;
    for (const Place& place : places)
        left = std::min(left, place.position.x());
    return taken.isNull() ? QPoint() : QPoint(taken.right() + 1 + gap - left, 0);
}

/// Sets the start level and the exit level where several could be meant, so that a game need not
/// guess.
void nameEndsOfWorld(Project& project)
{
    if (project.world.places.size() < 2 ||
        (project.world.startLevel != 0 && project.world.exitLevel != 0))
        return;
    const NavWorld game = NavWorld::of(project);
    const auto isInSeveral = [&](EntityType::Role role) {
        return std::ranges::count_if(game.grids, [role](const auto& grid) {
                   return findBy(grid->entities(), &NavGrid::Entity::role, role) != nullptr;
               }) > 1;
    };
    if (isInSeveral(EntityType::Role::Start))
        project.world.startLevel = game.grid(game.startPart).levelId();
    if (isInSeveral(EntityType::Role::Exit))
        project.world.exitLevel = game.grid(game.exitPart).levelId();
}

} // namespace

Project withWorldMarks(Project project, QStringList& warnings, int onlyLevel)
{
    // LDtk's own projects get no field that their game does not know.
    if (project.ldtk.root.isEmpty())
        nameEndsOfWorld(project);
    LinkMarker marker(project, warnings);
    for (const WorldLink& link : std::exchange(project.world.links, {})) {
        if (onlyLevel == 0 || link.from.level == onlyLevel || link.to.level == onlyLevel)
            marker.mark(link);
    }
    for (const auto& [id, flag] : {std::pair(project.world.startLevel, world_marks::startLevel),
                                   std::pair(project.world.exitLevel, world_marks::exitLevel)}) {
        if (Level* level = id == 0 ? nullptr : project.level(id))
            setProperty(level->properties, {flag, Property::Type::Bool, true});
    }
    return project;
}

void addMarkedLevelsToWorld(Project& project, const QMap<int, Place>& places)
{
    const QPoint shift = shiftBesideWorld(project, places);
    QList<WorldLink> links;
    for (const int id : places.keys())
        addMarkedLinks(project, *std::as_const(project).level(id), links);
    World& world = project.world;
    world.links += links;
    for (const auto& [id, place] : places.asKeyValueRange()) {
        Level& level = *project.level(id);
        removeLinkMarks(level);
        if (takeLevelFlag(level, world_marks::outside))
            continue;
        const QPoint position = place.position + shift;
        if (std::max(std::abs(position.x()), std::abs(position.y())) > limits::worldReach)
            throw Error(
                Tr::tr("the level \"%1\" would lie more than %2 pixels from the world's origin")
                    .arg(level.name, QString::number(limits::worldReach)));
        world.places[id] = {position, place.depth};
        if (takeLevelFlag(level, world_marks::startLevel) && world.startLevel == 0)
            world.startLevel = id;
        if (takeLevelFlag(level, world_marks::exitLevel) && world.exitLevel == 0)
            world.exitLevel = id;
    }
}

std::pair<const Layer*, const MapObject*> placedObjectWithId(const Level& level, int id)
{
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* objects = placed.layer->as<ObjectLayer>();
        if (const MapObject* found = objects ? findBy(objects->paint, &MapObject::id, id) : nullptr)
            return {placed.layer, found};
    }
    return {};
}

} // namespace mapwright
