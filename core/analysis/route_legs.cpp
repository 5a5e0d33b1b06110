#include "core/analysis/route_legs.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/movement/leap_flights.h"
#include "core/movement/side_graph.h"

namespace mapwright {

namespace {

RouteLeg::Kind kindOf(const std::vector<Pose>& path)
{
    RouteLeg::Kind kind = RouteLeg::Walk;
    for (const Pose& pose : path) {
        // Walking off a ledge is a Hang too, but one without ticks.
        if (pose.ticks == 0)
            continue;
        if (pose.phase.kind == Phase::ClimbUp || pose.phase.kind == Phase::ClimbDown)
            kind = std::max(kind, RouteLeg::Climb);
        else
            kind = std::max(kind, pose.phase.kind == Phase::Fall ? RouteLeg::Fall : RouteLeg::Jump);
    }
    return kind;
}

QPoint directionOf(QPoint offset)
{
    return {std::clamp(offset.x(), -1, 1), std::clamp(offset.y(), -1, 1)};
}

class LegFinder {
public:
    explicit LegFinder(const NavWorld& world) : m_world(world), m_spot(world.start.value()) {}

    QList<RouteLeg> run(const QList<RouteMove>& moves)
    {
        for (qsizetype index = 0; index < moves.size(); ++index) {
            const std::optional<NavWorld::Move> move = m_world.step(m_spot, moves[index]);
            if (!move)
                throw Error(Tr::tr("The route cannot be walked."));
            RouteLeg leg{RouteLeg::Step, m_spot, moves[index].offset, index, index};
            if (moves[index].leap >= 0)
                describeLeap(leg, grid().sideGraph().leaps()[moves[index].leap]);
            else if (grid().isSideView())
                leg.kind = leg.offset.y() == 0 ? RouteLeg::Walk : RouteLeg::Climb;
            add(leg);
            m_spot = move->to;
        }
        return m_legs;
    }

private:
    const NavGrid& grid() const { return m_world.grid(m_spot.part); }

    void describeLeap(RouteLeg& leg, const SideGraph::Leap& leap)
    {
        const SideGraph& graph = grid().sideGraph();
        const Flight& flight = m_flights.of(grid(), leap);
        leg.kind = kindOf(flight.pathTo(leap.node, leap.x));
        leg.extraMoves = flight.nodes()[leap.node].used;
        leg.from.at = footholdOf(leap.from).value_or(leap.from.at);
        if (const std::optional<QPoint> foothold = footholdOf(leap.to))
            leg.goals = {*foothold};
        else if (!grid().has(leap.to.at, NavGrid::Plain) || graph.airState(leap.to.air).side >= 0)
            leg.goals = {leap.to.at};
    }

    /// Returns where the character stands at a place. Even in an air state it may, on its toes.
    std::optional<QPoint> footholdOf(const SideGraph::Place& place) const
    {
        if (place.air == 0)
            return place.at;
        const Pose& pose = grid().sideGraph().airState(place.air).poses.pose;
        if (pose.phase.kind != Phase::Stand)
            return std::nullopt;
        return grid().sideTerrain().footholdAt(pose.x, pose.row);
    }

    bool goesOn(const RouteLeg& last, const RouteLeg& leg) const
    {
        if (last.kind != RouteLeg::Step && m_spot.air != 0 &&
            (leg.kind == RouteLeg::Walk ||
             (last.kind != RouteLeg::Walk && !footholdOf({m_spot.at, m_spot.air}))))
            return true;
        return last.kind == leg.kind && leg.kind < RouteLeg::Fall &&
               (leg.offset.isNull() || directionOf(last.offset) == directionOf(leg.offset));
    }

    void add(const RouteLeg& leg)
    {
        if (m_legs.isEmpty() || !goesOn(m_legs.last(), leg)) {
            m_legs.append(leg);
            return;
        }
        RouteLeg& last = m_legs.last();
        last.kind = std::max(last.kind, leg.kind);
        last.offset += leg.offset;
        last.lastMove = leg.lastMove;
        last.extraMoves |= leg.extraMoves;
        if (leg.from.part == last.from.part)
            last.goals += leg.goals;
    }

    const NavWorld& m_world;
    Spot m_spot;
    LeapFlights m_flights;
    QList<RouteLeg> m_legs;
};

QString compassText(const RouteLeg& leg)
{
    const QStringList directions{Tr::tr("north"),      Tr::tr("east"),       Tr::tr("south"),
                                 Tr::tr("west"),       Tr::tr("north-east"), Tr::tr("south-east"),
                                 Tr::tr("south-west"), Tr::tr("north-west")};
    const auto direction = std::ranges::find(compassSteps, directionOf(leg.offset));
    return QString("%1 %2")
        .arg(directions.value(direction - compassSteps.begin()))
        .arg(leg.lastMove - leg.firstMove + 1);
}

QString offsetText(QPoint offset)
{
    const QString across =
        (offset.x() < 0 ? Tr::tr("left %1") : Tr::tr("right %1")).arg(std::abs(offset.x()));
    const QString upright =
        (offset.y() < 0 ? Tr::tr("up %1") : Tr::tr("down %1")).arg(std::abs(offset.y()));
    if (offset.x() != 0 && offset.y() != 0)
        return Tr::tr("%1 and %2").arg(across, upright);
    if (offset.isNull())
        return Tr::tr("on the spot");
    return offset.x() != 0 ? across : upright;
}

} // namespace

QList<RouteLeg> legsOf(const NavWorld& world, const QList<RouteMove>& moves)
{
    return LegFinder(world).run(moves);
}

QString textOf(const QList<RouteLeg>& legs)
{
    QStringList parts;
    for (const RouteLeg& leg : legs) {
        if (leg.kind == RouteLeg::Step)
            parts << compassText(leg);
        else if (leg.kind == RouteLeg::Jump)
            parts << Tr::tr("jump %1").arg(offsetText(leg.offset));
        else if (leg.kind == RouteLeg::Fall)
            parts << Tr::tr("fall %1").arg(offsetText(leg.offset));
        else if (!leg.offset.isNull())
            parts << offsetText(leg.offset);
    }
    return parts.join(", ");
}

} // namespace mapwright
