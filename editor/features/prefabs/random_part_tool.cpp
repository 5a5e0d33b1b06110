#include "editor/features/prefabs/random_part_tool.h"

#include "core/grid/shapes.h"
#include "core/prefabs/room_templates.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

namespace {

constexpr QRgb randomPartColour = 0xff7de08a;

} // namespace

RandomPartTool::RandomPartTool(Workspace& workspace, std::function<void()> selected)
    : Tool(workspace), m_selected(std::move(selected))
{
}

QString RandomPartTool::hint() const
{
    return hintOf({Tr::tr("Drag: mark cells that appear by chance"),
                   Tr::tr("Drag from a part: add to it"), Tr::tr("Right-drag: unmark")});
}

void RandomPartTool::press(const Pointer& pointer)
{
    const Prefab* prefab = workspace().prefab();
    if (!prefab || !prefab->isSideView()) {
        emit workspace().statusMessage(Tr::tr("Only a prefab in side view can have random parts."));
        return;
    }
    select(pointer.isRight() ? std::nullopt : randomPartAt(*prefab, pointer.cell()));
    m_drag = Drag{pointer.cell(), QRect(pointer.cell(), pointer.cell()), pointer.isRight()};
}

void RandomPartTool::move(const Pointer& pointer)
{
    if (!m_drag)
        return;
    for (const QPoint cell :
         shapes::line(std::exchange(m_drag->last, pointer.cell()), pointer.cell()))
        m_drag->cells += QRect(cell, cell) & level().bounds();
}

void RandomPartTool::release(const Pointer&)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || !workspace().prefab())
        return;
    std::optional<int> index = selection() ? m_index : std::nullopt;
    workspace().editPrefab(drag->erases ? Tr::tr("Unmark random cells")
                                        : Tr::tr("Mark random cells"),
                           [&](Prefab& prefab) {
                               if (drag->erases)
                                   removeFromRandomParts(prefab, drag->cells);
                               else
                                   index = addToRandomPart(prefab, index, drag->cells, m_chance);
                           });
    select(index);
}

bool RandomPartTool::cancel()
{
    if (std::exchange(m_drag, std::nullopt))
        return true;
    const bool hadSelection = selection() != nullptr;
    select({});
    return hadSelection;
}

void RandomPartTool::paint(OverlayPainter& overlay) const
{
    if (m_drag)
        overlay.fill(m_drag->cells,
                     faded(m_drag->erases ? Qt::red : QColor(randomPartColour), 110));
    if (const RandomPart* part = selection())
        overlay.outline(part->cells, Qt::white);
}

void RandomPartTool::paintParts(OverlayPainter& overlay) const
{
    const Prefab* prefab = workspace().prefab();
    for (const RandomPart& part : prefab ? prefab->randomParts : QList<RandomPart>()) {
        overlay.fill(part.cells, faded(randomPartColour, 36));
        overlay.outline(part.cells, randomPartColour, Qt::DashLine);
        const QRectF first = *part.cells.begin();
        overlay.label({first.center().x(), first.top()}, Tr::tr("%1%").arg(part.chance), 12, -10);
    }
}

int RandomPartTool::chance() const
{
    return selection() ? selection()->chance : m_chance;
}

void RandomPartTool::setChance(const QString& label, int chance, int mergeId)
{
    m_chance = chance;
    if (selection())
        workspace().editPrefab(
            label, [&](Prefab& prefab) { prefab.randomParts[m_index.value_or(0)].chance = chance; },
            mergeId);
}

const RandomPart* RandomPartTool::selection() const
{
    const Prefab* prefab = workspace().target() == m_target ? workspace().prefab() : nullptr;
    return prefab && m_index && *m_index < prefab->randomParts.size()
               ? &prefab->randomParts[*m_index]
               : nullptr;
}

void RandomPartTool::select(std::optional<int> index)
{
    m_index = index;
    m_target = workspace().target();
    m_selected();
}

} // namespace mapwright
