#include "core/movement/world_joins.h"

namespace mapwright {

namespace {

void addOneWayLink(WorldJoins& joins, const Project& project, const QHash<int, int>& partOf,
                   const LinkEnd& from, const LinkEnd& to)
{
    if (!partOf.contains(from.level))
        return;
    WorldJoins::Part& source = joins.parts[partOf[from.level]];
    if (!partOf.contains(to.level)) {
        source.looseEnds.append(from);
        return;
    }
    if (from.side && to.side)
        return; // This is a border.
    QList<LinkEnd>& arrivals = joins.parts[partOf[to.level]].gateways.arrivals;
    if (!arrivals.contains(to))
        arrivals.append(to);
    const WorldJoins::Arrival arrival{partOf[to.level], int(arrivals.indexOf(to))};
    if (from.side) {
        source.crossings.append({.side = *from.side,
                                 .cells = edgeCells(project.level(from.level)->size, *from.side),
                                 .neighbour = arrival.part,
                                 .arrival = arrival.index});
        return;
    }
    // Two warps that lead to each other may be linked by hand as well.
    const qsizetype known = source.gateways.departures.indexOf(from);
    if (known >= 0 && source.destinations[known].part == arrival.part &&
        source.destinations[known].index == arrival.index)
        return;
    source.gateways.departures.append(from);
    source.destinations.append(arrival);
}

void addOpenEdges(WorldJoins& joins, const Project& project)
{
    const auto open = [&](int part, const Gateways::OpenEdge& edge) {
        QList<Gateways::OpenEdge>& edges = joins.parts[part].gateways.openEdges;
        if (project.level(joins.parts[part].levelId)->rules.movement.isSideView() &&
            !edges.contains(edge))
            edges.append(edge);
    };
    for (int part = 0; part < joins.parts.size(); ++part) {
        for (const WorldJoins::Crossing& crossing : std::as_const(joins.parts[part].crossings)) {
            open(part, {crossing.side, crossing.cells});
            if (const QList<QPoint>& across = crossing.across; !across.isEmpty())
                open(crossing.neighbour,
                     {crossing.neighbourSide, QRect::span(across.first(), across.last())});
        }
    }
}

} // namespace

WorldJoins WorldJoins::of(const Project& project, const QList<WorldLink>& links)
{
    WorldJoins joins;
    QHash<int, int> partOf;
    for (const Level& level : project.levels) {
        if (project.world.contains(level.id)) {
            partOf.insert(level.id, int(joins.parts.size()));
            joins.parts.append(Part{level.id});
        }
    }
    for (const WorldLink& link : links) {
        addOneWayLink(joins, project, partOf, link.from, link.to);
        if (link.isTwoWay)
            addOneWayLink(joins, project, partOf, link.to, link.from);
    }
    // Where an edge has both a link and a neighbour, the link comes first and so counts.
    QList<Border> borders = bordersOf(project);
    std::ranges::reverse(borders);
    for (const Border& border : std::as_const(borders)) {
        Crossing crossing{border.side, border.cells, partOf[border.neighbour],
                          border.neighbourSide};
        forEachCell(border.cells,
                    [&](QPoint cell) { crossing.across.append(border.cellAcross(project, cell)); });
        joins.parts[partOf[border.level]].crossings.append(crossing);
    }
    addOpenEdges(joins, project);
    return joins;
}

} // namespace mapwright
