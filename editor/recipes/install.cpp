#include "editor/canvas/canvas.h"
#include "editor/panels/generator_panel.h"
#include "editor/recipes/locks.h"
#include "editor/recipes/recipe_banners.h"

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

} // namespace

void installRecipes(const Parts& parts)
{
    addLockTool(parts);
    markSteps(parts);
    addRecipeBanners(parts);
}

} // namespace mapwright
