#include "graph_generator.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "graph_run.h"

#include <algorithm>

namespace mapwright {

GeneratorInfo GraphGenerator::info() const
{
    return {
        .id = "graph",
        .name = tr("Dungeon from a graph"),
        .description = tr("Rooms, loops, keys and locks, joined exactly as in a graph that you "
                          "draw or that it invents."),
        .defaultSize = {88, 76},
        .theme = "dungeon",
        .parameters = {
            Parameter::graph(
                "graph", tr("Graph"),
                tr("The rooms and their connections. Without a graph, each seed invents one.")),
            Parameter::integer("count", 16, 2, RoomGraph::maxRooms, tr("Rooms"),
                               tr("How many rooms an invented graph has."))
                .replacedByGraph(),
            Parameter::share("loops", 50, tr("Loops"),
                             tr("In an invented graph, the chance of a further connection between "
                                "neighbouring rooms."))
                .replacedByGraph(),
            Parameter::integer("shortcuts", 1, 0, 20, tr("Shortcuts"),
                               tr("The most one-way connections that lead back towards the start "
                                  "of an invented graph."))
                .replacedByGraph(),
            Parameter::integer("keys", 2, 0, 20, tr("Coloured keys"),
                               tr("How many doors of an invented graph need a key of their own."))
                .replacedByGraph(),
            Parameter::integer("small_keys", 1, 0, 20, tr("Small keys"),
                               tr("How many doors of an invented graph use up a small key."))
                .replacedByGraph(),
            Parameter::integer("levers", 0, 0, 10, tr("Levers"),
                               tr("How many gates of an invented graph are opened by a lever."))
                .replacedByGraph(),
            Parameter::share(
                "corridors", 35, tr("Corridors"),
                tr("The chance that two rooms are joined by a corridor where a door would do.")),
            Parameter::prefabs(),
            Parameter::entity("boss", "monster", tr("Boss"),
                              tr("The entity in the last room of an invented graph."))
                .replacedByGraph()
                .orNone(tr("None"))
                .advanced(),
            Parameter::flag("start", true, tr("Start"),
                            tr("Whether the first room holds the start."))
                .advanced(),
            Parameter::flag("exit", true, tr("Exit"), tr("Whether the last room holds an exit."))
                .advanced(),
            Parameter::text("first_stairs", tr("First stairs"),
                            tr("If set, the first room gets stairs with this name, for a link to "
                               "another level."))
                .advanced(),
            Parameter::text("last_stairs", tr("Last stairs"),
                            tr("If set, the last room gets stairs with this name."))
                .advanced(),
            Parameter::text(
                "needs", tr("Needs"),
                tr("Items from another level that the player needs to get past the first room."))
                .advanced(),
            Parameter::text("prize", tr("Prize"), tr("Items that lie in the last room."))
                .advanced(),
            Parameter::terrain("wall", "wall", tr("Wall"),
                               tr("The terrain of the walls of rooms and corridors."))
                .advanced(),
            Parameter::terrain("floor", "floor", tr("Floor"),
                               tr("The terrain of the floors of rooms and corridors."))
                .advanced(),
            Parameter::terrain("door", "door", tr("Door"),
                               tr("The terrain of doors. Choose the floor for open arches."))
                .advanced(),
        }};
}

void GraphGenerator::generate(Generation& generation) const
{
    QVariantMap parameters;
    for (const Parameter& parameter : info().parameters)
        parameters.insert(parameter.key, generation.parameter(parameter.key));
    graph::GraphRun(generation, parameters).run();
}

QSize GraphGenerator::neededSize(const QVariantMap& parameters, const Legend& legend,
                                 const QList<Prefab>& prefabs, const Movement& movement) const
{
    const RoomGraph drawn = parseRoomGraph(parameters.value("graph").toString());
    if (std::ranges::any_of(findRoomGraphProblems(drawn, legend, prefabs, movement),
                            &RoomGraphProblem::preventsLayout))
        return {};
    const graph::Catalogue catalogue(prefabs, legend, passageWidth(movement));
    Random random(0);
    const graph::Task task = graph::Dungeon::of(drawn, parameters.value("count").toInt(),
                                                parameters, legend, catalogue, {}, random)
                                 .task(catalogue, parameters, passageWidth(movement));
    return drawn.rooms.isEmpty() ? graph::usualSizeFor(task) : graph::triedSizeFor(task);
}

} // namespace mapwright
