#include "dungeon.h"

#include "graph_generator.h"
#include "invention.h"
#include <algorithm>

namespace mapwright::graph {

namespace {

Dungeon invented(int rooms, const QVariantMap& parameters, const Legend& legend,
                 const Catalogue& catalogue, const QStringList& reservedItems, Random& random)
{
    const auto number = [&](const char* key) { return parameters.value(key).toInt(); };
    const auto locksWithout = [&](const QStringList& reserved) {
        return locksFor(legend, number("keys"), number("small_keys"), number("levers"), reserved);
    };
    Wishes wishes{rooms, Share(parameters.value("loops").toDouble()), number("shortcuts"),
                  locksWithout(reservedItems)};
    // If no colour is left, the designer's locked doors count towards the number.
    const qsizetype kept = locksWithout({}).size() - wishes.locks.size();
    wishes.locks.resize(std::min<qsizetype>(wishes.locks.size(), rooms - 1));
    Dungeon dungeon{inventGraph(wishes, random)};
    if (const int wanted = number("keys") + number("small_keys") + number("levers");
        wishes.locks.size() + kept < wanted)
        dungeon.warnings.append(
            GraphGenerator::tr("Placed %1 of %n lock(s). Each needs a room before it, and a key "
                               "type of its own if it is coloured.",
                               nullptr, int(wanted))
                .arg(wishes.locks.size() + kept));

    constexpr QSize arena(11, 9);
    RoomGraph::Room& last = dungeon.graph.rooms.last();
    dungeon.graph.rooms.first().name = "start";
    last.name = "boss";
    last.tags = QStringList{last.name};
    if (const QStringList prefabs = catalogue.finalRooms(last.name); !prefabs.isEmpty())
        last.prefab = random.pick(prefabs);
    else if (rooms == number("count"))
        last.size = arena;
    if (const QString boss = parameters.value("boss").toString(); !boss.isEmpty())
        last.entities.append({boss, last.name});
    return dungeon;
}

} // namespace

Dungeon Dungeon::of(const RoomGraph& drawn, int rooms, const QVariantMap& parameters,
                    const Legend& legend, const Catalogue& catalogue,
                    const QStringList& reservedItems, Random& random)
{
    Dungeon dungeon = drawn.rooms.isEmpty()
                          ? invented(rooms, parameters, legend, catalogue, reservedItems, random)
                          : Dungeon{drawn};
    RoomGraph& graph = dungeon.graph;
    const Ends ends = dungeon.ends = endsOf(graph);
    dungeon.depths = depthsFrom(graph, ends.first);
    dungeon.hasStart = parameters.value("start").toBool();
    dungeon.hasExit = parameters.value("exit").toBool();

    const auto text = [&](const char* key) { return parameters.value(key).toString(); };
    if (!text("first_stairs").isEmpty())
        graph.rooms[ends.first].entities.append({"stairs", text("first_stairs")});
    if (!text("last_stairs").isEmpty())
        graph.rooms[ends.last].entities.append({"stairs", text("last_stairs")});
    graph.rooms[ends.last].gives += splitItems(text("prize"));
    for (RoomGraph::Connection& way : graph.connections) {
        if (way.from == ends.first || (way.to == ends.first && !way.isOneWay))
            way.needs += splitItems(text("needs"));
    }
    return dungeon;
}

Task Dungeon::task(const Catalogue& catalogue, const QVariantMap& parameters, int width) const
{
    std::vector<Catalogue::Place> places;
    places.reserve(graph.rooms.size());
    for (int room = 0; room < graph.rooms.size(); ++room)
        places.push_back({0, depths[room], room == ends.first, room == ends.last});
    Task result{.width = width, .corridors = qRound(parameters.value("corridors").toDouble())};
    for (const RoomGraph::Connection& way : graph.connections) {
        result.connections.emplace_back(way.from, way.to);
        ++places[way.from].doors;
        ++places[way.to].doors;
    }
    result.rooms = catalogue.needsOf(graph, places);
    return result;
}

} // namespace mapwright::graph
