#include "editor/features/rules/install.h"

#include "core/themes/rule_example.h"
#include "editor/features/rules/rule_tool.h"
#include "editor/features/rules/rules_panel.h"
#include "editor/features/rules/terrain_groups_dialog.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QMenu>

namespace mapwright {

namespace {

void showRule(const WindowParts& parts, CurrentRule& current, int id)
{
    parts.docks.reveal("rules");
    current.choose(id);
}

void makeRuleFrom(const WindowParts& parts, CurrentRule& current, const QRegion& spot)
{
    Workspace& workspace = parts.context.workspace;
    RuleFromExample made;
    if (!workspace.editProject(Tr::tr("Make a rule from an example"), [&](Project& project) {
            made = addRuleFromExample(project, workspace.level().id, spot);
        }))
        return;
    workspace.selection().selectCells({});
    current.choose(made.ruleId);
    emit workspace.statusMessage(
        made.isThinnedOut
            ? Tr::tr("The tiles are now sprinkled over this terrain. Art > Rules has their chance.")
            : Tr::tr("The tiles are now repeated wherever the terrain is alike. Art > Rules has "
                     "the pattern."));
}

/// The example is the selection, or else the stamped tiles under the pointer.
void addExampleCommand(QMenu& menu, const WindowParts& parts, CurrentRule& current)
{
    Workspace& workspace = parts.context.workspace;
    const auto hovered = std::make_shared<std::optional<QPoint>>();
    QObject::connect(&parts.canvas, &Canvas::hovered, &current,
                     [hovered](std::optional<QPoint> cell) { *hovered = cell; });
    const auto run = [parts, &current, &workspace, hovered] {
        QRegion spot = workspace.selection().cells();
        if (spot.isEmpty() && *hovered)
            spot = decorationAt(workspace.level(), **hovered);
        if (spot.isEmpty())
            emit workspace.statusMessage(
                Tr::tr("First select tiles that you have stamped, or point at them."));
        else
            makeRuleFrom(parts, current, spot);
    };
    parts.commands.add(menu, {"rules.fromExample",
                              Tr::tr("Repeat stamped tiles e&verywhere"),
                              "repeat",
                              {"Ctrl+R"},
                              run,
                              [&workspace] { return workspace.level().hasTerrainLayer(); }});
}

void addBlankRule(const WindowParts& parts, CurrentRule& current)
{
    const Workspace& workspace = parts.context.workspace;
    const Terrain* floor = workspace.legend().terrainWith(Terrain::Role::Floor);
    PatternRule rule;
    setCondition(rule, {{}, floor ? floor->key : QString()});
    // With nothing chosen it goes on top of all art, and must not displace that.
    rule.stopsOnMatch = current.place().group >= 0;
    int id = 0;
    if (current.edit(Tr::tr("Add rule"), [&](Project& project, Theme&) {
            id = addRule(project, workspace.level().id, current.place(), rule);
        }))
        showRule(parts, current, id);
}

void addAddingCommands(QMenu& menu, const WindowParts& parts, CurrentRule& current)
{
    Workspace& workspace = parts.context.workspace;
    const auto hasTerrain = [&workspace] { return workspace.level().hasTerrainLayer(); };
    parts.commands.add(menu, {"rules.add",
                              Tr::tr("New rule"),
                              "add",
                              {},
                              [parts, &current] { addBlankRule(parts, current); },
                              hasTerrain});
    parts.commands.add(
        menu, {"rules.addGroup",
               Tr::tr("New group of rules…"),
               "layer-group",
               {},
               [parts, &current, &workspace] {
                   const QString name =
                       askName(&parts.window, Tr::tr("New group of rules"), Tr::tr("Group"));
                   int id = 0;
                   if (!name.isEmpty() &&
                       current.edit(Tr::tr("Add group of rules"), [&](Project& project, Theme&) {
                           id = addRuleGroup(project, workspace.level().id, current.place().layer,
                                             name);
                       }))
                       showRule(parts, current, id);
               },
               hasTerrain});
    parts.commands.add(
        menu, {"rules.addLayer",
               Tr::tr("New layer of rules…"),
               "layer-tile",
               {},
               [parts, &current, &workspace] {
                   const QString name =
                       askName(&parts.window, Tr::tr("New layer of rules"), "decoration");
                   if (name.isEmpty() ||
                       !current.edit(Tr::tr("Add layer of rules"), [&](Project& project, Theme&) {
                           addRuleLayer(project, workspace.level().id, name);
                       }))
                       return;
                   parts.docks.reveal("rules");
                   current.chooseLayer(current.theme().ruleLayers.last().layer);
               },
               hasTerrain});
    parts.commands.add(
        menu, {"rules.duplicate",
               Tr::tr("Duplicate rule"),
               "duplicate",
               {},
               [&current, &workspace] {
                   int id = 0;
                   if (current.edit(Tr::tr("Duplicate rule"), [&](Project& project, Theme&) {
                           id = addRule(project, workspace.level().id, current.place(),
                                        *current.rule());
                       }))
                       current.choose(id);
               },
               [&current] { return current.rule() != nullptr; }});
}

void addArrangingCommands(QMenu& menu, const WindowParts& parts, CurrentRule& current)
{
    const auto hasChoice = [&current] { return current.place().layer >= 0; };
    for (const bool isUp : {true, false}) {
        const QString text = isUp ? Tr::tr("Move rules up") : Tr::tr("Move rules down");
        parts.commands.add(menu, {isUp ? "rules.up" : "rules.down",
                                  text,
                                  isUp ? "up" : "down",
                                  {},
                                  [&current, text, isUp] {
                                      current.edit(text, [&](Project&, Theme& theme) {
                                          moveRules(theme, current.place(), isUp);
                                      });
                                  },
                                  hasChoice});
    }
    parts.commands.add(menu, {"rules.delete",
                              Tr::tr("Delete rules"),
                              "delete",
                              {},
                              [&current] {
                                  current.edit(
                                      Tr::tr("Delete rules"), [&](Project& project, Theme& theme) {
                                          removeRules(project, QString(theme.id), current.place());
                                      });
                              },
                              hasChoice});
    parts.commands.add(menu, {"rules.terrainGroups",
                              Tr::tr("Groups of terrains…"),
                              "edit",
                              {},
                              [parts, &current] { editTerrainGroups(parts.window, current); },
                              parts.hasLevel()});
}

void paintMatches(OverlayPainter& overlay, const CurrentRule& current)
{
    // Farther out, the marks would be too small to see and slow to find.
    constexpr double minCellPixels = 3;
    if (!current.rule() || overlay.cellSize() < minCellPixels)
        return;
    const Workspace& workspace = current.workspace();
    const QRegion matches = ruleMatches(workspace.project(), workspace.previews().shownLevel(),
                                        current.rule()->id, overlay.visibleCells());
    constexpr QRgb matchColour = 0xffff7ad9;
    overlay.fill(matches, faded(matchColour, 30));
    overlay.outline(matches, matchColour);
}

} // namespace

void installRules(const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    CurrentRule& current = *new CurrentRule(workspace, &parts.commands);
    parts.addTool(
        "repeat", Qt::Key_U,
        std::make_unique<RuleTool>(
            current, [parts, &current](const QRegion& spot) { makeRuleFrom(parts, current, spot); },
            [parts, &current](int id) { showRule(parts, current, id); }));

    QMenu& art = parts.menu("art");
    art.addSeparator();
    parts.commands.add(art, {"rules.show",
                             Tr::tr("R&ules"),
                             "rules",
                             {"Ctrl+Shift+R"},
                             [parts] { parts.docks.reveal("rules"); },
                             parts.hasLevel()});
    addExampleCommand(art, parts, current);
    QMenu& more = *art.addMenu(Tr::tr("Edit rules"));
    addAddingCommands(more, parts, current);
    addArrangingCommands(more, parts, current);

    auto* panel = new RulesPanel(current, parts.commands);
    parts.addPanel("rules", Tr::tr("Rules"), panel, Docks::Place::ClosedAtBottom);
    parts.canvas.addOverlay([&current, panel](OverlayPainter& overlay) {
        if (panel->isVisible())
            paintMatches(overlay, current);
    });
    const auto repaint = [viewport = parts.canvas.viewport()] { viewport->update(); };
    QObject::connect(&current, &CurrentRule::changed, &parts.canvas, repaint);
    QObject::connect(&current, &CurrentRule::changed, &parts.commands, &Commands::refresh);
}

} // namespace mapwright
