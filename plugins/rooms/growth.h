#pragma once

#include "core/generate/generator.h"
#include "prefab_picker.h"
#include "rules.h"
#include "space.h"
#include <QHash>
#include <QSet>

namespace mapwright::rooms {

/// One attempt to attach something to a port: a room, or a corridor with rooms at its other
/// sockets.
struct Attempt {
    Port port;
    /// The pieces that were tried, including the one that did not fit.
    std::vector<Piece> pieces;
    Outcome outcome = Outcome::Kept;
    /// The last socket that the attempt tried to join something to.
    Socket failedSocket;
    bool isGivenUp = false;
};

/// When the prefabs that are below their minimum count are placed.
struct Schedule {
    /// The number of rooms from which those without a placement rule have priority.
    int dueAt = 0;
    /// The same for each prefab with a rule.
    QHash<const Entry*, int> ruledDueAt;
    /// Each round has its own random numbers.
    int round = 0;
};

/// Lays out one dungeon, one attempt at a time. It uses a copy of the generation's random number
/// generator, so two instances with the same arguments produce the same layout.
class Growth {
public:
    /// Places the main room, or throws GenerationError. A rerolled selection starts with a normal
    /// room instead, or stays empty if none fits.
    Growth(Generation& generation, const Catalogue& catalogue, Schedule schedule);

    bool isDone() const
    {
        return m_layout.roomCount >= m_count || m_layout.open.empty() || m_isStuck;
    }
    Attempt attempt();
    /// Joins each pair of unused ports that face each other with probability `chance`. A pair that
    /// would break a placement rule stays closed. Returns the number of joined pairs.
    int openLoops(Share chance);

    const Layout& layout() const { return m_layout; }
    const PrefabPicker& picker() const { return m_picker; }

private:
    void placeMainRoom(Generation& generation);
    Outcome tryPort(Attempt& attempt);
    /// Returns the prefabs with a rule that are due and still required. A farthest room waits for
    /// the others.
    PrefabPicker::Entries dueByRule() const;
    /// Places `entry` at a random port that its rule allows, directly or after a corridor.
    std::optional<Attempt> placeByRule(const Entry& entry);
    bool attachAfterAnyCorridor(const Entry& entry, Attempt& attempt, std::vector<Port>& opened);
    /// Works like attach(), but tries every fit.
    bool attachAnyhow(const Entry& entry, const Port& port, Attempt& attempt,
                      std::vector<Port>& opened);
    /// Returns the index of a random open port. It is one of the deepest if a rule needs more
    /// depth.
    std::size_t pickPort(const PrefabPicker::Entries& due);
    int depthAt(const Port& port) const { return m_layout.pieces[port.piece].depth + 1; }
    int maxDepth() const;
    /// Returns how many more rooms may be placed, apart from those that rules require.
    int freeRoomCount() const;
    /// Puts `entry` at `port`, and adds its other ports to `opened`. Returns false if it does not
    /// fit. The piece is added to `attempt` in both cases.
    bool attach(const Entry& entry, Fit fit, const Port& port, Attempt& attempt,
                std::vector<Port>& opened);
    void add(const Piece& piece, std::optional<int> usedSocket, std::vector<Port>& opened);
    void rollBackTo(std::size_t pieceCount);

    PrefabPicker::Entries joinable(Prefab::Role role, const Port& port) const;
    const Entry* chooseNext(const Port& port);
    const Entry* chooseRoom(const Port& port);
    const Entry* chooseRequired(const PrefabPicker::Entries& entries);
    Outcome whyNothingJoins(const Socket& socket) const;

    const Catalogue& m_catalogue;
    int m_count;
    int m_tries;
    Share m_corridorChance;
    Schedule m_schedule;
    Random m_random;
    PrefabPicker m_picker;
    Space m_space;
    Layout m_layout;
    /// The depth of the farthest room, once it is placed.
    std::optional<int> m_farthestDepth;
    /// The ports where a prefab with a rule has been found not to fit.
    QHash<const Entry*, QSet<QPoint>> m_triedByRule;
    /// True if only rooms that rules require are left to place, and they fit nowhere.
    bool m_isStuck = false;
};

} // namespace mapwright::rooms
