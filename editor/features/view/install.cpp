#include "editor/features/view/install.h"

#include "editor/features/view/command_palette.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

namespace {

void addPanelCommands(QMenu& menu, const WindowParts& parts)
{
    Docks& docks = parts.docks;
    menu.addMenu(&docks.panelsMenu());
    QAction* hide =
        parts.commands.add(menu,
                           {"view.hidePanels",
                            Tr::tr("&Hide the panels"),
                            {},
                            {"Tab"},
                            [&docks] { docks.setPanelsHidden(!docks.arePanelsHidden()); },
                            parts.hasLevel(),
                            [&docks] { return docks.arePanelsHidden(); }},
                           CommandScope::Everywhere);
    // Outside the canvas, Tab must move the focus.
    hide->setShortcutContext(Qt::WidgetShortcut);
    parts.canvas.addAction(hide);
    parts.commands.add(menu, {"view.resetLayout",
                              Tr::tr("Reset the &layout"),
                              {},
                              {},
                              [&docks] { docks.resetLayout(); },
                              parts.hasLevel()});
}

} // namespace

void installView(const WindowParts& parts)
{
    QMenu& menu = parts.menu("view");
    Commands& commands = parts.commands;
    Workspace& workspace = parts.context.workspace;
    Canvas& canvas = parts.canvas;

    commands.add(menu,
                 {"view.commands",
                  Tr::tr("&Command palette…"),
                  {},
                  {"Ctrl+Shift+P"},
                  [parts] { showCommandPalette(parts.window, parts.commands); }},
                 CommandScope::Everywhere);
    menu.addSeparator();
    commands.add(menu,
                 {"view.zoomIn",
                  Tr::tr("Zoom &in"),
                  "zoom-in",
                  {"Ctrl++"},
                  [&] { canvas.zoomBy(1); },
                  parts.hasLevel(),
                  {},
                  true,
                  {"Ctrl+="}},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"view.zoomOut",
                  Tr::tr("Zoom &out"),
                  "zoom-out",
                  {"Ctrl+-"},
                  [&] { canvas.zoomBy(-1); },
                  parts.hasLevel(),
                  {},
                  true},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"view.actualSize",
                  Tr::tr("&Actual size"),
                  {},
                  {"Ctrl+0"},
                  [&] { canvas.setZoom(1); },
                  parts.hasLevel()},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"view.fit",
                  Tr::tr("&Fit the level"),
                  "fit",
                  {"Ctrl+/"},
                  [&] { canvas.fit(); },
                  parts.hasLevel()},
                 CommandScope::Everywhere);
    menu.addSeparator();

    const auto addSetting = [&](Command command, auto member, auto isOn, auto next,
                                CommandScope scope) {
        command.run = [&workspace, member, next] {
            ViewOptions view = workspace.view();
            view.*member = next(view.*member);
            workspace.setView(view);
        };
        command.isEnabled = parts.hasLevel();
        command.isChecked = [&workspace, member, isOn] { return isOn(workspace.view().*member); };
        commands.add(menu, command, scope);
    };
    using Mode = ViewOptions::Mode;
    const auto addMode = [&](const Command& command, Mode mode) {
        addSetting(
            command, &ViewOptions::mode, [mode](Mode now) { return now == mode; },
            [mode](Mode) { return mode; }, CommandScope::Everywhere);
    };
    const auto addSwitch = [&](const Command& command, bool ViewOptions::*member,
                               CommandScope scope = CommandScope::Level) {
        addSetting(command, member, std::identity(), std::logical_not(), scope);
    };
    addMode({"view.art", Tr::tr("Art"), "art", {"1"}}, Mode::Art);
    addMode({"view.colours", Tr::tr("Terrain colours"), "colours", {"2"}}, Mode::Colours);
    addMode({"view.masks", Tr::tr("Mask numbers"), "masks", {"3"}}, Mode::Masks);
    // Zoom in so that the numbers fit.
    QObject::connect(commands["view.masks"], &QAction::triggered, &canvas, [&canvas] {
        if (canvas.zoom() < 2)
            canvas.setZoom(2);
    });
    menu.addSeparator();
    addSwitch({"view.grid", Tr::tr("Show the &grid"), "grid", {"Ctrl+G"}}, &ViewOptions::showsGrid,
              CommandScope::Everywhere);
    addSwitch({"view.paint", Tr::tr("Show which cells are &paint"), "paint", {"O"}},
              &ViewOptions::showsPaint);
    addSwitch({"view.checks", Tr::tr("Show the &route and cut-off areas"), "route", {"C"}},
              &ViewOptions::showsChecks);
    addSwitch({"view.dim", Tr::tr("&Dim the other layers"), "dim", {"H"}},
              &ViewOptions::dimsOtherLayers);
    addSwitch({"view.parallax", Tr::tr("Preview paralla&x")}, &ViewOptions::showsParallax);
    addSwitch({"view.animations", Tr::tr("Play tile animations")}, &ViewOptions::playsAnimations,
              CommandScope::Everywhere);
    menu.addSeparator();

    addPanelCommands(menu, parts);
}

} // namespace mapwright
