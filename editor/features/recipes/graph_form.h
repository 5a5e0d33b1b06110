#pragma once

#include "editor/features/recipes/graph_document.h"
#include "editor/features/recipes/graph_painter.h"
#include "editor/ui/widgets/form.h"

namespace mapwright {

/// The settings of the selected rooms or connections.
class GraphForm : public Form {
public:
    /// `prefabs` are those of the step. The arguments must outlive the form.
    GraphForm(GraphDocument& document, const GraphArt& art, const Project& project,
              const QList<Prefab>& prefabs);

private:
    void showSelection();
    void addRoomRows();
    void addRoomShapeRows();
    void addConnectionRows();
    void addWayRow(int index);
    QStringList knownItemNames() const;

    GraphDocument& m_document;
    const GraphArt& m_art;
    const QList<Prefab>& m_prefabs;
    QStringList m_projectItems;
    Binding<RoomGraph::Room> m_rooms;
    Binding<RoomGraph::Connection> m_connections;
};

/// Returns a binding that reads the first selected room or connection, and writes to all of them.
Binding<RoomGraph::Room> selectedRooms(GraphDocument& document);
Binding<RoomGraph::Connection> selectedConnections(GraphDocument& document);
/// Gives the first selected room a role.
void setSelectedRoomRole(GraphDocument& document, RoomGraph::Role role);
/// Makes the connection need and use up what that type of door does, or nothing if it is null.
void lockLike(RoomGraph::Connection& connection, const EntityType* door);
/// Returns true if the type is a door that a connection can be locked like.
bool isGraphLock(const EntityType& type);

} // namespace mapwright
