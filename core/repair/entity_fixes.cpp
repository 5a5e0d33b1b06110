#include "core/analysis/findings.h"
#include "core/base/tr.h"
#include "core/repair/mender.h"
#include "core/repair/verdicts.h"

namespace mapwright {

namespace {

/// Each costs a check of the level.
constexpr int mostGatesTried = 32;
/// How far an entity is moved out of a place that is too narrow.
constexpr int maximumNookDepth = 32;

bool isPassage(const Board::Piece& piece)
{
    return piece.role == EntityType::Role::OneWay || piece.role == EntityType::Role::Teleporter;
}

/// A teleporter takes along a partner that would be left alone.
QList<Board::Piece> removedWith(const Board& board, const Board::Piece& gate)
{
    const QList<Board::Piece> pieces = board.piecesWith(EntityType::Role::Teleporter);
    for (int index = 0; index < pieces.size(); ++index) {
        const int target = board.teleporters()[index].target;
        if (pieces[index].ref == gate.ref && target >= 0 &&
            board.teleporters()[target].target == index)
            return {gate, pieces[target]};
    }
    return {gate};
}

} // namespace

bool Mender::moveOutOfWall(RepairDraft& draft, const Piece& piece, QSet<QPoint>& taken) const
{
    // Somewhere else, a gate would bar another way.
    if (isPassage(piece) || piece.role == EntityType::Role::LockedDoor || !draft.mayChange(piece) ||
        m_report.walkableCells == 0)
        return false;
    const std::optional<QPoint> cell = nearestCell(piece.cell, limits::levelSide, [&](QPoint at) {
        return board().has(at, Board::Floor) && !taken.contains(at) && draft.mayPlaceOn(at);
    });
    if (!cell)
        return false;
    taken.insert(*cell);
    draft.move(piece, *cell);
    draft.note(Tr::tr("Move %1 onto the nearest floor.").arg(nameOfPiece(draft.legend(), piece)),
               piece.cell);
    return true;
}

bool Mender::freeAllEntities()
{
    QSet<QPoint> stuck;
    for (const Problem& problem : std::as_const(m_report.problems)) {
        if (problem.kind == ProblemKind::EntityInWall)
            stuck.insert(*problem.cell);
    }
    RepairDraft draft = m_draft;
    QSet<QPoint> taken = m_pieceCells;
    bool hasMoved = false;
    for (const Piece& piece : stuck.isEmpty() ? QList<Piece>() : board().pieces())
        hasMoved |= stuck.contains(piece.cell) && moveOutOfWall(draft, piece, taken);
    return hasMoved && adopt(tryOut(draft));
}

bool Mender::freeEntity(const Problem& problem)
{
    const Piece piece = *pieceOf(problem);
    const QString name = nameOfPiece(m_draft.legend(), piece);
    RepairDraft moved = m_draft;
    if (QSet<QPoint> taken = m_pieceCells; moveOutOfWall(moved, piece, taken))
        return adopt(tryOut(moved));

    if (m_draft.mayChange(piece.cell)) {
        RepairDraft opened = m_draft;
        const auto isFloor = [this](QPoint at) { return board().has(at, Board::Floor); };
        openCells(opened, {piece.cell},
                  nearestCell(piece.cell, limits::levelSide, isFloor).value_or(piece.cell));
        opened.note(Tr::tr("Open the cell under %1.").arg(name), piece.cell);
        if (adoptIfItHelps(opened, problem))
            return true;
    }
    if (!m_draft.mayChange(piece) ||
        (!isPassage(piece) && piece.role != EntityType::Role::LockedDoor))
        return false;
    RepairDraft removed = m_draft;
    removed.remove(piece);
    removed.note(Tr::tr("Remove %1.").arg(name), piece.cell);
    return adopt(tryOut(removed));
}

bool Mender::isFreeAndSafe(QPoint cell) const
{
    return board().has(cell, Board::Plain) && canPlay(cell, true) && !m_pieceCells.contains(cell) &&
           m_report.reach->trapOf(m_report.reach->nodeAt(cell)) < 0 && m_draft.mayPlaceOn(cell);
}

bool Mender::moveKey(const Problem& problem)
{
    const Piece key = *pieceOf(problem);
    if (!m_draft.mayChange(key))
        return false;
    const std::optional<QPoint> cell =
        nearestCell(key.cell, limits::levelSide, [this](QPoint at) { return isFreeAndSafe(at); });
    if (!cell)
        return false;
    RepairDraft draft = m_draft;
    draft.move(key, *cell);
    draft.note(Tr::tr("Move %1 to the nearest cell that the player can reach.")
                   .arg(nameOfPiece(draft.legend(), key)),
               key.cell);
    return adoptIfItHelps(draft, problem);
}

bool Mender::addKey(const Problem& problem)
{
    const Piece door = *pieceOf(problem);
    const QList<EntityType>& types = m_draft.legend().entityTypes;
    const auto type = std::ranges::find_if(types, [&](const EntityType& candidate) {
        return candidate.role == EntityType::Role::Key && (1 << candidate.keyColour) == door.colour;
    });
    const std::optional<QPoint> cell =
        nearestCell(door.cell, limits::levelSide, [this](QPoint at) { return isFreeAndSafe(at); });
    if (type == types.end() || !cell)
        return false;
    RepairDraft draft = m_draft;
    draft.add(type->key, *cell);
    draft.note(Tr::tr("Add %1 before its door.").arg(displayName(type->name)), *cell);
    return adoptIfItHelps(draft, problem);
}

bool Mender::removeGate(const Problem& problem)
{
    if (m_passages == Passages::Keep)
        return false;
    QList<Piece> gates = board().pieces();
    gates.removeIf([&](const Piece& piece) { return !isPassage(piece); });
    std::ranges::stable_sort(gates, {}, [&](const Piece& gate) {
        return (gate.cell - *problem.cell).manhattanLength();
    });
    const auto shortfall = shortfallOf(m_report);
    std::optional<Trial> partial;
    for (const Piece& gate : gates.mid(0, mostGatesTried)) {
        const QList<Piece> removed = removedWith(board(), gate);
        if (!std::ranges::all_of(removed,
                                 [this](const Piece& it) { return m_draft.mayChange(it); }))
            continue;
        RepairDraft draft = m_draft;
        for (const Piece& piece : removed)
            draft.remove(piece);
        draft.note(
            (removed.size() > 1 ? Tr::tr("Remove %1 and its partner.") : Tr::tr("Remove %1."))
                .arg(nameOfPiece(draft.legend(), gate)),
            gate.cell);
        std::optional<Trial> trial = tryOut(draft);
        if (!trial || shortfallOf(trial->report) >= shortfall)
            continue;
        if (!listsProblem(trial->report, problem))
            return adopt(std::move(trial));
        if (!partial)
            partial = std::move(trial);
    }
    return adopt(std::move(partial));
}

/// For an entity in a nook that cannot be widened. It stays behind the same doors.
bool Mender::moveWithinReach(const Problem& problem)
{
    const Piece piece = *pieceOf(problem);
    if (piece.isGate() || !m_draft.mayChange(piece))
        return false;
    const Regions& compartments = finder().compartments();
    const std::optional<QPoint> cell = nearestCell(piece.cell, maximumNookDepth, [&](QPoint at) {
        return compartments.at(at) == compartments.at(piece.cell) &&
               board().has(at, Board::Plain) && canPlay(at, false) && !m_pieceCells.contains(at) &&
               m_draft.mayPlaceOn(at);
    });
    if (!cell)
        return false;
    RepairDraft draft = m_draft;
    draft.move(piece, *cell);
    draft.note(Tr::tr("Move %1 to the nearest cell that the player can reach.")
                   .arg(nameOfPiece(draft.legend(), piece)),
               piece.cell);
    return adoptIfItHelps(draft, problem);
}

bool Mender::bringWithinReach(const Problem& problem)
{
    const Piece piece = *pieceOf(problem);
    if (followsFromKey(problem)) {
        // Only a door whose key is found, but too late, is not some other problem's doing.
        return piece.role == EntityType::Role::LockedDoor &&
               (piece.colour & m_report.reach->keysFound()) != 0 &&
               (removeGate(problem) || addKey(problem));
    }
    const std::optional<Walker> there = board().dropOn(piece.cell, piece.cells);
    if (!there && piece.isGate())
        return widenGates({piece});
    if (there && (removeGate(problem) || joinZone(problem, m_report.reach->nodeAt(there->at))))
        return true;
    const auto isGoal = [this](QPoint at) { return canPlay(at, false); };
    return dig(problem, {positionsOver(piece.cells), isGoal, piece.cell}) ||
           moveWithinReach(problem);
}

} // namespace mapwright
