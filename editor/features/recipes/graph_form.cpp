#include "editor/features/recipes/graph_form.h"

#include "core/base/tr.h"
#include "core/edit/item_edits.h"
#include "core/prefabs/prefab_set.h"
#include "editor/ui/widgets/name_list.h"
#include <utility>

namespace mapwright {

namespace {

template <typename Part>
Binding<Part> selectedGraphParts(GraphDocument& document, QList<Part> RoomGraph::*parts,
                                 QList<int> RoomGraphParts::*indexes)
{
    return {
        [=, &document] {
            return (document.graph().*parts).value((document.selection().*indexes).value(0, -1));
        },
        [=, &document](const QString& label, const auto& change, int) {
            document.edit(label, [&](RoomGraph& graph, RoomGraphParts& selection) {
                for (const int index : std::as_const(selection.*indexes))
                    change((graph.*parts)[index]);
            });
        }};
}

} // namespace

Binding<RoomGraph::Room> selectedRooms(GraphDocument& document)
{
    return selectedGraphParts(document, &RoomGraph::rooms, &RoomGraphParts::rooms);
}

Binding<RoomGraph::Connection> selectedConnections(GraphDocument& document)
{
    return selectedGraphParts(document, &RoomGraph::connections, &RoomGraphParts::connections);
}

void setSelectedRoomRole(GraphDocument& document, RoomGraph::Role role)
{
    document.edit(Tr::tr("Set %1").arg(Tr::tr("Role")),
                  [role](RoomGraph& graph, RoomGraphParts& selection) {
                      if (!selection.rooms.isEmpty())
                          setRoomRole(graph, selection.rooms.first(), role);
                  });
}

void lockLike(RoomGraph::Connection& connection, const EntityType* door)
{
    const ItemRules rules = door ? door->itemRules() : ItemRules();
    connection.needs = rules.needs;
    connection.usesUp = rules.usesUp;
}

bool isGraphLock(const EntityType& type)
{
    return type.role == EntityType::Role::LockedDoor && type.itemRules().canBlock();
}

GraphForm::GraphForm(GraphDocument& document, const GraphArt& art, const Project& project,
                     const QList<Prefab>& prefabs)
    : m_document(document), m_art(art), m_prefabs(prefabs), m_projectItems(knownItems(project)),
      m_rooms(selectedRooms(document)), m_connections(selectedConnections(document))
{
    connect(&document, &GraphDocument::changed, this, &GraphForm::showSelection);
    showSelection();
}

void GraphForm::showSelection()
{
    const RoomGraphParts& selection = m_document.selection();
    const RoomGraph::Room room = m_rooms.read();
    const RoomGraph::Connection connection = m_connections.read();
    const RoomGraph& graph = m_document.graph();
    QVariantList structure{
        QVariant::fromValue(selection.rooms), QVariant::fromValue(selection.connections),
        room.prefab.isEmpty(), room.size.isValid(),
        !room.prefab.isEmpty() && !findPrefab(m_prefabs, room.prefab) ? room.prefab : QString()};
    if (!selection.connections.isEmpty())
        structure << graph.rooms[std::min(connection.from, connection.to)].name
                  << graph.rooms[std::max(connection.from, connection.to)].name
                  << (connection.isLocked() && !m_art.doorOf(connection));
    sync(structure, [&] {
        if (!selection.rooms.isEmpty())
            addRoomRows();
        else if (!selection.connections.isEmpty())
            addConnectionRows();
        else
            addNote(Tr::tr("Each box becomes one room, and each line a door or a corridor. "
                           "Where you put the boxes does not matter to the level.\n\nSelect a room "
                           "to give it a prefab or items. Select a connection to lock it."));
    });
}

QStringList GraphForm::knownItemNames() const
{
    QStringList items = m_projectItems + itemsIn(m_document.graph());
    items.sort(Qt::CaseInsensitive);
    items.removeDuplicates();
    return items;
}

void GraphForm::addRoomRows()
{
    using Room = RoomGraph::Room;
    const QList<int> selected = m_document.selection().rooms;
    addHeading(Tr::tr("%n room(s) selected", nullptr, int(selected.size())));
    if (selected.size() == 1) {
        add(controls::text(
            {Tr::tr("Name"), Tr::tr("Its room object has this in the property \"node\"."),
             [this] { return m_rooms.read().name; },
             [this, room = selected.first()](const QVariant& name, int) {
                 m_document.edit(Tr::tr("Rename room"), [&](RoomGraph& graph, RoomGraphParts&) {
                     renameRoom(graph, room, name.toString());
                 });
             }}));
        add(controls::choice(
            {Tr::tr("Role"),
             Tr::tr("With no roles given, the start and the exit go to two rooms far apart."),
             [this] { return int(m_rooms.read().role); },
             [this](const QVariant& role, int) {
                 setSelectedRoomRole(m_document, RoomGraph::Role(role.toInt()));
             }},
            numbered({Tr::tr("None"), Tr::tr("Start"), Tr::tr("Exit")})));
    }
    addRoomShapeRows();
    const auto items = [this] { return knownItemNames(); };
    add(nameListControl(
        m_rooms.field(Tr::tr("Items"), &Room::gives,
                      Tr::tr("The items that lie in the room. Any name is an item.")),
        items, Tr::tr("None")));
    add(nameListControl(
        m_rooms.field(Tr::tr("Levers"), &Room::toggles,
                      Tr::tr("The room gets a lever for each of these items. A gate is a "
                             "connection that needs one of them.")),
        [this] { return knownItemNames().filter(ItemRules::leverItem); }, Tr::tr("None")));
    add(nameListControl(
        m_rooms.field(
            Tr::tr("Entities"),
            [](const Room& room) { return splitItems(writeRoomEntities(room.entities)); },
            [](Room& room, const QVariant& names) {
                room.entities = parseRoomEntities(names.toStringList().join(u','));
            },
            Tr::tr("Entity types to place in the room. Write stairs:cellar to name one, so that a "
                   "link of the world can find it.")),
        [this] {
            QStringList keys;
            for (const EntityType& type : m_art.legend().entityTypes)
                keys.append(type.key);
            keys.sort(Qt::CaseInsensitive);
            return keys;
        },
        Tr::tr("None")));
}

void GraphForm::addRoomShapeRows()
{
    using Room = RoomGraph::Room;
    const Room first = m_rooms.read();
    QList<Choice> prefabs{{Tr::tr("Any that fits"), QString("")}};
    QStringList tags;
    for (const Prefab& prefab : m_prefabs) {
        if (prefab.role != Prefab::Role::Corridor || findPrefab(m_prefabs, first.prefab) == &prefab)
            prefabs.append({Tr::tr("%1 (%n socket(s))", nullptr, int(prefab.sockets.size()))
                                .arg(displayName(prefab.name)),
                            prefab.name});
        tags += prefab.tags;
    }
    if (!first.prefab.isEmpty() && !findPrefab(m_prefabs, first.prefab))
        prefabs.append({Tr::tr("%1 (missing)").arg(first.prefab), first.prefab});
    add(controls::choice(
        m_rooms.field(
            Tr::tr("Prefab"),
            [this](const Room& room) {
                const Prefab* prefab = findPrefab(m_prefabs, room.prefab);
                return prefab ? prefab->name : room.prefab;
            },
            [](Room& room, const QVariant& name) { room.prefab = name.toString(); },
            Tr::tr("It needs a socket for each connection. A room that no prefab fits is a plain "
                   "one.")),
        prefabs));
    if (!first.prefab.isEmpty())
        return;
    tags.sort(Qt::CaseInsensitive);
    tags.removeDuplicates();
    add(nameListControl(
        m_rooms.field(Tr::tr("Tags"), &Room::tags,
                      Tr::tr("The room is made of a prefab that has all these tags, or else it is "
                             "a plain one.")),
        [tags] { return tags; }, Tr::tr("None")));
    add(controls::flag(m_rooms.field(
        Tr::tr("Plain room"), [](const Room& room) { return room.size.isValid(); },
        [](Room& room, const QVariant& isPlain) {
            room.size = isPlain.toBool() ? QSize(9, 7) : QSize();
        },
        Tr::tr("An empty room of a size that you choose, instead of a prefab"))));
    if (!first.size.isValid())
        return;
    add(controls::size(m_rooms.field(
                           Tr::tr("Size"), [](const Room& room) { return room.size; },
                           [](Room& room, const QVariant& size) {
                               room.size = size.toSize().expandedTo(
                                   {RoomGraph::minRoomSide, RoomGraph::minRoomSide});
                           },
                           Tr::tr("The least width and height of its floor, in cells")),
                       RoomGraph::maxRoomSide));
}

void GraphForm::addWayRow(int index)
{
    using Connection = RoomGraph::Connection;
    const RoomGraph& graph = m_document.graph();
    const int low = std::min(graph.connections[index].from, graph.connections[index].to);
    const int high = graph.connections[index].otherEnd(low);
    const auto arrow = [&](int from, int to) {
        return QString("%1 → %2").arg(graph.rooms[from].name, graph.rooms[to].name);
    };
    add(controls::choice(
        m_connections.field(
            Tr::tr("Direction"), [](const Connection& way) { return way.isOneWay ? way.from : -1; },
            [](Connection& way, const QVariant& from) {
                way.isOneWay = from.toInt() >= 0;
                if (from.toInt() == way.to)
                    std::swap(way.from, way.to);
            },
            Tr::tr("A one-way connection cannot be walked back.")),
        {{Tr::tr("Both ways"), -1}, {arrow(low, high), low}, {arrow(high, low), high}}));
}

void GraphForm::addConnectionRows()
{
    using Connection = RoomGraph::Connection;
    const QList<int> selected = m_document.selection().connections;
    addHeading(Tr::tr("%n connection(s) selected", nullptr, int(selected.size())));
    if (selected.size() == 1)
        addWayRow(selected.first());

    // No entity type has a key with a line break.
    const QString other = "\n";
    QList<Choice> locks{{Tr::tr("None"), QString("")}};
    for (const EntityType& type : m_art.legend().entityTypes) {
        if (isGraphLock(type))
            locks.append({displayName(type.name), type.key, m_art.ofType(&type)});
    }
    if (m_connections.read().isLocked() && !m_art.doorOf(m_connections.read()))
        locks.append({Tr::tr("The items below"), other});
    add(controls::choice(m_connections.field(
                             Tr::tr("Lock"),
                             [this, other](const Connection& way) {
                                 if (const EntityType* door = m_art.doorOf(way))
                                     return door->key;
                                 return way.isLocked() ? other : QString("");
                             },
                             [this](Connection& way, const QVariant& key) {
                                 lockLike(way, m_art.legend().entityType(key.toString()));
                             },
                             Tr::tr("Choose a door, or name any items below.")),
                         locks));
    const auto items = [this] { return knownItemNames(); };
    add(nameListControl(
        m_connections.field(
            Tr::tr("Needs"), &Connection::needs,
            Tr::tr("It blocks unless the player holds these items. Put ! before an item that must "
                   "not be held.")),
        items, Tr::tr("Nothing")));
    add(nameListControl(
        m_connections.field(
            Tr::tr("Uses up"), &Connection::usesUp,
            Tr::tr("The first step onto it uses up these items, and then it stays open. Without "
                   "them, it blocks.")),
        items, Tr::tr("Nothing")));
}

} // namespace mapwright
