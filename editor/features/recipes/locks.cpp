#include "editor/features/recipes/locks.h"

#include "core/edit/terrain_edits.h"
#include "core/grid/shapes.h"
#include "core/model/terrain_support.h"
#include "core/movement/placement.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/tools/brush_tool.h"

namespace mapwright {

namespace {

constexpr QRgb lockColour = 0xffa9b8ff;

class LockTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    QString name() const override { return Tr::tr("Lock against rerolls"); }
    QString hint() const override
    {
        return hintOf({Tr::tr("Drag: lock"), Tr::tr("Right-drag or Ctrl-drag: unlock"),
                       Tr::tr("Shift-click: line")});
    }
    Options options() const override { return Size | Symmetry; }
    bool usesCheckedCells() const override { return true; }

    void press(const Pointer& pointer) override
    {
        m_unlocks = pointer.isRight() || pointer.hasControl();
        Pointer painting = pointer;
        painting.button = Qt::LeftButton;
        BrushTool::press(painting);
    }

protected:
    bool showsGhost() const override { return false; }

    int apply(Level& draft, const QRegion& cells) const override
    {
        requireTerrainSupport(draft);
        if (m_unlocks)
            unlockCells(draft, brush().reach(draft, cells));
        else
            lockCells(legend(), draft, brush().reach(draft, cells));
        return workspace().layerId();
    }

private:
    bool m_unlocks = false;
};

/// Converts the selection from the current layer's cells to the terrain's cells, which locks use.
QRegion selectedGround(const Workspace& workspace)
{
    const Level& level = workspace.level();
    const QPointF offset = level.placedLayer(workspace.layerId()).offset;
    return workspace.selection().cells().translated(
               Placement(workspace.project(), level).shiftOf(offset)) &
           level.bounds();
}

bool hasLocks(const Level& level)
{
    return level.locks != Grid<quint8>(level.locks.size());
}

void paintLocks(OverlayPainter& overlay, const Level& level)
{
    const QRect cells = overlay.visibleCells() & level.bounds();
    if (cells.isEmpty() || !hasLocks(level))
        return;
    // When zoomed out, several cells use one sample, so that the screen size limits the work.
    const int stride = qCeil(2 / overlay.cellSize());
    Raster<quint8> samples(QRect(cells.topLeft() / stride, cells.bottomRight() / stride));
    forEachCell(samples.bounds(),
                [&](QPoint sample) { samples[sample] = level.locks.at(sample * stride); });
    const QRegion locked = shapes::fromMask(samples);
    for (const QRect& rect : locked) {
        const QRect block(rect.topLeft() * stride, rect.size() * stride);
        overlay.fill(block, faded(lockColour, 35));
        overlay.fill(block, QBrush(faded(lockColour, 130), Qt::FDiagPattern));
    }
    if (stride == 1)
        overlay.outline(locked, lockColour);
}

} // namespace

void addLockCommands(QMenu& menu, const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const auto hasSelection = [&] {
        return !workspace.selection().cells().isEmpty() && supportsTerrain(workspace.level());
    };
    const auto lock = [&] {
        workspace.edit(Tr::tr("Lock selection"), [&](Level& level) {
            lockCells(workspace.legend(), level, selectedGround(workspace));
        });
    };
    const auto unlock = [&] {
        workspace.edit(Tr::tr("Unlock selection"),
                       [&](Level& level) { unlockCells(level, selectedGround(workspace)); });
    };
    const auto unlockAll = [&] {
        workspace.edit(Tr::tr("Unlock all"),
                       [](Level& level) { level.locks = Grid<quint8>(level.size); });
    };
    Commands& commands = parts.commands;
    commands.add(
        menu, {"locks.lock", Tr::tr("&Lock selection"), "locked", {"Shift+L"}, lock, hasSelection});
    commands.add(menu, {"locks.unlock",
                        Tr::tr("&Unlock selection"),
                        "unlocked",
                        {"Ctrl+Shift+L"},
                        unlock,
                        hasSelection});
    commands.add(menu, {"locks.clear", Tr::tr("Unlock all"), {}, {}, unlockAll, [&] {
                            return hasLocks(workspace.level());
                        }});

    const auto isShown = std::make_shared<bool>(true);
    commands.add(menu, {"locks.show",
                        Tr::tr("Show locks"),
                        {},
                        {},
                        [isShown, parts] {
                            *isShown = !*isShown;
                            parts.commands.refresh();
                            parts.canvas.viewport()->update();
                        },
                        parts.hasLevel(),
                        [isShown] { return *isShown; }});
    parts.canvas.addOverlay([isShown, &context = parts.context](OverlayPainter& overlay) {
        if (*isShown || context.tools.chosenId() == "lock")
            paintLocks(overlay, context.workspace.previews().strokeLevel());
    });
}

void addLockTool(const WindowParts& parts)
{
    parts.addTool("lock", Qt::Key_L, std::make_unique<LockTool>(parts.context.workspace));
}

} // namespace mapwright
