#include "core/analysis/findings.h"
#include "core/base/tr.h"
#include "core/repair/gate_widening.h"
#include "core/repair/mender.h"

/// The fixes for a character that is wider than one cell.
namespace mapwright {

/// Gates close to one that was widened are left for the next call.
bool Mender::widenGates(const QList<Piece>& gates)
{
    RepairDraft draft = m_draft;
    const int margin = board().movement().width;
    QSet<QPoint> changed;
    for (const Piece& gate : gates) {
        m_stop.check();
        const QRect around = gate.cells.boundingRect().adjusted(-margin, -margin, margin, margin);
        bool isNearChange = false;
        forEachCell(around, [&](QPoint cell) { isNearChange |= changed.contains(cell); });
        if (isNearChange)
            continue;
        const std::optional<GateWidening> widening =
            findGateWidening(m_draft, board(), finder().compartments(), m_pieceCells, gate);
        m_metDoor |= !widening && gate.role == EntityType::Role::LockedDoor;
        if (!widening)
            continue;
        openCells(draft, widening->cells, gate.cell);
        const bool grows = widening->gate != gate.cells.boundingRect();
        if (grows)
            draft.grow(gate, widening->gate);
        draft.note((grows ? Tr::tr("Widen %1 and its gap.") : Tr::tr("Make room around %1."))
                       .arg(nameOfPiece(draft.legend(), gate)),
                   gate.cell);
        changed.unite({widening->cells.begin(), widening->cells.end()});
        forEachCell(widening->gate, [&](QPoint cell) { changed.insert(cell); });
    }
    return !changed.isEmpty() && adopt(tryOut(draft));
}

bool Mender::widenAllGates()
{
    if (board().movement().width == 1 || m_report.isOk())
        return false;
    QSet<QPoint> intended;
    for (const Problem& problem : std::as_const(m_report.intended))
        intended.insert(problem.cell.value_or(QPoint(-1, -1)));
    QList<Piece> gates = board().pieces();
    gates.removeIf([&](const Piece& piece) {
        return !piece.isGate() || !board().has(piece.cell, Board::Floor) ||
               board().dropOn(piece.cell, piece.cells) || intended.contains(piece.cell);
    });
    return widenGates(gates);
}

/// The areas and entities that only the character's width keeps it from, in the compartments that
/// it gets into. The requests have no goal yet.
std::vector<PassageFinder::Request> Mender::placesTooNarrowToReach()
{
    const Reach& reach = *m_report.reach;
    const Regions& compartments = finder().compartments();
    QSet<int> entered;
    for (int node = 0; node < reach.nodeCount(); ++node) {
        if (reach.unlocked()[node] == 0)
            continue;
        const QRect body = board().bodyAt(reach.anchorOf(node));
        forEachCell(body.adjusted(-1, 0, 1, 0), [&](QPoint at) { entered << compartments.at(at); });
        forEachCell(body.adjusted(0, -1, 0, 1), [&](QPoint at) { entered << compartments.at(at); });
    }
    std::vector<PassageFinder::Request> requests;
    for (int zone = 0; zone < reach.zones().count(); ++zone) {
        const QPoint anchor = reach.anchorOf(zone);
        if (m_report.zoneTroubles[zone] == Report::Trouble::OutOfReach &&
            reach.unlocked()[zone] == 0 && entered.contains(compartments.at(anchor)))
            requests.push_back({positionsIn(reach.zones(), zone), {}, anchor});
    }
    QSet<QPoint> unreachable;
    for (const Problem& problem : std::as_const(m_report.problems)) {
        if (isUnreachable(problem.kind))
            unreachable.insert(*problem.cell);
    }
    for (const Piece& piece : board().pieces()) {
        const bool isBesideEntered = std::ranges::any_of(compassSteps, [&](QPoint step) {
            const int compartment = compartments.at(piece.cell + step);
            return compartment >= 0 && entered.contains(compartment);
        });
        if (unreachable.contains(piece.cell) && isBesideEntered &&
            finder().isEntered(m_report.regions.at(piece.cell)) &&
            !reach.touches(reach.unlocked(), piece))
            requests.push_back({positionsOver(piece.cells), {}, piece.cell});
    }
    return requests;
}

bool Mender::widenPassagesOnce()
{
    const Regions& zones = m_report.reach->zones();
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
    // It has taken passages as opened that the level may not get.
    m_finder.reset();
    if (!hasDug)
        return false;
    std::optional<Trial> trial = tryOut(draft);
    return trial && trial->report.walkableCells > m_report.walkableCells && adopt(std::move(trial));
}

bool Mender::widenAllPassages()
{
    // Each pass gets as far as the next gates.
    bool hasWidened = false;
    while (board().movement().width > 1 && m_report.reach && !m_report.isOk() &&
           widenPassagesOnce())
        hasWidened = true;
    return hasWidened;
}

bool Mender::widen(const Problem& problem)
{
    const QPoint cell = *problem.cell;
    if (!m_report.reach)
        return dig(problem, {positionsOver(QRect(cell, cell)), [](QPoint) { return true; }, cell});
    const int width = board().movement().width;
    QList<Piece> gates = board().pieces();
    gates.removeIf([&](const Piece& piece) {
        return !piece.isGate() || (piece.cell - cell).manhattanLength() > width ||
               !board().has(piece.cell, Board::Floor);
    });
    if (widenGates(gates))
        return true;
    const std::optional<QPoint> beyond = nearestCell(cell, limits::levelSide, [&](QPoint at) {
        return board().has(at, Board::Fits) && !canPlay(at, false) &&
               m_report.regions.at(at) == m_report.regions.at(cell);
    });
    return beyond && joinZone(problem, m_report.reach->nodeAt(*beyond));
}

} // namespace mapwright
