#pragma once

#include "core/base/error.h"
#include "core/generate/toolkit/room_graph.h"
#include "core/model/movement.h"
#include "core/model/prefab.h"

namespace mapwright {

struct RoomGraphProblem {
    /// A sentence that names the rooms.
    QString message;
    /// The indexes of the rooms and connections to blame.
    QList<int> rooms;
    QList<int> connections;
    /// If false, the graph can be laid out, but the player may not get through it.
    bool preventsLayout = true;
};

/// Returns what is wrong with a graph, starting with what prevents a layout. It is fast enough to
/// call after each edit.
MAPWRIGHT_EXPORT QList<RoomGraphProblem> findRoomGraphProblems(const RoomGraph& graph,
                                                               const Legend& legend,
                                                               const QList<Prefab>& prefabs,
                                                               const Movement& movement = {});

/// Returns the prefab with that name or translated name, in any letter case, or null.
MAPWRIGHT_EXPORT const Prefab* prefabNamed(const QList<Prefab>& prefabs, const QString& name);

/// A failure that some rooms of a graph are to blame for. runRecipe() passes it on with its type.
class MAPWRIGHT_EXPORT RoomGraphError : public GenerationError {
public:
    RoomGraphError(const QString& message, QStringList rooms)
        : GenerationError(message), m_rooms(std::move(rooms))
    {
    }

    /// Returns the names of the rooms.
    const QStringList& rooms() const { return m_rooms; }

private:
    QStringList m_rooms;
};

} // namespace mapwright
