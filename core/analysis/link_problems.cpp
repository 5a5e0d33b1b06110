#include "core/analysis/link_problems.h"

#include "core/base/tr.h"

namespace mapwright {

namespace {

std::optional<QPoint> cellOfEnd(const Legend& legend, const Level& level, const LinkEnd& end)
{
    if (end.side)
        return edgeCells(level.size, *end.side).center();
    const std::optional<ObjectRef> ref = findLinked(legend, level, end);
    const MapObject* object = ref ? findObject(level, *ref) : nullptr;
    return object ? object->cell() : end.cell;
}

} // namespace

QList<Problem> findBrokenLinks(const Project& project, const Level& level, const NavWorld& world,
                               int part)
{
    const WorldJoins::Part& joined = world.joins->parts[part];
    QList<Problem> problems;
    const auto add = [&](const LinkEnd& from, const QString& message) {
        problems.append({ProblemKind::BrokenLink, message, cellOfEnd(project.legend, level, from)});
    };
    const auto nameOf = [&](int other) { return project.level(world.grid(other).levelId())->name; };
    const auto requireLanding = [&](const LinkEnd& from, int other, int arrival) {
        if (!world.grid(other).arrivals()[arrival])
            add(from, Tr::tr("The other end of this link, in \"%1\", is missing or has no room for "
                             "the character.")
                          .arg(nameOf(other)));
    };
    for (const LinkEnd& end : joined.looseEnds)
        add(end, Tr::tr("This link leads to a level that is not in the world."));
    for (const WorldJoins::Crossing& crossing : joined.crossings) {
        if (crossing.arrival)
            requireLanding({.level = level.id, .side = crossing.side}, crossing.neighbour,
                           *crossing.arrival);
    }
    const QList<NavGrid::Teleporter>& teleporters = world.grid(part).teleporters();
    for (int index = 0; index < joined.gateways.departures.size(); ++index) {
        const LinkEnd& from = joined.gateways.departures[index];
        const WorldJoins::Arrival to = joined.destinations[index];
        const NavGrid::Teleporter* found =
            findBy(teleporters, &NavGrid::Teleporter::departure, index);
        const auto isEarlier = [&](const NavGrid::Teleporter& other) {
            return other.departure >= 0 && other.departure < index && other.cells == found->cells;
        };
        if (!found)
            add(from, Tr::tr("The entity from which a link leads to \"%1\" is missing.")
                          .arg(nameOf(to.part)));
        else if (std::ranges::any_of(teleporters, isEarlier))
            add(from,
                Tr::tr("A second link leads from here, to \"%1\". Only the first can be taken.")
                    .arg(nameOf(to.part)));
        else
            requireLanding(from, to.part, to.index);
    }
    return problems;
}

} // namespace mapwright
