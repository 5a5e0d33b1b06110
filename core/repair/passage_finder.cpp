#include "core/repair/passage_finder.h"

#include "core/analysis/reachability.h"

namespace mapwright {

namespace {

/// The cost of opening one cell. A cell on the level's border costs 1 more, so among passages of
/// equal length, one that avoids the border is cheaper.
constexpr int costOfOpening = 256;

Regions compartmentsOf(const Report& report, Passages passages)
{
    const NavGrid& navGrid = *report.navGrid;
    QList<NavGrid::Entity> dividers = navGrid.entities();
    dividers.removeIf([](const NavGrid::Entity& entity) { return !entity.items.canBlock(); });
    if (passages == Passages::Keep)
        dividers += navGrid.entitiesWith(EntityType::Role::OneWay);
    if (dividers.isEmpty())
        return report.regions;
    return navGrid.regionsBetween(dividers);
}

} // namespace

PassageFinder::PassageFinder(const RepairDraft& draft, const Report& report, Passages passages,
                             const StopToken& stop)
    : m_draft(draft), m_navGrid(*report.navGrid), m_stop(stop), m_passages(passages),
      m_width(std::max(m_navGrid.body().width, m_navGrid.body().height)),
      m_neighbourCount(int(neighbourSteps(m_navGrid.connectivity()).size())),
      m_compartments(compartmentsOf(report, passages)), m_isEntered(report.regions.count()),
      m_isJoined(m_compartments.count()), m_opened(draft.level().size, forbidden),
      m_joinedPositions(draft.level().size), m_visits{Grid<Visits::Entry>(draft.level().size)}
{
    const Regions& regions = report.regions;
    if (report.reachability)
        m_isEntered = report.reachability->areasEntered(regions);
    if (report.mainRegion >= 0)
        m_isEntered[report.mainRegion] = true;
    for (const NavGrid::Entity& entity : m_navGrid.entities()) {
        if (entity.isGate())
            addGate(entity);
        if (entity.isGate() || entity.site >= 0 || entity.isLinked)
            m_complex.insert(regions.at(entity.cell));
    }
    QSet<int> forbiddenRegions = m_complex;
    for (const Problem& problem : report.intended) {
        if (problem.kind == ProblemKind::CutOffRegion)
            forbiddenRegions.insert(regions.at(*problem.cell));
    }
    for (const Regions::Region& compartment : m_compartments.all()) {
        const int region = regions.at(compartment.anchor);
        const int cutOffSide = forbiddenRegions.contains(region) ? forbidden : unclaimed;
        m_sides.push_back(m_isEntered[region] ? int(m_sides.size()) : cutOffSide);
    }
    if (m_width == 1)
        findBlindDoors(regions);
}

void PassageFinder::addGate(const NavGrid::Entity& gate)
{
    QList<int> sides;
    forEachCell(gate.cells, [&](QPoint cell) {
        m_gates.insert(cell);
        for (const QPoint step : std::span(compassSteps).first(m_neighbourCount)) {
            if (const int side = m_compartments.at(cell + step); side >= 0 && !sides.contains(side))
                sides.append(side);
        }
    });
    if (m_width > 1 && gate.role != EntityType::Role::Teleporter &&
        m_navGrid.dropOn(gate.cell, gate.cells))
        forEachCell(gate.cells, [&](QPoint cell) { m_wideGates.insert(cell, sides); });
}

void PassageFinder::findBlindDoors(const Regions& regions)
{
    int side = m_compartments.count();
    for (const NavGrid::Entity& door : m_navGrid.entitiesWith(EntityType::Role::LockedDoor)) {
        const auto isFloor = [&](QPoint step) {
            return m_navGrid.has(door.cell + step, NavGrid::Floor) &&
                   m_compartments.at(door.cell + step) >= 0;
        };
        const int region = regions.at(door.cell);
        if (region >= 0 && door.cells == QRect(door.cell, door.cell) &&
            std::ranges::count_if(sideSteps, isFloor) <= 1)
            m_blindDoors.insert(door.cell, m_isEntered[region] ? side++ : forbidden);
    }
}

bool PassageFinder::isOpen(QPoint cell) const
{
    return m_navGrid.has(cell, NavGrid::Floor) || m_opened.at(cell) != forbidden;
}

int PassageFinder::sideAt(QPoint cell) const
{
    if (!m_navGrid.has(cell, NavGrid::Floor))
        return m_opened.at(cell);
    const int compartment = m_compartments.at(cell);
    const int side = compartment < 0 ? m_blindDoors.value(cell, forbidden) : m_sides[compartment];
    const bool isHome = cell == m_home || (compartment >= 0 && compartment == m_homeCompartment);
    return side == forbidden && isHome ? unclaimed : side;
}

/// Records in `side` that the passage connects to an open cell. Returns false if that is forbidden.
bool PassageFinder::touch(QPoint cell, int& side)
{
    const int touched = sideAt(cell);
    if (touched == forbidden || (touched != unclaimed && side != unclaimed && touched != side)) {
        m_wasBlockedByDoor =
            m_navGrid.hasLocks() || (m_passages == Passages::Keep && !m_gates.isEmpty());
        return false;
    }
    side = touched == unclaimed ? side : touched;
    return true;
}

/// Works like touch(), for a neighbour of a cell that is being opened.
bool PassageFinder::touchesFromWall(QPoint cell, int& side)
{
    const auto gate = m_wideGates.constFind(cell);
    if (gate == m_wideGates.cend())
        return touch(cell, side);
    return side == unclaimed ||
           std::ranges::any_of(*gate, [&](int beside) { return m_sides[beside] == side; });
}

bool PassageFinder::cover(QPoint cell, Visit& visit)
{
    if (m_wideGates.contains(cell) && isOpen(cell))
        return true;
    if (isOpen(cell))
        return (visit.step < 0 || !m_gates.contains(cell) || isDeadEndDoor(cell)) &&
               touch(cell, visit.label);
    if (!m_draft.mayChange(cell) || m_gates.contains(cell))
        return false;
    const QRect inner = m_navGrid.traits().bounds().adjusted(1, 1, -1, -1);
    visit.cost += costOfOpening + (inner.contains(cell) ? 0 : 1);
    return std::ranges::all_of(std::span(compassSteps).first(m_neighbourCount), [&](QPoint step) {
        return !isOpen(cell + step) || touchesFromWall(cell + step, visit.label);
    });
}

/// Returns `visit` updated for a move to `position`, or nothing if the move is not allowed.
/// `covered` has the cells that the character covered before the move.
std::optional<PassageFinder::Visit> PassageFinder::enter(QPoint position, const QRect& covered,
                                                         Visit visit)
{
    bool isAllowed = m_navGrid.traits().bounds().contains(bodyAt(position));
    forEachCell(bodyAt(position), [&](QPoint cell) {
        isAllowed = isAllowed && (covered.contains(cell) || cover(cell, visit));
    });
    return isAllowed ? std::optional(visit) : std::nullopt;
}

/// Returns the result of a failed search that has been at every seed, and so has tried all that
/// this one would.
std::optional<PassageFinder::Passage> PassageFinder::earlierFailureOf(const Request& request)
{
    if (!request.sharesGoal || m_failures.isEmpty())
        return std::nullopt;
    std::optional<Passage> failure;
    for (const QPoint seed : request.seeds) {
        const std::optional<Visit> visit = enter(seed, {}, {.cost = 0});
        if (!visit)
            continue;
        const Visits::Entry earlier = m_visits.entries.at(seed);
        const auto found = m_failures.constFind({earlier.search, m_homeCompartment});
        if (found == m_failures.cend() || earlier.visit.label != visit->label)
            return std::nullopt;
        failure = *found;
    }
    return failure;
}

PassageFinder::Passage PassageFinder::find(const Request& request)
{
    ++m_visits.search;
    m_home = request.home;
    m_homeCompartment = m_compartments.at(m_home);
    if (const std::optional<Passage> failure = earlierFailureOf(request))
        return *failure;
    m_wasBlockedByDoor = false;

    TunnelSearch search(m_visits);
    const auto offer = [&](QPoint position, const QRect& covered, const Visit& from) {
        if (from.cost >= m_visits.costAt(position))
            return;
        if (const std::optional<Visit> visit = enter(position, covered, from))
            search.offer(position, *visit);
    };
    for (const QPoint seed : request.seeds)
        offer(seed, {}, {.cost = 0});

    Passage passage;
    qint64 taken = 0;
    search.run([&](QPoint position, const Visit& visit) {
        if (taken++ % 4096 == 0)
            m_stop.check();
        if (visit.cost / costOfOpening > request.maxCells) {
            passage.outcome = Passage::Outcome::TooLong;
        } else if (request.isGoal(position)) {
            passage = {.outcome = Passage::Outcome::Found, .side = visit.label};
            trace(position, passage);
        } else {
            for (int step = 0; step < m_neighbourCount; ++step)
                offer(position + compassSteps[step], bodyAt(position),
                      {visit.cost, visit.label, step});
        }
        return passage.outcome == Passage::Outcome::NoPath;
    });
    passage.wasBlockedByDoor = m_wasBlockedByDoor && passage.outcome != Passage::Outcome::Found;
    if (passage.outcome == Passage::Outcome::NoPath)
        m_failedSearch = m_visits.search;
    if (passage.outcome == Passage::Outcome::NoPath && request.sharesGoal)
        m_failures.insert({m_visits.search, m_homeCompartment}, passage);
    return passage;
}

void PassageFinder::trace(QPoint goal, Passage& passage) const
{
    QSet<QPoint> listed;
    for (QPoint position = goal;; position -= compassSteps[m_visits.at(position).step]) {
        passage.positions.append(position);
        forEachCell(bodyAt(position), [&](QPoint cell) {
            if (!isOpen(cell) && !listed.contains(cell)) {
                listed.insert(cell);
                passage.cells.append(cell);
            }
        });
        if (m_visits.at(position).step < 0)
            return;
    }
}

void PassageFinder::adopt(const Passage& passage)
{
    const auto join = [&](QPoint cell) {
        const int compartment = m_compartments.at(cell);
        if (compartment >= 0 && m_sides[compartment] == unclaimed) {
            m_sides[compartment] = passage.side;
            m_isJoined[compartment] = true;
        }
    };
    for (const QPoint cell : passage.cells) {
        m_opened.set(cell, passage.side);
        for (int step = 0; step < m_neighbourCount; ++step)
            join(cell + compassSteps[step]);
    }
    for (const QPoint position : passage.positions) {
        m_joinedPositions.set(position, 1);
        forEachCell(bodyAt(position), join);
    }
}

bool PassageFinder::isJoined(QPoint position) const
{
    // A wide character may be unable to reach all of a compartment.
    const int compartment = m_width == 1 ? m_compartments.at(position) : -1;
    return m_joinedPositions.at(position) != 0 || (compartment >= 0 && m_isJoined[compartment]);
}

} // namespace mapwright
