#include "core/model/orphans.h"
#include "editor/canvas/canvas.h"
#include "editor/panels/generator_panel.h"
#include "editor/recipes/locks.h"

namespace mapwright {

namespace {

constexpr QRgb recipeMarkColour = 0xffffb347;

/// Outlines the area of the step that is chosen in the panel, and the cell where a run failed.
void markSteps(const Parts& parts)
{
    const auto* panel = parts.window.findChild<GeneratorPanel*>();
    QObject::connect(panel, &GeneratorPanel::choiceChanged, parts.canvas.viewport(),
                     qOverload<>(&QWidget::update));
    parts.canvas.addOverlay([panel, &context = parts.context](OverlayPainter& overlay) {
        overlay.outline(panel->chosenArea(), recipeMarkColour, Qt::DashDotLine);
        if (const std::optional<QPoint> cell = context.regenerator.failureCell()) {
            overlay.ring(middleOf(*cell), std::max(9.0, overlay.cellSize()), recipeMarkColour);
            overlay.label(middleOf(*cell), Tr::tr("Failed here"), 12,
                          std::max(9.0, overlay.cellSize()) + 11);
        }
    });
}

void askAboutOrphans(const Parts& parts, qsizetype count)
{
    Workspace& workspace = parts.context.workspace;
    const auto showNext = [&workspace, next = std::make_shared<qsizetype>()] {
        if (const QList<const MapObject*> all = orphanedEdits(workspace.level()); !all.isEmpty())
            emit workspace.jumpRequested(all[(*next)++ % all.size()]->cell());
        return false;
    };
    // The banner goes when the last of them does.
    const auto editing = [&workspace](const QString& label, void (*change)(Level&)) {
        return [&workspace, label, change] {
            workspace.edit(label, change);
            return false;
        };
    };
    parts.banners.post(
        "orphans",
        Tr::tr("Edited entities that the recipe no longer generates: %1. They are kept, and marked "
               "on the map.")
            .arg(count),
        {{Tr::tr("Show"), showNext},
         {Tr::tr("Keep as mine"), editing(Tr::tr("Keep edited entities"), adoptOrphanedEdits)},
         {Tr::tr("Delete them"), editing(Tr::tr("Delete edited entities"), removeOrphanedEdits)}});
}

/// Flags the edits whose generated entity a reroll has removed.
void flagOrphans(const Parts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const auto cells = std::make_shared<QList<QPoint>>();
    workspace.on(Workspace::Content | Workspace::CurrentLevel, &parts.banners, [parts, cells] {
        const qsizetype before = std::exchange(*cells, {}).size();
        for (const MapObject* orphan : orphanedEdits(parts.context.workspace.level()))
            cells->append(orphan->cell());
        if (cells->isEmpty())
            parts.banners.withdraw("orphans");
        else if (cells->size() != before)
            askAboutOrphans(parts, cells->size());
    });
    parts.canvas.addOverlay([cells](OverlayPainter& overlay) {
        const double radius = std::max(6.0, overlay.cellSize() * 0.75);
        for (const QPoint cell : std::as_const(*cells)) {
            overlay.ring(middleOf(cell), radius, recipeMarkColour);
            overlay.label(middleOf(cell), "!", 12, -radius - 6);
        }
    });
}

} // namespace

void installRecipes(const Parts& parts)
{
    addLockTool(parts);
    markSteps(parts);
    flagOrphans(parts);
}

} // namespace mapwright
