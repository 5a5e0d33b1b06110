#include "core/generate/toolkit/side_ways.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/partial_run.h"
#include "core/generate/toolkit/side_path.h"
#include "core/grid/steps.h"
#include "core/movement/side_reach.h"

namespace mapwright {

namespace {

/// The most that a path to a wanted cell may cost: a long ladder, or a few cells of rock.
constexpr int wantedPathCost = 30;

/// Builds what a way lacks, one path at a time.
class WayMender {
public:
    WayMender(SideSite& site, const SideWays::Way& way) : m_site(site), m_way(way) {}

    /// Returns false if there is nothing left that it can build for these rules.
    bool mend(const Movement& movement)
    {
        m_site.generation().progress(0);
        const SideReach reach(m_site.kindsIn(m_way.window), movement, m_way.needed + m_way.wanted);
        const SideReach::Runs reached = reach.reachedFrom(reach.runAt(m_way.from));
        const bool isJoined = reach.contains(reached, m_way.to);
        if (movement != m_site.movements().first() || m_site.movements().size() == 1)
            m_isBlocked = !isJoined;
        if (!isJoined)
            return build(reach, reached, m_way.to);
        return mendTraps(reach, reached) ||
               mendVisits(reach, reached, m_way.needed, std::numeric_limits<int>::max()) ||
               mendVisits(reach, reached, m_way.wanted, wantedPathCost);
    }

    bool isBlocked() const { return m_isBlocked; }

private:
    /// Begins with the lowest trap, into which the others may lead.
    bool mendTraps(const SideReach& reach, const SideReach::Runs& reached)
    {
        const QPoint goal = m_way.leadsBack ? m_way.from : m_way.to;
        const SideReach::Runs leadsOn = reach.leadingTo(reach.runAt(goal));
        for (int run = int(reached.size()) - 1; run >= 0; --run) {
            const QPoint place = reach.runs()[run].topLeft();
            if (!reached[run] || leadsOn[run] || m_hopelessTraps.contains(place))
                continue;
            if (build(reach, reach.reachedFrom(run), goal))
                return true;
            m_hopelessTraps.insert(place);
        }
        return false;
    }

    bool mendVisits(const SideReach& reach, const SideReach::Runs& reached,
                    const QList<QPoint>& cells, int maxCost)
    {
        return std::ranges::any_of(cells, [&](QPoint cell) {
            if (reach.touches(reached, cell) || m_hopelessCells.contains(cell))
                return false;
            if (build(reach, reached, cell, maxCost))
                return true;
            m_hopelessCells.insert(cell);
            return false;
        });
    }

    bool build(const SideReach& reach, const SideReach::Runs& from, QPoint to,
               int maxCost = std::numeric_limits<int>::max())
    {
        const SideReach::Runs leadsThere = reach.leadingTo(reach.runAt(to));
        SidePathEnds ends{.maxCost = maxCost};
        ends.isEnd = [&](QPoint place) {
            return reach.runAt(to) >= 0 ? reach.contains(leadsThere, place)
                                        : m_site.bodyAt(place).contains(to);
        };
        for (std::size_t run = 0; run < from.size(); ++run)
            forEachCell(from[run] ? reach.runs()[run] : QRect(),
                        [&](QPoint place) { ends.from.push_back(place); });
        return digPath(m_site, m_way.window, ends);
    }

    SideSite& m_site;
    const SideWays::Way& m_way;
    QSet<QPoint> m_hopelessTraps;
    QSet<QPoint> m_hopelessCells;
    bool m_isBlocked = false;
};

/// Returns the rules with an ordinary jump that goes about as far as the moves that items give.
Movement withMovesOfItems(Movement movement)
{
    const auto cellsOf = [](const std::optional<ExtraMove>& move) {
        return move && !move->item.isEmpty() ? move->cells : 0;
    };
    SideRules& rules = movement.side;
    const int second = cellsOf(rules.doubleJump);
    const int glide =
        rules.jumpLength * std::min(second, rules.jumpHeight) / std::max(rules.jumpHeight, 1);
    rules.jumpLength = std::min(rules.jumpLength + glide + cellsOf(rules.dash), limits::jumpLength);
    rules.jumpHeight =
        std::min(std::max(rules.jumpHeight, cellsOf(rules.highJump)) + second, limits::jumpHeight);
    rules.swimItem.clear();
    return movement;
}

/// Returns the movements that the ways in `window` must suit. Locked cells may be a gate that takes
/// the whole of an item's move, and nothing is to be built over that. A shaping step does not see
/// where the items are, so it is for repair to help a player who lacks one.
QList<Movement> movementsIn(const SideSite& site, const QRect& window)
{
    const Movement& own = site.movements().last();
    const Movement withItems = withMovesOfItems(own);
    bool mayHaveGate = false;
    forEachCell(withItems == own ? QRect() : window & site.bounds(), [&](QPoint cell) {
        const quint8 fixed = site.generation().fixed()[cell];
        mayHaveGate = mayHaveGate || (fixed != 0 && (fixed & Generation::Outside) == 0);
    });
    return mayHaveGate ? QList<Movement>{withItems} : site.movements();
}

/// Returns a cell at each place where a floor, a ladder or a narrow shaft leaves the fixed cells.
QList<QPoint> openingsOfFixedCells(const SideSite& site)
{
    constexpr int widestShaft = 4;
    const Raster<quint8>& fixed = site.generation().fixed();
    const auto isFixed = [&](QPoint cell, SideKind kind) {
        return fixed.valueOr(cell, 0) != 0 && site.at(cell) == kind;
    };
    const auto beginsShaft = [&](QPoint cell) {
        QPoint end = cell;
        while (end.x() < cell.x() + widestShaft &&
               (isFixed(end, SideKind::Air) || isFixed(end, SideKind::Platform)))
            ++end.rx();
        return end != cell && isFixed(cell - QPoint(1, 0), SideKind::Solid) &&
               isFixed(end, SideKind::Solid);
    };
    QList<QPoint> openings;
    forEachCell(fixed.bounds(), [&](QPoint cell) {
        for (const QPoint step : sideSteps) {
            if (fixed[cell] == 0 || !site.isFree(cell + step))
                continue;
            if (step.x() == 0
                    ? isFixed(cell, SideKind::Ladder)
                    : isFixed(cell, SideKind::Air) && isFixed(cell + QPoint(0, 1), SideKind::Solid))
                openings.append(cell);
            else if (step.x() == 0 && beginsShaft(cell))
                openings.append(cell + step);
        }
    });
    return openings;
}

} // namespace

std::optional<QPoint> SideWays::placeNear(QPoint cell, const QRect& window)
{
    const QRect box = window & m_site.bounds();
    const auto nearest = [&](const auto& suits) {
        std::optional<QPoint> best;
        forEachCell(box, [&](QPoint place) {
            if ((!best || (place - cell).manhattanLength() < (*best - cell).manhattanLength()) &&
                suits(place))
                best = place;
        });
        return best;
    };
    const auto below = [](QPoint place) { return place + QPoint(0, 1); };

    const SideReach reach(m_site.kindsIn(box), m_site.movements().first());
    const SideReach::Runs main = reach.mainArea();
    if (const auto found = nearest([&](QPoint place) {
            return reach.contains(main, place) && m_site.generation().takesObject(place) &&
                   m_site.at(place) == SideKind::Air && m_site.at(below(place)) == SideKind::Solid;
        }))
        return found;

    const std::optional<QPoint> made = nearest([&](QPoint place) {
        bool isFree = box.contains(m_site.bodyAt(place)) && box.contains(below(place)) &&
                      (m_site.isFree(below(place)) || m_site.at(below(place)) == SideKind::Solid);
        forEachCell(m_site.bodyAt(place),
                    [&](QPoint part) { isFree = isFree && m_site.isFree(part); });
        return isFree;
    });
    if (made) {
        m_site.fill(m_site.bodyAt(*made), SideKind::Air);
        m_site.put(below(*made), SideKind::Solid);
    }
    return made;
}

void SideWays::add(const MapObject& object)
{
    const Legend& legend = m_site.generation().legend();
    bool isFree = m_site.generation().takesObject(object.cell());
    forEachCell(object.isEntity() ? legend.withTypeSize(object).cells() : QRect(),
                [&](QPoint cell) { isFree = isFree && m_site.isFree(cell); });
    if (!isFree)
        return;
    m_objects.append(object);
    m_site.addObstacle(object);
    if (needsReaching(legend, object))
        m_unvisited.append(object.cell());
}

void SideWays::add(const QString& type, QPoint cell)
{
    if (const EntityType* own = m_site.generation().legend().standardEntityType(type))
        add(MapObject::entity(own->key, cell));
}

bool SideWays::join(Way way)
{
    m_unvisited.removeIf([&](QPoint cell) {
        if (way.window.contains(cell))
            way.wanted.append(cell);
        return way.window.contains(cell);
    });
    WayMender mender(m_site, way);
    // What is built for one jump can get in the way of another.
    const QList<Movement> movements = movementsIn(m_site, way.window);
    for (qsizetype index = 0, settled = 0; settled < movements.size();) {
        if (mender.mend(movements[index % movements.size()])) {
            settled = 0;
        } else {
            ++settled;
            ++index;
        }
    }
    return !mender.isBlocked();
}

std::optional<QPoint> SideWays::kept(EntityType::Role role) const
{
    const Generation& generation = m_site.generation();
    for (const MapObject& object : generation.objects()) {
        if (generation.legend().roleOf(object.type) == role && generation.isKept(object) &&
            m_site.bounds().contains(object.cell()))
            return object.cell();
    }
    return std::nullopt;
}

void SideWays::finish(std::optional<QPoint> start, std::optional<QPoint> exit)
{
    using enum EntityType::Role;
    Generation& generation = m_site.generation();
    generation.promise(Generation::Promise::Exit);
    Way way{.window = m_site.bounds(), .leadsBack = false, .needed = openingsOfFixedCells(m_site)};
    for (const MapObject& object : generation.objects()) {
        if (needsReaching(generation.legend(), object) && generation.isKept(object) &&
            way.window.contains(object.cell()))
            way.needed.append(object.cell());
    }
    for (const MapObject& object : std::as_const(m_objects)) {
        if (generation.legend().roleOf(object.type) != None)
            way.needed.append(object.cell());
    }

    if (isPartial(generation)) {
        start = exit = placeNear(way.window.center(), way.window);
    } else {
        start = kept(Start) ? landingBelow(kept(Start).value_or(QPoint())) : start;
        exit = kept(Exit) ? landingBelow(kept(Exit).value_or(QPoint())) : exit;
    }
    if (!start || !exit || (start == exit && !isPartial(generation))) {
        generation.warn(Tr::tr("There is no room for a start and an exit."));
        addObjects(std::nullopt, {});
        return;
    }
    way.from = *start;
    way.to = *exit;
    if (!join(way))
        generation.warn(Tr::tr("Locked cells block every way from the start to the exit."), start);
    generation.addEntity(Start, *start);
    generation.addEntity(Exit, *exit);
    addObjects(start, {*start, *exit});
}

QPoint SideWays::landingBelow(QPoint cell) const
{
    QRect shaft = m_site.bodyAt(cell);
    shaft.setBottom(m_site.bounds().bottom());
    const SideReach reach(m_site.kindsIn(shaft), m_site.movements().first());
    return reach.runs().empty() ? cell : reach.runs().front().topLeft();
}

void SideWays::addObjects(std::optional<QPoint> from, const QList<QPoint>& taken)
{
    Generation& generation = m_site.generation();
    const auto mustBeReached = [&](const MapObject& object) {
        return needsReaching(generation.legend(), object);
    };
    QList<QPoint> cells;
    for (const MapObject& object : std::as_const(m_objects)) {
        if (mustBeReached(object))
            cells.append(object.cell());
    }
    for (const Movement& movement : movementsIn(m_site, m_site.bounds())) {
        const SideReach reach(m_site.kindsIn(m_site.bounds()), movement, cells,
                              SideReach::AirTouches::Survived);
        const SideReach::Runs reached = reach.reachedFrom(from ? reach.runAt(*from) : -1);
        m_objects.removeIf([&](const MapObject& object) {
            return mustBeReached(object) &&
                   (taken.contains(object.cell()) || !reach.touches(reached, object.cell()));
        });
    }
    for (const MapObject& object : std::as_const(m_objects))
        generation.addObject(object);
}

} // namespace mapwright
