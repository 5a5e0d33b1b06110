#include "core/analysis/findings.h"
#include "core/base/tr.h"
#include "core/repair/fixer.h"
#include "core/repair/gate_widening.h"

/// The fixes for a character that is wider than one cell.
namespace mapwright {

/// Widens the gates. A gate that is close to a widened gate is left for the next call.
bool Fixer::widenGates(const QList<Entity>& gates)
{
    RepairDraft draft = m_draft;
    const int margin = navGrid().body().width;
    QSet<QPoint> changed;
    for (const Entity& gate : gates) {
        m_stop.check();
        const QRect around = gate.cells.boundingRect().adjusted(-margin, -margin, margin, margin);
        bool isNearChange = false;
        forEachCell(around, [&](QPoint cell) { isNearChange |= changed.contains(cell); });
        if (isNearChange)
            continue;
        const std::optional<GateWidening> widening =
            findGateWidening(m_draft, navGrid(), finder().compartments(), m_entityCells, gate);
        m_wasBlockedByDoor |= !widening && gate.role == EntityType::Role::LockedDoor;
        if (!widening)
            continue;
        openCells(draft, widening->cells, gate.cell);
        const bool grows = widening->gate != gate.cells.boundingRect();
        if (grows)
            draft.grow(gate, widening->gate);
        draft.note((grows ? Tr::tr("Widen %1 and its gap.") : Tr::tr("Make room around %1."))
                       .arg(nameOfEntity(draft.legend(), gate)),
                   gate.cell);
        changed.unite({widening->cells.begin(), widening->cells.end()});
        forEachCell(widening->gate, [&](QPoint cell) { changed.insert(cell); });
    }
    return !changed.isEmpty() && adopt(tryOut(draft));
}

bool Fixer::widenAllGates()
{
    if (navGrid().body().width == 1 || m_report.isOk())
        return false;
    QSet<QPoint> intended;
    for (const Problem& problem : std::as_const(m_report.intended))
        intended.insert(problem.cell.value_or(QPoint(-1, -1)));
    QList<Entity> gates = navGrid().entities();
    gates.removeIf([&](const Entity& entity) {
        return !entity.isGate() || !navGrid().has(entity.cell, NavGrid::Floor) ||
               navGrid().dropOn(entity.cell, entity.cells) || intended.contains(entity.cell);
    });
    return widenGates(gates);
}

/// Returns requests for the areas and entities that are unreachable only because of the character's
/// width, in the compartments that the character can enter. The requests have no goal yet.
std::vector<PassageFinder::Request> Fixer::placesTooNarrowToReach()
{
    const Reachability& reach = *m_report.reachability;
    const Regions& compartments = finder().compartments();
    QSet<int> entered;
    for (int node = 0; node < reach.nodeCount(); ++node) {
        if (reach.unlocked()[node] == 0)
            continue;
        const QRect body = navGrid().bodyAt(reach.anchorOf(node));
        forEachCell(body.adjusted(-1, 0, 1, 0), [&](QPoint at) { entered << compartments.at(at); });
        forEachCell(body.adjusted(0, -1, 0, 1), [&](QPoint at) { entered << compartments.at(at); });
    }
    std::vector<PassageFinder::Request> requests;
    for (int zone = 0; zone < reach.zones().count(); ++zone) {
        const QPoint anchor = reach.anchorOf(zone);
        if (m_report.zoneStatuses[zone] == Report::AreaStatus::OutOfReach &&
            reach.unlocked()[zone] == 0 && entered.contains(compartments.at(anchor)))
            requests.push_back({positionsIn(reach.zones(), zone), {}, anchor});
    }
    QSet<QPoint> unreachable;
    for (const Problem& problem : std::as_const(m_report.problems)) {
        if (isUnreachable(problem.kind))
            unreachable.insert(*problem.cell);
    }
    for (const Entity& entity : navGrid().entities()) {
        const bool isBesideEntered = std::ranges::any_of(compassSteps, [&](QPoint step) {
            const int compartment = compartments.at(entity.cell + step);
            return compartment >= 0 && entered.contains(compartment);
        });
        if (unreachable.contains(entity.cell) && isBesideEntered &&
            finder().isEntered(m_report.regions.at(entity.cell)) &&
            !reach.touches(reach.unlocked(), entity))
            requests.push_back({positionsOver(entity.cells), {}, entity.cell});
    }
    return requests;
}

bool Fixer::widenPassagesOnce()
{
    const Regions& zones = m_report.reachability->zones();
    RepairDraft draft = m_draft;
    PassageFinder& passages = finder();
    QSet<int> joinedZones;
    bool hasDug = false;
    for (PassageFinder::Request& request : placesTooNarrowToReach()) {
        request.isGoal = [&](QPoint at) {
            return canPlay(at, false) || passages.isJoined(at) ||
                   joinedZones.contains(zones.at(at));
        };
        const PassageFinder::Passage passage = passages.find(request);
        if (passage.cells.isEmpty())
            continue;
        passages.adopt(passage);
        for (const QPoint position : passage.positions)
            joinedZones.insert(zones.at(position));
        joinedZones.remove(-1);
        openPassage(draft, passage.cells, request.home);
        hasDug = true;
    }
    // Reset the finder, because it has adopted passages that may not be applied to the level.
    m_finder.reset();
    if (!hasDug)
        return false;
    std::optional<Trial> trial = tryOut(draft);
    return trial && trial->report.walkableCells > m_report.walkableCells && adopt(std::move(trial));
}

bool Fixer::widenAllPassages()
{
    // Each pass widens passages up to the next gates.
    bool hasWidened = false;
    while (navGrid().body().width > 1 && !navGrid().isSideView() && m_report.reachability &&
           !m_report.isOk() && widenPassagesOnce())
        hasWidened = true;
    return hasWidened;
}

bool Fixer::widen(const Problem& problem)
{
    const QPoint cell = *problem.cell;
    if (!m_report.reachability)
        return dig(problem, {positionsOver(QRect(cell, cell)), [](QPoint) { return true; }, cell});
    const int width = navGrid().body().width;
    QList<Entity> gates = navGrid().entities();
    gates.removeIf([&](const Entity& entity) {
        return !entity.isGate() || (entity.cell - cell).manhattanLength() > width ||
               !navGrid().has(entity.cell, NavGrid::Floor);
    });
    if (widenGates(gates))
        return true;
    const std::optional<QPoint> beyond = nearestCell(cell, limits::levelSide, [&](QPoint at) {
        return navGrid().has(at, NavGrid::Fits) && !canPlay(at, false) &&
               m_report.regions.at(at) == m_report.regions.at(cell);
    });
    return beyond && joinZone(problem, m_report.reachability->nodeAt(*beyond));
}

} // namespace mapwright
