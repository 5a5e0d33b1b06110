#include "editor/features/inspector/wire_tool.h"

#include "core/edit/item_edits.h"
#include "core/edit/object_geometry.h"
#include "core/model/shown_objects.h"

namespace mapwright {

QString WireTool::hint() const
{
    return hintOf({Tr::tr("Click a gate to wire or unwire it"), Tr::tr("Shift: several"),
                   Tr::tr("Esc: cancel")});
}

void WireTool::move(const Pointer& pointer)
{
    m_hovered = objectAt(legend(), level(), pointer.at, pointer.reach());
}

bool WireTool::click(const Pointer& pointer)
{
    move(pointer);
    return m_hovered && workspace().edit(name(), [&](Level& edited) {
        toggleWire(legend(), edited, m_lever, *m_hovered);
    }) && !pointer.hasShift();
}

void WireTool::paint(OverlayPainter& overlay) const
{
    for (const MapObject* entity : entitiesOf(legend(), level())) {
        if (overlay.visibleCells().intersects(entity->cells()) && isWirableGate(legend(), *entity))
            overlay.outline(entity->cells(), OverlayPainter::accent);
    }
    const MapObject* lever = findObject(level(), m_lever);
    const MapObject* gate = m_hovered ? findObject(level(), *m_hovered) : nullptr;
    if (lever && gate && isWirableGate(legend(), *gate))
        overlay.arrow(lever->bounds().center(), gate->bounds().center(), Qt::white);
}

} // namespace mapwright
