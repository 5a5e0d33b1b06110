#include "editor/features/recipes/graph_menu.h"

#include "core/base/tr.h"
#include "editor/features/recipes/graph_form.h"
#include "editor/ui/widgets/basics.h"
#include <utility>

namespace mapwright {

namespace {

void addGraphRoomActions(QMenu& menu, GraphDocument& document, const GraphArt& art)
{
    using Room = RoomGraph::Room;
    const Binding<Room> rooms = selectedRooms(document);
    for (const auto& [text, role] : {std::pair(Tr::tr("Start"), RoomGraph::Role::Start),
                                     std::pair(Tr::tr("Exit"), RoomGraph::Role::Exit)}) {
        QAction* action = menu.addAction(text, &menu, [&document, role = role](bool isOn) {
            setSelectedRoomRole(document, isOn ? role : RoomGraph::Role::None);
        });
        action->setCheckable(true);
        action->setChecked(rooms.read().role == role);
        action->setEnabled(document.selection().rooms.size() == 1);
    }
    QMenu* put = menu.addMenu(Tr::tr("Put here"));
    for (const EntityType& type : art.legend().entityTypes) {
        using enum EntityType::Role;
        if (type.isProp || !QList{None, Key, Lever, Stairs}.contains(type.role))
            continue;
        const auto change = [type](Room& room) {
            if (type.role == Key)
                room.gives += type.itemRules().gives;
            else if (type.role == Lever)
                room.toggles += type.itemRules().toggles;
            else
                room.entities.append({type.key, {}});
        };
        put->addAction(art.ofType(&type), withoutMnemonic(displayName(type.name)), &menu,
                       [rooms, change] { rooms.write(Tr::tr("Put here"), change, 0); });
    }
}

void addGraphConnectionActions(QMenu& menu, GraphDocument& document, const GraphArt& art)
{
    using Connection = RoomGraph::Connection;
    const Binding<Connection> ways = selectedConnections(document);
    const auto offer = [&](QMenu& parent, const QString& text,
                           const Binding<Connection>::Change& change) {
        return parent.addAction(withoutMnemonic(text), &menu, [=] { ways.write(text, change, 0); });
    };
    const bool isOneWay = ways.read().isOneWay;
    QAction* oneWay =
        offer(menu, Tr::tr("One way"), [isOneWay](Connection& way) { way.isOneWay = !isOneWay; });
    oneWay->setCheckable(true);
    oneWay->setChecked(isOneWay);
    offer(menu, Tr::tr("Reverse"), [](Connection& way) {
        std::swap(way.from, way.to);
    })->setEnabled(isOneWay);
    QMenu* locks = menu.addMenu(Tr::tr("Lock"));
    offer(*locks, Tr::tr("None"), [](Connection& way) { lockLike(way, nullptr); });
    for (const EntityType& type : art.legend().entityTypes) {
        if (isGraphLock(type))
            offer(*locks, displayName(type.name), [type](Connection& way) {
                lockLike(way, &type);
            })->setIcon(art.ofType(&type));
    }
}

} // namespace

void addGraphSelectionActions(QMenu& menu, GraphDocument& document, const GraphArt& art)
{
    if (!document.selection().rooms.isEmpty())
        addGraphRoomActions(menu, document, art);
    else if (!document.selection().connections.isEmpty())
        addGraphConnectionActions(menu, document, art);
    menu.addSeparator();
}

} // namespace mapwright
