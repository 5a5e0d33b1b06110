#pragma once

#include "core/generate/room_graph_edits.h"
#include "core/model/project.h"
#include <QHash>
#include <QIcon>
#include <QPainter>
#include <QPalette>

namespace mapwright {

/// The level's sprites for what rooms and connections hold.
class GraphArt {
public:
    GraphArt(const Project& project, const Level& level);

    const Legend& legend() const { return m_legend; }
    QIcon ofType(const EntityType* type) const { return type ? m_icons.value(type->key) : QIcon(); }
    /// Returns the sprites of the room's items, levers and entities.
    QList<QIcon> ofRoom(const RoomGraph::Room& room) const;
    /// Returns the type of door that has exactly the connection's rules, or null.
    const EntityType* doorOf(const RoomGraph::Connection& connection) const;

private:
    Legend m_legend;
    QHash<QString, QIcon> m_icons;
};

/// The parts of a graph that are drawn differently.
struct GraphMarks {
    RoomGraphParts selected;
    RoomGraphParts hovered;
    RoomGraphParts errors;
    RoomGraphParts warnings;
};

/// Draws the graph in scene coordinates.
void paintGraph(QPainter& painter, const QPalette& palette, const RoomGraph& graph,
                const GraphArt& art, const GraphMarks& marks);
/// Returns a picture with a dot for each room.
QPixmap graphThumbnail(const RoomGraph& graph, const QPalette& palette, QSize size);

} // namespace mapwright
