#pragma once

#include "core/generate/toolkit/prefab_passage.h"
#include "core/generate/toolkit/room_graph.h"
#include "task.h"
#include <array>
#include <deque>

namespace mapwright::graph {

/// Returns, for each terrain id, whether a character could ever cross it.
std::array<bool, 256> crossableTable(const Legend& legend);

/// The prefabs, each framed by a rectangle that has its doors on the rim.
class Catalogue {
public:
    struct Entry {
        Prefab prefab;
        Design design;
        /// The cells between the prefab and its frame. There is one if its floor reaches its edge.
        int margin = 0;
        int doors = 0;
        /// The cells on which entities can be added.
        int freeCells = 0;
        /// False if the character cannot get to all of it.
        bool isWalkable = true;
        /// False if its contents would change the way through the level. Then it is used only if a
        /// room asks for it, by name or by tag.
        bool isHarmless = true;
        bool hasExit = false;
    };

    /// What the graph says of a room, besides its own attributes.
    struct Place {
        int doors = 0;
        int depth = 0;
        bool isFirst = false;
        bool isLast = false;
    };

    Catalogue(const QList<Prefab>& prefabs, const Legend& legend, int width);
    Q_DISABLE_COPY_MOVE(Catalogue)
    ~Catalogue() = default;

    const Entry& entryOf(const Design& design) const { return m_entries[design.index]; }
    /// Returns the prefabs that are meant for the last room of a level, by their rule or the tag.
    QStringList finalRooms(const QString& tag) const;
    /// Returns what may be used for each room.
    std::vector<RoomNeeds> needsOf(const RoomGraph& graph, const std::vector<Place>& places) const;

private:
    std::vector<const Design*> designsFor(const RoomGraph::Room& room, const Place& place,
                                          const std::vector<bool>& isReserved) const;
    bool isAskedFor(const Entry& entry, const RoomGraph::Room& room) const;

    QList<Prefab> m_prefabs;
    int m_width;
    /// Shapes point into it.
    std::deque<Entry> m_entries;
};

} // namespace mapwright::graph
