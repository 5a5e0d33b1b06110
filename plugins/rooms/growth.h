#pragma once

#include "core/generate/generator.h"
#include "prefab_picker.h"
#include "space.h"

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

/// Returns true if a selection is being rerolled. The dungeon then already has its main room and
/// its required prefabs.
inline bool isSelectionReroll(Generation& generation)
{
    return generation.fullBounds() != generation.cells().bounds();
}

/// Lays out one dungeon, one attempt at a time. It uses a copy of the generation's random number
/// generator, so two instances with the same arguments produce the same layout.
class Growth {
public:
    /// Places the main room, or throws GenerationError. A rerolled selection starts with a normal
    /// room instead, or stays empty if none fits. Once there are `dueAt` rooms, prefabs that are
    /// below their minimum count have priority.
    Growth(Generation& generation, const Catalogue& catalogue, int dueAt);

    bool isDone() const { return m_layout.roomCount >= m_count || m_layout.open.empty(); }
    Attempt attempt();
    /// Joins each pair of unused ports that face each other with probability `chance`. Returns the
    /// number of joined pairs.
    int openLoops(Share chance);

    const Layout& layout() const { return m_layout; }
    const PrefabPicker& picker() const { return m_picker; }

private:
    void placeMainRoom(Generation& generation);
    Outcome tryPort(Attempt& attempt);
    /// Puts `entry` at `port`, and adds its other ports to `opened`. Returns false if it does not
    /// fit. The piece is added to `attempt` in both cases.
    bool attach(const Entry& entry, const Port& port, Attempt& attempt, std::vector<Port>& opened);
    void add(const Piece& piece, std::optional<int> usedSocket, std::vector<Port>& opened);
    void rollBackTo(std::size_t pieceCount);

    PrefabPicker::Entries joinable(Prefab::Role role, const Socket& socket) const;
    const Entry* chooseNext(const Socket& socket);
    const Entry* chooseRoom(const Socket& socket);
    const Entry* chooseRequired(const PrefabPicker::Entries& entries);
    Outcome whyNothingJoins(const Socket& socket) const;

    const Catalogue& m_catalogue;
    int m_count;
    int m_tries;
    Share m_corridorChance;
    int m_dueAt;
    Random m_random;
    PrefabPicker m_picker;
    Space m_space;
    Layout m_layout;
};

} // namespace mapwright::rooms
