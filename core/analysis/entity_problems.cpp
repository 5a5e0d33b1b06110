#include "core/analysis/findings.h"
#include "core/tr.h"

namespace mapwright {

namespace {

class EntityJudge {
public:
    explicit EntityJudge(const Findings& findings)
        : m_findings(findings), m_board(findings.board()), m_reach(findings.report.reach.get())
    {
        for (const Board::Piece& key : m_board.piecesWith(EntityType::Role::Key))
            m_placed |= key.colour;
        if (m_reach)
            classifyKeys();
    }

    /// With no message if all is well.
    Problem judge(const Board::Piece& piece)
    {
        using enum EntityType::Role;
        const auto error = [&](const char* kind, const QString& message) {
            return Problem{kind, Problem::Severity::Error,
                           message.arg(nameOfPiece(m_findings.legend, piece)), piece.cell};
        };
        if (!m_board.has(piece.cell, Board::Floor))
            return error("entity_in_wall", Tr::tr("%1 stands where nobody can walk."));
        if (!m_reach || m_reach->touches(m_reach->reached(), piece.cell))
            return {};

        const char* unreachable = piece.role == Exit ? "unreachable_exit" : "unreachable_entity";
        if (!m_board.dropOn(piece.cell))
            return error(unreachable, Tr::tr("%1 is in a spot too narrow for the character."));
        if (!m_reach->touches(m_reach->unlocked(), piece.cell))
            return error(unreachable, Tr::tr("%1 cannot be reached from the start."));
        if (piece.role == LockedDoor && (piece.colour & m_placed) == 0)
            return error("missing_key", Tr::tr("%1 has no key anywhere in the level."));
        if (piece.role == Key && (piece.colour & m_lockedAway) != 0) {
            if (!isReachedWith(allKeys & ~piece.colour, piece.cell))
                return error("key_behind_door", Tr::tr("%1 is behind its own door."));
            if (!isReachedWith(allKeys & ~m_inCycle, piece.cell))
                return error("key_cycle", Tr::tr("%1 is among keys that lock each other in."));
        }
        return error(unreachable, Tr::tr("%1 needs a key that cannot be fetched first."));
    }

private:
    void classifyKeys()
    {
        const Keys found = m_reach->keysFound();
        for (const Board::Piece& key : m_board.piecesWith(EntityType::Role::Key)) {
            if ((key.colour & m_board.doorColours() & ~found) == 0 ||
                !m_reach->touches(m_reach->unlocked(), key.cell))
                continue;
            m_lockedAway |= key.colour;
            if (isReachedWith(allKeys & ~key.colour, key.cell))
                m_inCycle |= key.colour;
        }
    }

    bool isReachedWith(Keys given, QPoint cell)
    {
        if (m_explored[given].empty())
            m_explored[given] = m_reach->explore(given);
        return m_reach->touches(m_explored[given], cell);
    }

    const Findings& m_findings;
    const Board& m_board;
    const Reach* m_reach;
    Keys m_placed = 0;
    /// The colours whose keys only doors keep from the character, and among them those that a door
    /// of another colour does.
    Keys m_lockedAway = 0;
    Keys m_inCycle = 0;
    std::array<Reach::States, keySetCount> m_explored;
};

} // namespace

QString nameOfPiece(const Legend& legend, const Board::Piece& piece)
{
    const EntityType* type = legend.entityType(piece.type);
    return type ? displayName(type->name) : piece.type;
}

void findEntityProblems(const Findings& findings)
{
    EntityJudge judge(findings);
    QList<Problem> problems;
    for (const Board::Piece& piece : findings.board().pieces()) {
        if (Problem problem = judge.judge(piece); !problem.kind.isEmpty())
            problems.append(std::move(problem));
    }
    // Causes come before what follows from them.
    std::ranges::stable_partition(
        problems, [](const Problem& problem) { return !problem.kind.startsWith("unreachable"); });
    for (const Problem& problem : std::as_const(problems))
        findings.add(problem);
}

} // namespace mapwright
