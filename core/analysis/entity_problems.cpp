#include "core/analysis/findings.h"
#include "core/base/tr.h"

#include <ranges>

namespace mapwright {

namespace {

/// Its type, and its own name if it has one.
QString labelOfPiece(const Findings& findings, const Board::Piece& piece)
{
    const QString type = nameOfPiece(findings.legend, piece);
    const MapObject* object = piece.ref.id != 0 ? findObject(findings.level, piece.ref) : nullptr;
    return object && !object->name.isEmpty() ? Tr::tr("%1 \"%2\"").arg(type, object->name) : type;
}

class EntityJudge {
public:
    explicit EntityJudge(const Findings& findings)
        : m_findings(findings), m_board(findings.board()),
          m_reach(m_board.isStartAssumed() ? nullptr : findings.report.reach.get())
    {
        for (const Board::Piece& key : m_board.piecesWith(EntityType::Role::Key))
            m_placed |= key.colour;
        if (m_reach)
            classifyKeys();
    }

    /// Returns nothing if the entity has no problem.
    std::optional<Problem> judge(const Board::Piece& piece)
    {
        using enum EntityType::Role;
        const auto error = [&](ProblemKind kind, const QString& message) {
            return Problem{kind, message.arg(labelOfPiece(m_findings, piece)), piece.cell};
        };
        if (!m_board.has(piece.cell, Board::Floor))
            return error(ProblemKind::EntityInWall, Tr::tr("%1 stands where nobody can walk."));
        if (!m_reach)
            return {};
        if (m_reach->touches(m_reach->reached(), piece)) {
            return piece.role != Exit || m_reach->reachesExit()
                       ? std::optional<Problem>()
                       : error(ProblemKind::UnreachableExit,
                               Tr::tr("%1 is under a teleporter, so nobody can stand on it."));
        }

        const ProblemKind unreachable =
            piece.role == Exit ? ProblemKind::UnreachableExit : ProblemKind::UnreachableEntity;
        if (!m_board.dropOn(piece.cell, piece.cells))
            return error(unreachable, Tr::tr("%1 is in a spot too narrow for the character."));
        if (!m_reach->touches(m_reach->unlocked(), piece))
            return error(unreachable, Tr::tr("%1 cannot be reached from the start."));
        if (piece.role == LockedDoor && (piece.colour & m_placed) == 0)
            return error(ProblemKind::MissingKey, Tr::tr("%1 has no key anywhere in the level."));
        if (piece.role == Key && (piece.colour & m_lockedAway) != 0) {
            if (!isReachedWith(allKeys & ~piece.colour, piece))
                return error(ProblemKind::KeyBehindDoor, Tr::tr("%1 is behind its own door."));
            if (!isReachedWith(allKeys & ~m_inCycle, piece))
                return error(ProblemKind::KeyCycle,
                             Tr::tr("%1 is among keys that lock each other in."));
        }
        return error(unreachable, Tr::tr("%1 needs a key that cannot be fetched first."));
    }

    /// Whether only locked doors keep the character from the piece.
    bool isLockedAway(const Board::Piece& piece) const
    {
        return m_reach && m_reach->touches(m_reach->unlocked(), piece) &&
               !m_reach->touches(m_reach->reached(), piece);
    }

    /// The colour of a door before a piece that isLockedAway(), by preference one whose key is
    /// never found and that cannot be avoided.
    Keys colourBefore(const Board::Piece& piece)
    {
        Keys best = 0;
        int bestRank = -1;
        for (Keys colour = 1; colour < keySetCount; colour <<= 1) {
            if ((colour & m_board.doorColours()) == 0)
                continue;
            const int rank = ((colour & m_found) == 0 ? 2 : 0) +
                             (isReachedWith(allKeys & ~colour, piece) ? 0 : 1) +
                             (isReachedWith(colour, piece) ? 1 : 0);
            if (rank > std::exchange(bestRank, std::max(rank, bestRank)))
                best = colour;
        }
        return best;
    }

    Keys keysFound() const { return m_found; }

private:
    void classifyKeys()
    {
        m_found = m_reach->keysFound();
        for (const Board::Piece& key : m_board.piecesWith(EntityType::Role::Key)) {
            if ((key.colour & m_board.doorColours() & ~m_found) == 0 ||
                !m_reach->touches(m_reach->unlocked(), key))
                continue;
            m_lockedAway |= key.colour;
            if (isReachedWith(allKeys & ~key.colour, key))
                m_inCycle |= key.colour;
        }
    }

    bool isReachedWith(Keys given, const Board::Piece& piece)
    {
        if (m_explored[given].empty())
            m_explored[given] = m_reach->explore(given);
        return m_reach->touches(m_explored[given], piece);
    }

    const Findings& m_findings;
    const Board& m_board;
    const Reach* m_reach;
    Keys m_placed = 0;
    Keys m_found = 0;
    /// The colours whose keys only doors keep from the character, and among them those that a door
    /// of another colour does.
    Keys m_lockedAway = 0;
    Keys m_inCycle = 0;
    std::array<Reach::States, keySetCount> m_explored;
};

/// The problem of the area that keeps the character from a piece, or -1.
int areaProblemOf(const Findings& findings, const Board::Piece& piece)
{
    const Report& report = findings.report;
    if (const int problem = findings.regionProblems[report.regions.at(piece.cell)]; problem >= 0)
        return problem;
    int problem = findings.narrowCells.value(piece.cell, -1);
    if (!findings.board().dropOn(piece.cell, piece.cells))
        return problem;
    // Keys and gates lie between zones.
    const QRect around = findings.board().positionsOver(piece.cells).boundingRect();
    forEachCell(around.adjusted(-1, -1, 1, 1), [&](QPoint at) {
        if (const int zone = report.reach->zones().at(at); problem < 0 && zone >= 0)
            problem = findings.zoneProblems[zone];
    });
    return problem;
}

/// Pieces with the indexes of their problems.
using ListedPieces = QList<std::pair<const Board::Piece*, int>>;

/// For each colour, the problem that best tells why its doors stay shut.
QHash<Keys, int> problemsOfColours(const Findings& findings, const ListedPieces& listed, Keys found)
{
    QHash<Keys, int> problems;
    for (const auto role : {EntityType::Role::Key, EntityType::Role::LockedDoor}) {
        for (const auto& [piece, index] : listed) {
            const bool explains =
                role == EntityType::Role::Key
                    ? (piece->colour & found) == 0
                    : findings.report.problems[index].kind != ProblemKind::EntityInWall;
            if (piece->role == role && explains && !problems.contains(piece->colour))
                problems.insert(piece->colour, index);
        }
    }
    // Of several doors with no key, the one to point at is the one that is not itself cut off.
    for (const auto& [piece, index] : listed | std::views::reverse) {
        if (findings.report.problems[index].kind == ProblemKind::MissingKey)
            problems.insert(piece->colour, index);
    }
    return problems;
}

void findCauses(Findings& findings, EntityJudge& judge, const ListedPieces& listed)
{
    const QHash<Keys, int> ofColours = problemsOfColours(findings, listed, judge.keysFound());
    int firstInCycle = -1;
    for (const auto& [piece, index] : listed) {
        const ProblemKind kind = findings.report.problems[index].kind;
        int cause = -1;
        if (kind == ProblemKind::KeyCycle)
            cause = firstInCycle = firstInCycle < 0 ? index : firstInCycle;
        else if (kind == ProblemKind::MissingKey)
            cause = ofColours.value(piece->colour);
        else if (isUnreachable(kind))
            cause = judge.isLockedAway(*piece) ? ofColours.value(judge.colourBefore(*piece), -1)
                                               : areaProblemOf(findings, *piece);
        if (cause >= 0 && cause != index)
            findings.causes.insert(index, cause);
    }
}

/// Where a door is the cause, the problem is the door's, and the zones behind it only show it.
void markLockedZones(Report& report)
{
    for (std::size_t zone = 0; zone < report.zoneTroubles.size(); ++zone) {
        if (report.reach->reached()[zone] == 0 && report.reach->unlocked()[zone] != 0)
            report.zoneTroubles[zone] = Report::Trouble::OutOfReach;
    }
}

} // namespace

QString nameOfPiece(const Legend& legend, const Board::Piece& piece)
{
    const EntityType* type = legend.entityType(piece.type);
    return type ? displayName(type->name) : piece.type;
}

void findEntityProblems(Findings& findings)
{
    Report& report = findings.report;
    const QList<Board::Piece>& pieces = findings.board().pieces();
    const Board::Piece* start = findBy(pieces, &Board::Piece::role, EntityType::Role::Start);
    const bool lacksRoute = report.goal == Goal::Exit && !report.reachesExit;
    EntityJudge judge(findings);
    ListedPieces listed;
    for (const Board::Piece& piece : pieces) {
        std::optional<Problem> problem = judge.judge(piece);
        if (!problem)
            continue;
        problem->preventsGoal =
            lacksRoute && (&piece == start || piece.role == EntityType::Role::Exit);
        if (const int index = findings.add(std::move(*problem)); index >= 0)
            listed.append({&piece, index});
    }
    findCauses(findings, judge, listed);
    if (!listed.isEmpty())
        markLockedZones(report);
}

} // namespace mapwright
