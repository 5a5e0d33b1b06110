#pragma once

#include "core/movement/flight.h"

#include <QHash>
#include <bitset>

namespace mapwright {

/// Finds out whether the character can live on after it has passed a Watched position.
///
/// Most such positions need no search, because a character that lets go of all keys there lands.
/// The others are *risky*. A Marked position is never risky, as each flight ends where it enters
/// one.
class FallProbe {
public:
    using EdgeTest = std::function<bool(QPoint position, int side)>;

    /// The poses of a flight's node that lie in a risky position.
    struct Pass {
        PoseRange poses;
        int node = 0;
    };

    /// What can follow from some poses.
    struct Fate {
        /// Bit n is set if the character can land by the moves with items that are in the
        /// ExtraMoveBits n.
        std::bitset<8> landings;
        /// True if it can get to a Marked position or an open edge, where the items and the world
        /// decide the rest.
        bool goesOn = false;
    };

    /// `arcs` must outlive this object. `passage` and `extraMoves` are as for a Flight.
    FallProbe(const SideTerrain& terrain, const JumpArcs& arcs, quint8 extraMoves,
              Flight::PassageTest passage = {}, EdgeTest isOpenEdge = {});
    Q_DISABLE_COPY_MOVE(FallProbe)
    ~FallProbe() = default;

    bool isRisky(QPoint position) const;
    /// Returns every way in which the last run of a flight is in a risky position, by position.
    std::vector<std::vector<Pass>> passesOf(const Flight& flight) const;
    Fate fateOf(const PoseRange& poses);

private:
    bool leavesByOpenEdge(const PoseRange& range, int side) const;

    const JumpArcs& m_arcs;
    quint8 m_extraMoves;
    EdgeTest m_isOpenEdge;
    /// The columns of the risky positions of each row. The next two members are set only if there
    /// is any.
    std::vector<std::vector<int>> m_riskyColumns;
    /// A copy in which nothing is Watched, so that a flight pauses only in a long fall.
    std::optional<SideTerrain> m_terrain;
    std::optional<Flight> m_flight;
    /// By the row and the first `x` of the poses.
    QHash<QPoint, std::vector<std::pair<PoseRange, Fate>>> m_fates;
};

} // namespace mapwright
