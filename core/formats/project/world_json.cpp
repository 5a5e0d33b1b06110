#include "core/formats/project/world_json.h"

#include "core/formats/project/json_fields.h"
#include "core/formats/value_names.h"

namespace mapwright {

namespace {

struct PlacedLevel {
    int level = 0;
    Place place;
};

const auto& placedLevelRecord()
{
    using namespace fields;
    static const Record record{
        Field{"level", &PlacedLevel::level, whole(1, limits::id), Required},
        Flattened{
            &PlacedLevel::place,
            Record{Field{"at", &Place::position, point(limits::worldReach), Required},
                   Field{"depth", &Place::depth, whole(-limits::worldDepth, limits::worldDepth)}}}};
    return record;
}

void requireOneTarget(const LinkEnd& end, const JsonNode& node)
{
    // These only help to resolve a merge.
    node["levelName"].textOr({});
    if (node["at"].exists())
        node["at"].pointF(limits::objectReach);
    if (int(end.object != 0) + int(!end.name.isEmpty()) + int(end.cell.has_value()) +
            int(end.side.has_value()) !=
        1)
        node.fail(Tr::tr("expected %1").arg(Tr::tr("exactly one of object, name, cell and side")));
}

const auto& worldRecord()
{
    using namespace fields;
    static const auto end =
        checked(Record{Field{"level", &LinkEnd::level, whole(1, limits::id), Required},
                       Field{"object", &LinkEnd::object, whole(1, limits::id)},
                       Field{"name", &LinkEnd::name, text},
                       Field{"cell", &LinkEnd::cell, optional(point(limits::levelSide))},
                       Field{"side", &LinkEnd::side, optional(choice<int>(directionNames))}},
                requireOneTarget);
    static const Record link{Field{"from", &WorldLink::from, end, Required},
                             Field{"to", &WorldLink::to, end, Required},
                             Field{"twoWay", &WorldLink::isTwoWay, flag}};
    static const Record pair{Field{"first", &LevelPair::first, whole(1, limits::id), Required},
                             Field{"second", &LevelPair::second, whole(1, limits::id), Required}};
    static const Record record{Field{"links", &World::links, listOf(link)},
                               Field{"apart", &World::apart, listOf(pair)},
                               Field{"startLevel", &World::startLevel, whole(1, limits::id)},
                               Field{"exitLevel", &World::exitLevel, whole(1, limits::id)}};
    return record;
}

} // namespace

void writeWorld(QJsonObject& root, const Project& project)
{
    if (project.world == World())
        return;
    QJsonArray places;
    for (const auto& [level, place] : project.world.places.asKeyValueRange())
        places.append(placedLevelRecord().write({level, place}, {}));
    QJsonObject json = worldRecord().write(project.world, {});
    json["places"] = places;
    root["world"] = json;
}

World readWorld(const JsonNode& root, const Project& project)
{
    if (!root["world"].exists())
        return {};
    World world = worldRecord().read(root["world"], {});
    for (const JsonNode& node : root["world"]["places"].items()) {
        if (const PlacedLevel placed = placedLevelRecord().read(node, {});
            project.level(placed.level))
            world.places[placed.level] = placed.place;
    }
    for (const WorldLink& link : std::exchange(world.links, {})) {
        // Both sides of a conflict may have the link that was last.
        if (project.level(link.from.level) && project.level(link.to.level) &&
            !world.links.contains(link))
            world.links.append(link);
    }
    for (const auto& [first, second] : std::exchange(world.apart, {})) {
        if (world.contains(first) && world.contains(second))
            world.apart.append(LevelPair::of(first, second));
    }
    for (int* level : {&world.startLevel, &world.exitLevel})
        *level = world.contains(*level) ? *level : 0;
    return world;
}

} // namespace mapwright
