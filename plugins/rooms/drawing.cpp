#include "drawing.h"

#include "core/generate/toolkit/level_queries.h"
#include "rules.h"
#include <algorithm>
#include <utility>

namespace mapwright::rooms {

namespace {

bool hasExit(const Legend& legend, const Prefab& prefab)
{
    return std::ranges::any_of(prefab.entities, [&](const MapObject& entity) {
        return legend.roleOf(entity.type) == EntityType::Role::Exit;
    });
}

/// Returns, for each room's piece, the pieces of the rooms that a doorway or a corridor joins it
/// to.
std::vector<QList<int>> neighboursOf(const Layout& layout)
{
    std::vector<QList<int>> joined(layout.pieces.size());
    for (const auto& [from, to] : layout.joins) {
        joined[from.piece].append(to.piece);
        joined[to.piece].append(from.piece);
    }
    std::vector<QList<int>> neighbours(joined.size());
    for (int room = 0; room < std::ssize(joined); ++room) {
        for (const int next : std::as_const(joined[room]))
            neighbours[room] += layout.pieces[next].isRoom() ? QList{next} : joined[next];
        neighbours[room].removeAll(room);
        std::ranges::sort(neighbours[room]);
    }
    return neighbours;
}

} // namespace

Drawing::Drawing(Generation& generation, const Catalogue& catalogue)
    : m_generation(generation), m_painter(generation)
{
    const auto has = [&](const auto& isWanted) {
        return std::ranges::any_of(catalogue,
                                   [&](const Entry& entry) { return isWanted(*entry.prefab); });
    };
    m_isExitInFarthest = has([](const Prefab& prefab) { return prefab.rule.isFarthest; }) &&
                         has([&](const Prefab& prefab) {
                             return prefab.maxCount != 0 && hasExit(generation.legend(), prefab);
                         });
}

QRect Drawing::drawNewParts(const Layout& layout)
{
    QRect touched;
    for (; m_piecesDrawn < layout.pieces.size(); ++m_piecesDrawn) {
        const Piece& piece = layout.pieces[m_piecesDrawn];
        const Prefab& prefab = piece.pose->prefab;
        m_painter.drawCells(*piece.pose, piece.origin);
        m_painter.addContent(*piece.pose, piece.origin,
                             {.start = prefab.role == Prefab::Role::Main,
                              .exit = m_isExitInFarthest ? prefab.rule.isFarthest
                                                         : hasExit(m_generation.legend(), prefab)});
        touched |= piece.bounds();
    }
    for (; m_joinsDrawn < layout.joins.size(); ++m_joinsDrawn) {
        const auto& [from, to] = layout.joins[m_joinsDrawn];
        // A doorway is two cells deep and has one door, in a room's wall.
        const bool isDoorAhead = layout.pieces[to.piece].isRoom();
        m_painter.fill(from.socket.cells(), isDoorAhead ? m_painter.floor() : m_painter.door());
        m_painter.fill(to.socket.cells(), isDoorAhead ? m_painter.door() : m_painter.floor());
        touched |= from.socket.cells() | to.socket.cells();
    }
    return touched;
}

void Drawing::addRoomObjects(const Layout& layout)
{
    const std::vector<int> depths = depthsOf(layout);
    const std::vector<QList<int>> neighbours = neighboursOf(layout);
    QStringList nodes;
    for (int number = 0; const Piece& piece : layout.pieces)
        nodes.append(QString::number(number += int(piece.isRoom())));
    for (int index = 0; index < nodes.size(); ++index) {
        const Piece& piece = layout.pieces[index];
        if (!piece.isRoom())
            continue;
        MapObject room = PrefabPainter::roomObject(*piece.pose, piece.origin, depths[index]);
        QStringList connections;
        for (const int next : neighbours[index])
            connections.append(nodes[next]);
        room.properties +=
            {{roomNodeProperty, Property::Type::String, nodes[index]},
             {roomConnectionsProperty, Property::Type::String, connections.join(u',')}};
        if (piece.entry->prefab->rule.isFarthest)
            room.properties.append({farthestRoomProperty, Property::Type::Bool, true});
        m_generation.addObject(room);
    }
}

} // namespace mapwright::rooms
