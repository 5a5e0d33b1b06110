#include "editor/features/playtest/install.h"

#include "editor/features/playtest/check_view.h"
#include "editor/features/playtest/conventions.h"
#include "editor/features/playtest/fix_preview.h"
#include "editor/features/playtest/movement_dialog.h"
#include "editor/features/playtest/problems_panel.h"
#include "editor/features/playtest/walk_mode.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/window_parts.h"

#include "core/model/terrain_support.h"
#include "editor/features/playtest/order_panel.h"
#include <QToolBar>

namespace mapwright {

namespace {

/// Returns the moves of the route to the exit that the live check has found, if any.
QList<RouteMove> movesToExit(const LiveCheck& check)
{
    const Report* report = check.isUpToDate() ? check.report() : nullptr;
    return report ? report->moves : QList<RouteMove>();
}

/// Returns the chosen problem's way into a soft lock, or that of the first soft lock if none is
/// chosen.
std::shared_ptr<const Route> replayFor(const ProblemsPanel& panel, const LiveCheck& check)
{
    const Report* report = check.isUpToDate() ? check.report() : nullptr;
    if (!report)
        return nullptr;
    const Problem* first = findBy(report->problems, &Problem::kind, ProblemKind::SoftLock);
    return panel.chosen().value_or(first ? *first : Problem()).replay;
}

void addWalkCommands(QMenu& menu, const WindowParts& parts, const ProblemsPanel& panel)
{
    Context& context = parts.context;
    auto* walk = new WalkMode(parts.canvas, context.workspace, context.tools, context.check);
    const auto begin = [walk, &context](bool prefersCursor) {
        context.timeline.leave();
        walk->walk(prefersCursor);
    };
    QAction* action =
        parts.commands.add(menu, {"play.walk",
                                  Tr::tr("&Walk the level"),
                                  "walk",
                                  {"F7"},
                                  [walk, begin] { walk->isOn() ? walk->end() : begin(false); },
                                  parts.hasLevel(),
                                  [walk] { return walk->isOn(); }});
    parts.addLabelledButton(action, Tr::tr("Walk"));
    parts.commands.add(menu, {"play.walkFromCursor",
                              Tr::tr("Walk from the &cursor"),
                              {},
                              {"Shift+F7"},
                              [begin] { begin(true); },
                              parts.hasLevel()});
    parts.commands.add(menu, {"play.replayRoute",
                              Tr::tr("Play the &route to the exit"),
                              "route",
                              {},
                              [walk, &context] {
                                  context.timeline.leave();
                                  walk->replay(movesToExit(context.check), {});
                              },
                              [&context] { return !movesToExit(context.check).isEmpty(); }});
    parts.commands.add(
        menu, {"play.replaySoftLock",
               Tr::tr("Show how the player gets &stuck"),
               "play",
               {},
               [walk, &context, &panel] {
                   context.timeline.leave();
                   if (const std::shared_ptr<const Route> route = replayFor(panel, context.check))
                       walk->replay(route->moves, Tr::tr("Stuck: no way leads to the exit now"));
               },
               [&context, &panel] { return replayFor(panel, context.check) != nullptr; }});
    parts.commands.add(menu, {"play.fog",
                              Tr::tr("Fog of war while walking"),
                              {},
                              {},
                              [walk] { walk->setFog(!walk->hasFog()); },
                              parts.hasLevel(),
                              [walk] { return walk->hasFog(); }});
    QObject::connect(&menu, &QMenu::aboutToShow, &parts.commands, &Commands::refresh);
}

void addProblemCommands(QMenu& menu, const WindowParts& parts, ProblemsPanel& panel)
{
    Context& context = parts.context;
    auto* preview = new FixPreview(parts.canvas, context);
    const auto offer = [preview, &context](const std::optional<Problem>& problem) {
        context.timeline.leave();
        preview->offer(problem);
    };
    parts.commands.add(menu, {"play.fix",
                              Tr::tr("&Fix the chosen or first problem"),
                              "fix",
                              {},
                              [offer, &panel] { offer(panel.problemToFix()); },
                              [&panel] { return panel.problemToFix().has_value(); }});
    parts.commands.add(menu, {"play.fixAll",
                              Tr::tr("Fix &all problems"),
                              {},
                              {"Ctrl+F7"},
                              [offer] { offer(std::nullopt); },
                              [&context] {
                                  const Report* report = context.check.report();
                                  return report &&
                                         std::ranges::any_of(report->problems, isRepairable);
                              }});
    const auto toggleMark = [&panel, &context] {
        const Problem problem = *panel.chosen();
        const Report* report = context.check.report();
        const QList<Problem> problems =
            report && !problem.mark ? withConsequences(*report, problem) : QList{problem};
        context.workspace.edit(problem.mark ? Tr::tr("Unmark as intended")
                                            : Tr::tr("Mark as intended"),
                               [&](Level& level) {
                                   for (const Problem& each : problems) {
                                       if (!each.preventsGoal)
                                           setIntended(level, each, !problem.mark);
                                   }
                               });
    };
    parts.commands.add(menu, {"play.intended",
                              Tr::tr("The chosen problem is &intended"),
                              {},
                              {},
                              toggleMark,
                              [&panel] { return panel.chosen() && !panel.chosen()->preventsGoal; },
                              [&panel] { return panel.chosen() && panel.chosen()->mark; }});
}

void addOverlayCommands(QMenu& menu, const WindowParts& parts)
{
    using enum AnalysisOverlay::Kind;
    Workspace& workspace = parts.context.workspace;
    auto* view = new CheckView(parts.canvas, workspace, parts.context.check);
    const auto add = [&](const char* id, const char* key, AnalysisOverlay::Kind kind) {
        parts.commands.add(menu,
                           {id,
                            overlayName(kind),
                            {},
                            {key},
                            [view, kind] { view->choose(view->kind() == kind ? None : kind); },
                            parts.hasLevel(),
                            [view, kind] { return view->kind() == kind; }});
        parts.commands.offerOnlyIf(id, [&workspace, kind] {
            return supportsTerrain(workspace.level()) &&
                   isOffered(kind, workspace.level().rules.movement);
        });
    };
    add("play.regions", "4", Regions);
    add("play.distance", "5", Distance);
    add("play.route", "6", Route);
    add("play.chokePoints", "7", ChokePoints);
    add("play.deadEnds", "8", DeadEnds);
    add("play.rooms", "9", Rooms);
    add("play.footholds", "Alt+1", Footholds);
    add("play.pointerJumps", "Alt+2", PointerJumps);
    add("play.tightJumps", "Alt+3", TightJumps);
}

} // namespace

void installPlaytest(const WindowParts& parts)
{
    QMenu& menu = parts.menu("play");
    ProblemsPanel& panel = *new ProblemsPanel(parts.context.workspace, parts.context.check);
    parts.addPanel("problems", Tr::tr("Problems"), &panel, Docks::Place::BottomRight);
    parts.addPanel("order", Tr::tr("Order of play"),
                   new OrderPanel(parts.context.workspace, parts.context.check),
                   Docks::Place::ClosedAtBottom);

    Commands& commands = parts.commands;
    addWalkCommands(menu, parts, panel);
    menu.addSeparator();
    addProblemCommands(menu, parts, panel);
    addConventions(menu, parts);
    commands.add(menu, {"play.movement",
                        Tr::tr("Goal and &movement rules…"),
                        "movement",
                        {},
                        [parts] { editMovement(parts); },
                        parts.hasLevel()});
    menu.addSeparator();
    addOverlayCommands(menu, parts);
    menu.addAction(commands["panel.order"]);

    panel.setActions({commands["play.fix"], commands["play.intended"], commands["play.fixAll"],
                      commands["play.movement"], commands["play.replaySoftLock"],
                      commands["level.blocking"]});
    QObject::connect(&panel, &ProblemsPanel::changed, &commands, &Commands::refresh);
    // Only once, so that a user who makes the panel small again keeps it so.
    QObject::connect(
        &panel, &ProblemsPanel::overflowed, &panel,
        [&docks = parts.docks, isFirst = true]() mutable {
            if (std::exchange(isFirst, false))
                docks.enlarge("problems", 320);
        },
        Qt::QueuedConnection);
}

} // namespace mapwright
