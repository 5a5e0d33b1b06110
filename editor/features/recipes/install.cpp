#include "editor/features/recipes/install.h"

#include "editor/features/recipes/generate_menu.h"
#include "editor/features/recipes/generator_panel.h"
#include "editor/features/recipes/locks.h"
#include "editor/features/recipes/recipe_banners.h"
#include "editor/features/recipes/script_commands.h"
#include "editor/features/recipes/script_watch.h"
#include "editor/features/recipes/timeline_bar.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

namespace {

constexpr QRgb recipeMarkColour = 0xffffb347;

/// Outlines the area of the step that is selected in the panel, and the cell where a run failed.
void markSteps(const WindowParts& parts, const GeneratorPanel* panel)
{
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

} // namespace

void installRecipes(const WindowParts& parts)
{
    Context& context = parts.context;
    fillGenerateMenu(parts.menu("generate"), parts);
    auto* panel = new GeneratorPanel(context, parts.commands, parts.banners);
    parts.addPanel("generator", Tr::tr("Generator"), panel, Docks::Place::TopRight);
    parts.addBelowCanvas(new TimelineBar(context.timeline, parts.commands));
    QObject::connect(&parts.canvas, &Canvas::pressed, &context.timeline, &Timeline::leave);
    addLockTool(parts);
    markSteps(parts, panel);
    addRecipeBanners(parts);
    addScriptCommands(parts, *panel);
    QObject::connect(new ScriptWatch(context, panel), &ScriptWatch::changed, panel,
                     &GeneratorPanel::sync);
}

} // namespace mapwright
