#pragma once

#include "core/generate/generator.h"
#include "prefab_picker.h"
#include "space.h"

namespace mapwright::rooms {

/// One try at one port: a room, or a corridor with rooms at its other sockets.
struct Attempt {
    Port port;
    /// As far as it got.
    std::vector<Piece> pieces;
    Outcome outcome = Outcome::Kept;
    /// The last socket that it tried to join something to.
    Socket failedPrefab;
    bool isGivenUp = false;
};

/// Whether a selection is being rerolled, so that the dungeon has its main room and the prefabs
/// that it must have already.
inline bool isPartOfMore(Generation& generation)
{
    return generation.fullBounds() != generation.cells().bounds();
}

/// Lays out one dungeon, attempt by attempt. It works with a copy of the generation's random
/// numbers, so two with the same arguments do the same.
class Growth {
public:
    /// From `dueAt` rooms on, prefabs that are short of their least count go before all others.
    /// Places the main room, or throws GenerationError. A part of a dungeon begins with any room
    /// instead, or with none if none fits.
    Growth(Generation& generation, const Catalogue& catalogue, int dueAt);

    bool isDone() const { return m_layout.roomCount >= m_count || m_layout.open.empty(); }
    Attempt attempt();
    /// Joins unused ports that face each other, each pair by chance. Returns how many it joined.
    int openLoops(Share chance);

    const Layout& layout() const { return m_layout; }
    const PrefabPicker& picker() const { return m_picker; }

private:
    void placeMainRoom(Generation& generation);
    Outcome tryPort(Attempt& attempt);
    /// Puts `entry` at `port`, and adds its other ports to `opened`. Returns false if it does not
    /// fit; `attempt` has the piece even so.
    bool attach(const Entry& entry, const Port& port, Attempt& attempt, std::vector<Port>& opened);
    void add(const Piece& piece, std::optional<int> usedSocket, std::vector<Port>& opened);
    void takeBackTo(std::size_t pieceCount);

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
