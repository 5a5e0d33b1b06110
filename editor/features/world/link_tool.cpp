#include "editor/features/world/link_tool.h"

#include "core/edit/object_geometry.h"
#include "core/model/world_geometry.h"
#include "editor/features/world/shown_link.h"
#include <algorithm>
#include <array>

namespace mapwright {

QString LinkTool::hint() const
{
    return hintOf({Tr::tr("Open any level, and click an entity, an edge or floor"),
                   Tr::tr("Ctrl: one way"), Tr::tr("Esc: cancel")});
}

void LinkTool::move(const Pointer& pointer)
{
    const QSize size = level().size;
    const std::array distances{pointer.at.y(), size.width() - pointer.at.x(),
                               size.height() - pointer.at.y(), pointer.at.x()};
    const auto* edge = std::ranges::min_element(distances);
    const std::optional<ObjectRef> ref = objectAt(legend(), level(), pointer.at, pointer.reach());
    // A generated shape, such as a room, covers the cells that the user means.
    if (const MapObject* object = ref ? findObject(level(), *ref) : nullptr;
        object && (object->isEntity() || object->origin.isEmpty()))
        m_hovered = {level().id, ref};
    else if (*edge <= pointer.reach())
        m_hovered = {.level = level().id, .side = int(edge - distances.data())};
    else
        m_hovered = {.level = level().id, .cell = pointer.cell()};
}

bool LinkTool::click(const Pointer& pointer)
{
    move(pointer);
    const LinkSpot to = *m_hovered;
    return workspace().editProject(Tr::tr("Add link"), [&](Project& project) {
        addLink(project, m_from, to, !pointer.hasControl());
    });
}

std::optional<QPointF> LinkTool::positionOf(const LinkSpot& spot) const
{
    if (spot.level != level().id || (spot.object && !findObject(level(), *spot.object)))
        return std::nullopt;
    return Projection(level()).objectsToPixels().inverted().map(pixelOfSpot(level(), spot));
}

void LinkTool::paint(OverlayPainter& overlay) const
{
    const std::optional<QPointF> to = m_hovered ? positionOf(*m_hovered) : std::nullopt;
    if (!to)
        return;
    if (m_hovered->side)
        overlay.outline(edgeCells(level().size, *m_hovered->side), linkColour);
    else
        overlay.ring(*to, std::max(5.0, overlay.cellSize() * 0.75), linkColour);
    if (const std::optional<QPointF> from = positionOf(m_from); from && from != to)
        overlay.arrow(*from, *to, Qt::white);
}

} // namespace mapwright
