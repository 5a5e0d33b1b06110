#include "editor/features/prefabs/socket_tool.h"

#include "core/prefabs/sockets.h"
#include "editor/features/prefabs/socket_marks.h"

namespace mapwright {

SocketTool::SocketTool(Workspace& workspace, std::function<void()> selected)
    : Tool(workspace), m_selected(std::move(selected))
{
}

QString SocketTool::hint() const
{
    return hintOf({Tr::tr("Click the outline: add"), Tr::tr("Drag along it: add a wide one"),
                   Tr::tr("Drag a socket: move"), Tr::tr("Right-click: delete")});
}

const Socket* SocketTool::selection() const
{
    const Prefab* prefab = workspace().prefab();
    return prefab && m_index && *m_index < prefab->sockets.size() ? &prefab->sockets[*m_index]
                                                                  : nullptr;
}

void SocketTool::select(std::optional<int> index)
{
    if (std::exchange(m_index, index) != index)
        m_selected();
}

void SocketTool::changeSelection(const QString& label, const std::function<void(Socket&)>& change,
                                 int mergeId)
{
    if (!selection())
        return;
    Socket socket = *selection();
    change(socket);
    workspace().editPrefab(
        label, [&](Prefab& prefab) { putSocket(prefab, m_index, socket); }, mergeId);
}

void SocketTool::removeSelection()
{
    if (!selection())
        return;
    const int index = m_index.value_or(0);
    select({});
    workspace().editPrefab(Tr::tr("Delete socket"),
                           [&](Prefab& prefab) { prefab.sockets.removeAt(index); });
}

void SocketTool::press(const Pointer& pointer)
{
    const Prefab* prefab = workspace().prefab();
    if (!prefab)
        return;
    if (prefab->isSideView()) {
        emit workspace().statusMessage(
            Tr::tr("A prefab in side view needs no sockets. It opens wherever its edge is open."));
        return;
    }
    select(socketAt(*prefab, pointer.cell()));
    m_offered.reset();
    if (pointer.isRight()) {
        removeSelection();
    } else if (const Socket* held = selection()) {
        m_drag = Drag{pointer.cell(), *held, *held};
    } else if (const std::optional<Socket> added = socketFor(legend(), prefab->cells, pointer.at)) {
        m_drag = Drag{pointer.cell(), *added, *added};
    } else {
        emit workspace().statusMessage(Tr::tr("A socket goes on a cell of the prefab's outline."));
    }
}

void SocketTool::move(const Pointer& pointer)
{
    const Prefab* prefab = workspace().prefab();
    m_offered.reset();
    if (!prefab || prefab->isSideView())
        return;
    if (!m_drag) {
        if (!socketAt(*prefab, pointer.cell()))
            m_offered = socketFor(legend(), prefab->cells, pointer.at);
    } else if (!selection()) {
        m_drag->now = widenedToward(prefab->cells, m_drag->first, pointer.cell());
    } else {
        Socket moved = m_drag->first;
        moved.cell += pointer.cell() - m_drag->from;
        const std::optional<Socket> side = socketFor(legend(), prefab->cells, pointer.at);
        if (side && pointer.cell() != m_drag->from && !isOnOutline(prefab->cells, moved) &&
            side->facing != moved.facing) {
            moved.cell = side->cell;
            moved.facing = side->facing;
        }
        if (prefab->cells.bounds().contains(moved.cells()))
            m_drag->now = moved;
    }
}

void SocketTool::release(const Pointer&)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (selection())
        changeSelection(
            Tr::tr("Move socket"), [&](Socket& socket) { socket = drag->now; }, Document::noMerge);
    else if (workspace().editPrefab(Tr::tr("Add socket"),
                                    [&](Prefab& prefab) { putSocket(prefab, {}, drag->now); }))
        select(int(workspace().prefab()->sockets.size()) - 1);
}

bool SocketTool::cancel()
{
    if (std::exchange(m_drag, std::nullopt))
        return true;
    const bool hadSelection = selection() != nullptr;
    select({});
    return hadSelection;
}

void SocketTool::paint(OverlayPainter& overlay) const
{
    const Prefab* prefab = workspace().prefab();
    if (prefab && m_drag && (!selection() || m_drag->now != m_drag->first)) {
        paintSocket(overlay, m_drag->now, !isOnOutline(prefab->cells, m_drag->now));
    } else if (prefab && m_offered) {
        overlay.setOpacity(0.6);
        paintSocket(overlay, *m_offered);
        overlay.setOpacity(1);
    }
    if (const Socket* socket = selection())
        overlay.outline(socket->cells(), Qt::white);
}

} // namespace mapwright
