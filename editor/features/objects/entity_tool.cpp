#include "editor/features/objects/entity_tool.h"

#include "core/base/error.h"
#include "core/edit/clip.h"
#include "core/edit/layer_edits.h"

namespace mapwright {

QString EntityTool::hint() const
{
    return hintOf({Tr::tr("Click: place"), Tr::tr("Drag: move"), Tr::tr("Right-click: delete"),
                   Tr::tr("Alt-click: pick")});
}

ObjectRef EntityTool::place(Level& draft, QPoint cell) const
{
    if (!legend().entityType(workspace().inks().entityType()))
        throw Error(Tr::tr(
            "The project has no entity types. Add one with the Palette panel's Edit button."));
    const int layerId = layerToEdit(draft, Layer::Kind::Object, workspace().layerId());
    return addObject(legend(), draft, layerId,
                     MapObject::entity(workspace().inks().entityType(), cell));
}

void EntityTool::press(const Pointer& pointer)
{
    move(pointer);
    if (m_cell.isEmpty())
        return;
    if (!m_under) {
        if (!pointer.isRight() && !pointer.hasAlt())
            workspace().previews().replaceStroke(
                [&](Level& draft) { m_carried = place(draft, pointer.cell()); });
        return;
    }
    const ObjectRef under = *m_under;
    if (pointer.isRight())
        workspace().longEdit(Tr::tr("Delete"), [legend = legend(), under](Level& edited) {
            deleteObjects(legend, edited, {under});
        });
    else if (pointer.hasAlt())
        workspace().inks().chooseEntityType(findObject(level(), under)->type);
    else
        m_carried = under;
}

void EntityTool::move(const Pointer& pointer)
{
    const QRect cell = QRect(pointer.cell(), QSize(1, 1)) & level().bounds();
    // A reroll may have removed the entity since the press.
    if (m_carried && !findObject(workspace().previews().strokeLevel(), *m_carried))
        m_carried.reset();
    if (m_carried) {
        const ObjectRef carried = *m_carried;
        if (!cell.isEmpty() && cell != m_cell) {
            workspace().previews().extendStroke([&](Level& draft) {
                objectToEdit(draft, carried).position += cell.topLeft() - m_cell.topLeft();
            });
            m_cell = cell;
        }
        return;
    }
    m_cell = cell;
    m_under.reset();
    for (const ObjectRef& ref : objectsOn(legend(), level(), editableLayers(level()), cell)) {
        if (findObject(level(), ref)->isEntity())
            m_under = ref;
    }
    if (m_under || cell.isEmpty())
        workspace().previews().hideGhost();
    else
        workspace().previews().showGhost([&](Level& ghost) { place(ghost, cell.topLeft()); });
}

void EntityTool::release(const Pointer&)
{
    if (const std::optional<ObjectRef> carried = std::exchange(m_carried, std::nullopt)) {
        workspace().previews().commitStroke(m_under ? Tr::tr("Move") : Tr::tr("Place entity"));
        workspace().setLayer(carried->layer);
        workspace().selection().selectObjects({*carried});
    }
}

void EntityTool::leave()
{
    if (!m_carried)
        m_cell = {};
    Tool::leave();
}

bool EntityTool::cancel()
{
    workspace().previews().cancelStroke();
    return std::exchange(m_carried, std::nullopt).has_value();
}

void EntityTool::paint(OverlayPainter& overlay) const
{
    // A prop shows the cells that it would cover.
    const EntityType* type = legend().entityType(workspace().inks().entityType());
    const bool isPlacing = type && !m_under && !m_cell.isEmpty();
    overlay.outline(isPlacing ? QRectF(m_cell.topLeft(), type->size).toAlignedRect() : m_cell,
                    Qt::white);
}

} // namespace mapwright
