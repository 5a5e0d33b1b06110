#pragma once

#include "core/movement/side_terrain.h"

#include <functional>

namespace mapwright {

/// All that decides where a character in side view goes next.
struct Pose {
    int x = 0;
    /// The row of its position. During a phase, this is the row on which the phase ends.
    int row = 0;
    Phase phase;
    /// The ticks that are left of the phase.
    int ticks = 0;
    /// The ExtraMoveBits of the moves that it has made since it last landed.
    quint8 spent = 0;

    QPoint position() const { return {SideTerrain::columnOf(x), row}; }
    bool operator==(const Pose&) const = default;
};

/// Returns the pose of a character that is put on a position.
inline Pose restingPose(const SideTerrain& terrain, QPoint position)
{
    return {SideTerrain::middleOf(position.x()),
            position.y(),
            {terrain.isFoothold(position) ? Phase::Stand : Phase::Hang}};
}

/// The poses that differ from `pose` only in an `x` of up to `lastX`.
struct PoseRange {
    Pose pose;
    int lastX = 0;

    /// Returns the poses in the middle of the footholds from `first` to the column `last`.
    static PoseRange standing(QPoint first, int last)
    {
        return {{first.x() * unitsPerCell + SideTerrain::overhang, first.y()},
                (last + 1) * unitsPerCell - 1 - SideTerrain::overhang};
    }
    PoseRange between(int first, int last) const
    {
        return {{first, pose.row, pose.phase, pose.ticks, pose.spent}, last};
    }
    int nearest(int x) const { return std::clamp(x, pose.x, lastX); }
    bool operator==(const PoseRange&) const = default;
};

/// Finds all that any key presses can lead to, up to the next landing. It follows whole ranges of
/// poses, so its cost does not depend on how finely the player can steer. The rules are those of
/// Platformer::tick(), and a property test keeps the two equal.
///
/// One object can run many times, but only on one thread.
class Flight {
public:
    /// What becomes of a move into or out of a Marked position.
    enum class Passage { Refused, Free, Stops };
    using PassageTest = std::function<Passage(QPoint from, QPoint to)>;

    /// Poses that the search has reached.
    struct Node {
        PoseRange range;
        /// The ExtraMoveBits of the moves on the way here.
        quint8 used = 0;
        int parent = -1;
        /// How far the character may have moved sideways since the parent.
        int reach = 0;
    };

    /// A node from which the search does not go on.
    struct Outcome {
        enum Kind : quint8 {
            /// The character stands. See SideTerrain::footholdAt().
            Lands,
            /// It has come from the position `from`, by a move that Stops.
            Enters,
            /// It is at a place from which a new search should go on. Only with a PassageTest.
            Pauses,
            /// It is about to leave over the edge `side`.
            Leaves,
        };

        Kind kind = Lands;
        int node = 0;
        QPoint from;
        int side = 0;
    };

    /// The terrain and the arcs must outlive this object. `passage` is needed if the terrain has
    /// Marked or Watched positions.
    MAPWRIGHT_EXPORT Flight(const SideTerrain& terrain, const JumpArcs& arcs,
                            PassageTest passage = {});

    /// Searches from `source`, with those of the arcs' extra moves that are in `extraMoves`. The
    /// poses must lie in one Marked position, or in none.
    MAPWRIGHT_EXPORT void run(const PoseRange& source, quint8 extraMoves = 0xff);

    /// Returns the outcomes, those with fewer extra moves first.
    const std::vector<Outcome>& outcomes() const { return m_outcomes; }
    /// Returns all nodes. The first is the source, with all that the character can walk to there.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// Returns true if the character can touch something deadly, without a move that needs an item.
    bool canDie() const { return m_canDie; }
    /// Returns the Watched positions that were passed, some perhaps twice.
    const std::vector<QPoint>& passed() const { return m_passed; }

    /// Returns the `x` of the source from which the character gets to `x` of a node.
    MAPWRIGHT_EXPORT int takeOffFor(int node, int x) const;
    /// Returns a pose of the source, and the pose after each tick up to `x` of the node.
    MAPWRIGHT_EXPORT std::vector<Pose> pathTo(int node, int x) const;

private:
    // These are not exported, so that the compiler may inline them.
    int addNode(int parent, const PoseRange& range, int reach = 0, quint8 move = 0);
    void enqueue(int parent, const PoseRange& range, int reach = 0, quint8 move = 0);
    void enqueueNew(Node node, int older, int subset);
    std::size_t keyOf(const Pose& pose, int used) const;
    void cross(int parent, QPoint from, const PoseRange& range, int reach, quint8 move = 0);
    void meet(quint8 bits, quint8 used);
    template <typename Test, typename Visit>
    void forEachRun(const PoseRange& range, int row, quint8 mask, const Test& test,
                    const Visit& visit) const;

    void stand();
    int walk(int x, int direction);
    void steer(int index);
    int drift(int index, int direction, int units);
    void decide(int index);
    PoseRange slip(int index);
    bool watch(int index);
    void leaveSideways(int index);
    void fly(int index, const PoseRange& range);
    void begin(int index, const PoseRange& range, Phase phase, quint8 move = 0);
    void changeRow(int index, const PoseRange& range, quint8 move);
    void land(int parent, PoseRange range, int reach);

    const SideTerrain& m_terrain;
    const JumpArcs& m_arcs;
    PassageTest m_passage;
    quint8 m_extraMoves = 0;
    std::vector<Node> m_nodes;
    /// The nodes to expand, by their `used`.
    std::array<std::vector<int>, 8> m_queues;
    /// The nodes at the end of a phase, as linked lists by keyOf().
    std::vector<int> m_newest;
    std::vector<int> m_older;
    std::vector<Outcome> m_outcomes;
    std::vector<QPoint> m_passed;
    bool m_canDie = false;
};

} // namespace mapwright
