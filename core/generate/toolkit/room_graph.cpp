#include "core/generate/toolkit/room_graph.h"

#include "core/base/error.h"
#include "core/base/text_list.h"
#include "core/base/tr.h"
#include "core/generate/toolkit/dot_language.h"
#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace mapwright {

namespace {

RoomGraph::Role roomRoleIn(const DotGraph::Value& value)
{
    const QString role = value.text.trimmed().toLower();
    if (role == "start")
        return RoomGraph::Role::Start;
    if (role == "exit")
        return RoomGraph::Role::Exit;
    if (!role.isEmpty() && role != "none")
        throwAtDotLine(
            value.line,
            Tr::tr("role must be start or exit, not \"%1\". Use tag for other kinds of room.")
                .arg(value.text));
    return RoomGraph::Role::None;
}

QSize roomSizeIn(const DotGraph::Value& value)
{
    if (value.text.trimmed().isEmpty())
        return {};
    static const QRegularExpression separator("[xX×,]");
    const QStringList sides = value.text.split(separator);
    const QSize size(sides.first().toInt(), sides.last().toInt());
    if (sides.size() > 2 || std::min(size.width(), size.height()) < RoomGraph::minRoomSide ||
        std::max(size.width(), size.height()) > RoomGraph::maxRoomSide)
        throwAtDotLine(value.line,
                       Tr::tr("size must be like \"9x7\", with sides from %1 to %2, not \"%3\"")
                           .arg(RoomGraph::minRoomSide)
                           .arg(RoomGraph::maxRoomSide)
                           .arg(value.text));
    return size;
}

std::optional<QPointF> roomPosIn(QString text)
{
    const QStringList parts = text.remove(u'!').split(u',');
    bool hasX = false;
    bool hasY = false;
    const QPointF pos(parts.value(0).toDouble(&hasX), parts.value(1).toDouble(&hasY));
    const bool isValid = hasX && hasY && std::isfinite(pos.x()) && std::isfinite(pos.y());
    return isValid ? std::optional(pos) : std::nullopt;
}

RoomGraph::Room roomOfNode(const DotGraph::Node& node)
{
    const auto text = [&](const char* key) { return node.attributes.value(key).text; };
    return {.name = node.name,
            .role = roomRoleIn(node.attributes.value("role")),
            .tags = splitList(text("tag")) + splitList(text("tags")),
            .prefab = text("prefab").trimmed(),
            .gives = splitList(text("gives")),
            .toggles = splitList(text("toggles")),
            .entities = parseRoomEntities(text("entities")),
            .size = roomSizeIn(node.attributes.value("size")),
            .pos = roomPosIn(text("pos"))};
}

RoomGraph::Connection connectionOfEdge(const DotGraph::Edge& edge, bool isDirected)
{
    const QString direction = edge.attributes.value("dir").text.toLower();
    const bool isBack = direction == "back";
    return {.from = isBack ? edge.to : edge.from,
            .to = isBack ? edge.from : edge.to,
            .isOneWay = isBack || direction == "forward" ||
                        (isDirected && direction != "both" && direction != "none"),
            .needs = splitList(edge.attributes.value("needs").text),
            .usesUp = splitList(edge.attributes.value("uses_up").text)};
}

/// A default is copied to each room, so a short text could ask for any amount of memory.
void requireShortAttributes(const DotGraph& graph)
{
    constexpr int maxCharacters = 1'000'000;

    qsizetype characters = 0;
    const auto count = [&](const DotGraph::Attributes& attributes, const QStringList& keys) {
        for (const QString& key : keys) {
            const DotGraph::Value value = attributes.value(key);
            characters += value.text.size();
            if (characters > maxCharacters)
                throwAtDotLine(value.line, Tr::tr("the attributes of all rooms and connections can "
                                                  "have at most %1 characters")
                                               .arg(maxCharacters));
        }
    };
    for (const DotGraph::Node& node : graph.nodes)
        count(node.attributes,
              {"role", "tag", "tags", "prefab", "gives", "toggles", "entities", "size", "pos"});
    for (const DotGraph::Edge& edge : graph.edges)
        count(edge.attributes, {"dir", "needs", "uses_up"});
}

/// Returns the attributes that have a value, in brackets.
QString dotAttributes(const QList<std::pair<const char*, QString>>& attributes)
{
    QStringList parts;
    for (const auto& [key, value] : attributes) {
        if (!value.isEmpty())
            parts.append(QString(key) + u'=' + dotWord(value));
    }
    return parts.isEmpty() ? QString() : " [" + parts.join(", ") + u']';
}

QString dotAttributes(const RoomGraph::Room& room)
{
    const auto number = [](double value) {
        return QString::number(value, 'f', QLocale::FloatingPointShortest);
    };
    static const QStringList roles{"", "start", "exit"};
    return dotAttributes(
        {{"role", roles[int(room.role)]},
         {"tag", room.tags.join(u',')},
         {"prefab", room.prefab},
         {"gives", room.gives.join(u',')},
         {"toggles", room.toggles.join(u',')},
         {"entities", writeRoomEntities(room.entities)},
         {"size", room.size.isValid()
                      ? QString("%1x%2").arg(room.size.width()).arg(room.size.height())
                      : QString()},
         {"pos", room.pos ? number(room.pos->x()) + u',' + number(room.pos->y()) : QString()}});
}

} // namespace

int RoomGraph::indexOf(const QString& name) const
{
    const auto found = std::ranges::find(rooms, name, &Room::name);
    return found == rooms.end() ? -1 : int(found - rooms.begin());
}

int RoomGraph::degreeOf(int room) const
{
    return int(std::ranges::count(connections, room, &Connection::from) +
               std::ranges::count(connections, room, &Connection::to));
}

RoomGraph parseRoomGraph(const QString& text)
{
    const DotGraph dot = parseDot(text, RoomGraph::maxRooms, RoomGraph::maxConnections);
    requireShortAttributes(dot);
    RoomGraph graph;
    for (const DotGraph::Node& node : dot.nodes)
        graph.rooms.append(roomOfNode(node));
    for (const DotGraph::Edge& edge : dot.edges) {
        const RoomGraph::Connection connection = connectionOfEdge(edge, dot.isDirected);
        RoomGraph::Connection reverse = connection;
        std::swap(reverse.from, reverse.to);
        const qsizetype earlier =
            dot.isDirected && connection.isOneWay ? graph.connections.indexOf(reverse) : -1;
        if (earlier >= 0)
            graph.connections[earlier].isOneWay = false;
        else
            graph.connections.append(connection);
    }
    return graph;
}

QString writeRoomGraph(const RoomGraph& graph)
{
    QString text = "graph {\n";
    for (const RoomGraph::Room& room : graph.rooms)
        text += "  " + dotWord(room.name) + dotAttributes(room) + ";\n";
    for (const RoomGraph::Connection& connection : graph.connections) {
        text += "  " + dotWord(graph.rooms[connection.from].name) + " -- " +
                dotWord(graph.rooms[connection.to].name) +
                dotAttributes({{"dir", connection.isOneWay ? "forward" : ""},
                               {"needs", connection.needs.join(u',')},
                               {"uses_up", connection.usesUp.join(u',')}}) +
                ";\n";
    }
    return text + u'}';
}

QList<RoomGraph::Entity> parseRoomEntities(const QString& text)
{
    QList<RoomGraph::Entity> entities;
    for (const QString& entry : splitList(text))
        entities.append({entry.section(u':', 0, 0).trimmed(), entry.section(u':', 1).trimmed()});
    return entities;
}

QString writeRoomEntities(const QList<RoomGraph::Entity>& entities)
{
    QStringList entries;
    for (const auto& [type, name] : entities)
        entries.append(name.isEmpty() ? type : type + u':' + name);
    return entries.join(", ");
}

} // namespace mapwright
