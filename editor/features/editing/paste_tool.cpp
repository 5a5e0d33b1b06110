#include "editor/features/editing/paste_tool.h"

#include "core/edit/clip_edits.h"
#include "core/edit/clip_links.h"

namespace mapwright {

std::optional<QList<ObjectRef>> pasteAsEdit(Workspace& workspace, const QString& label, int layerId,
                                            const Clip& clip,
                                            const std::function<QPoint(const Level&)>& cornerIn)
{
    const EditTarget target = workspace.target();
    if (!target.isLevel())
        return workspace.resultOfLongEdit(label, [=, legend = workspace.legend()](Level& level) {
            return pasteClip(legend, level, layerId, clip, cornerIn(level));
        });
    std::optional<QList<ObjectRef>> objects;
    workspace.attempt([&] {
        objects = workspace.document().resultOfLongEdit(
            workspace.longWork(), label, target, [=](Project& project) {
                const Level* level = project.level(target.id);
                if (!level)
                    throw Error(Tr::tr("The level is no longer there."));
                return pasteWithLinks(project, target.id, layerId, clip, cornerIn(*level));
            });
    });
    return objects;
}

PasteTool::~PasteTool()
{
    freeInBackground(std::move(m_clip));
}

QString PasteTool::hint() const
{
    return hintOf({Tr::tr("Click: paste"), Tr::tr("Shift-click: paste and continue"),
                   Tr::tr("X, Y: flip"), Tr::tr("Z: rotate"), Tr::tr("Esc: cancel")});
}

QPoint PasteTool::corner() const
{
    return m_cell - QPoint((m_clip.size().width() - 1) / 2, (m_clip.size().height() - 1) / 2);
}

void PasteTool::preview()
{
    const auto isLarge = [this](const Layer& part) {
        const auto* objects = part.as<ObjectLayer>();
        return objects ? objects->paint.size() > LevelSelection::manyObjects
                       : qint64{m_clip.size().width()} * m_clip.size().height() >
                             LevelSelection::manyCells;
    };
    if (std::ranges::any_of(m_clip.layers, isLarge))
        return;
    workspace().previews().showGhost(
        [&](Level& ghost) { pasteClip(legend(), ghost, workspace().layerId(), m_clip, corner()); });
}

void PasteTool::move(const Pointer& pointer)
{
    m_cell = pointer.cell();
    preview();
}

void PasteTool::turn(Turn turn)
{
    const auto turned = [clip = m_clip, turn] { return clip.turned(turn); };
    m_clip = workspace().resultOfLongWork(turnLabel(turn), turned).value_or(m_clip);
    preview();
}

bool PasteTool::click(const Pointer& pointer)
{
    const std::optional<QList<ObjectRef>> objects =
        pasteAsEdit(workspace(), name(), workspace().layerId(), m_clip,
                    [at = corner()](const Level&) { return at; });
    const bool isPasted = objects.has_value();
    workspace().selection().selectResult(isPasted ? m_clip.cells.translated(corner()) : QRegion());
    if (isPasted && std::ranges::all_of(m_clip.layers,
                                        [](const Layer& part) { return part.as<ObjectLayer>(); })) {
        workspace().selection().selectCells({});
        workspace().selection().selectObjects(*objects);
    }
    return isPasted && !pointer.hasShift();
}

void PasteTool::paint(OverlayPainter& overlay) const
{
    overlay.outline(m_clip.cells.translated(corner()), OverlayPainter::accent);
}

} // namespace mapwright
