#include "editor/features/recipes/graph_button.h"

#include "core/base/tr.h"
#include "core/generate/room_graph_arrangement.h"
#include "editor/features/recipes/graph_dialog.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include <QToolButton>
#include <memory>
#include <utility>

namespace mapwright {

namespace {

void editGraphOfStep(QWidget& window, Context& context, int step, const QString& parameter)
{
    Workspace& workspace = context.workspace;
    Regenerator::Plan plan = context.regenerator.plan();
    Level level = workspace.level();
    level.recipe = plan.recipe;
    level.theme = plan.theme;
    std::optional<GraphDialog> dialog;
    if (!attempt(window, Tr::tr("The graph could not be read."),
                 [&] {
                     dialog.emplace(&window, GraphDialog::Subject{
                                                 workspace.project(), level, context.generators,
                                                 step, parameter, workspace.document().folder()});
                 }) ||
        !dialog)
        return;
    const RoomGraph before = withoutPositions(dialog->graph());
    if (dialog->exec() != QDialog::Accepted || dialog->recipe() == plan.recipe)
        return;

    const bool isSameLevel =
        withoutPositions(dialog->graph()) == before && dialog->recipe().seed == plan.recipe.seed;
    plan.recipe = dialog->recipe();
    if (!isSameLevel)
        plan.size = plan.size.expandedTo(dialog->levelSize());
    // The drawing is stored first, so that it is kept even if the run fails or is cancelled.
    const QString label = Tr::tr("Edit room graph");
    const int mergeId = Document::newMergeId();
    const bool wasBusy = context.regenerator.isBusy();
    workspace.edit(
        label, [&](Level& edited) { edited.recipe.steps = plan.recipe.steps; }, mergeId);
    if (!isSameLevel || wasBusy)
        context.regenerator.run(label, plan, mergeId);
}

void showGraphOnButton(QToolButton& button, const QString& text)
{
    RoomGraph graph;
    try {
        graph = parseRoomGraph(text);
    } catch (const Error&) {
        button.setIcon(icon("error"));
        button.setText(Tr::tr("Not readable"));
        return;
    }
    placeRooms(graph);
    const bool isEmpty = graph.rooms.isEmpty();
    button.setIconSize(isEmpty ? QSize(28, 48) : QSize(72, 48));
    button.setIcon(isEmpty ? icon("route")
                           : graphThumbnail(graph, button.palette(), button.iconSize() * 2));
    button.setText(isEmpty ? Tr::tr("Invented\nDraw my own…")
                           : Tr::tr("%n room(s)\nEdit…", nullptr, int(graph.rooms.size())));
}

} // namespace

Control graphControl(const Field& field, Context& context, int step, const QString& parameter)
{
    auto* button = new QToolButton;
    button->setAccessibleName(field.label);
    button->setToolTip(plainToolTip(field.help));
    button->setProperty("role", "framed");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Queued on the window, because the form may replace the button while the editor is open.
    QObject::connect(button, &QToolButton::clicked, button, [button, &context, step, parameter] {
        QWidget* window = button->window();
        QMetaObject::invokeMethod(
            window, [=, &context] { editGraphOfStep(*window, context, step, parameter); },
            Qt::QueuedConnection);
    });
    return {field, button, [button, field, shown = std::make_shared<std::optional<QString>>()] {
                if (const QString text = field.get().toString();
                    std::exchange(*shown, text) != text)
                    showGraphOnButton(*button, text);
            }};
}

} // namespace mapwright
