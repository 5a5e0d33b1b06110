#include "editor/features/recipes/generate_menu.h"

#include "editor/features/recipes/fill_dialog.h"
#include "editor/features/recipes/locks.h"
#include "editor/features/recipes/preset_commands.h"

namespace mapwright {

namespace {

void askForFillStyle(const WindowParts& parts)
{
    const Workspace& workspace = parts.context.workspace;
    FillDialog dialog(parts.window, workspace.project(), workspace.level());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Regenerator::Plan plan = parts.context.regenerator.plan();
    plan.fill = dialog.fillStyle();
    parts.context.regenerator.run(dialog.windowTitle(), plan);
}

} // namespace

void fillGenerateMenu(QMenu& menu, const WindowParts& parts)
{
    Commands& commands = parts.commands;
    Regenerator& regenerator = parts.context.regenerator;
    Workspace& workspace = parts.context.workspace;
    Timeline& timeline = parts.context.timeline;
    const auto hasRecipe = [&] { return timeline.isAvailable(); };

    commands.add(menu, {"generate.again",
                        Tr::tr("&Regenerate"),
                        "regenerate",
                        {"F5"},
                        [&] { regenerator.regenerate(); },
                        hasRecipe});
    commands.add(menu, {"generate.rebuild",
                        Tr::tr("Rebuild around my e&dits"),
                        {},
                        {"Ctrl+Shift+F5"},
                        [&] { regenerator.rebuild(); },
                        hasRecipe});
    commands.add(menu, {"generate.newSeed",
                        Tr::tr("&New seed"),
                        "dice",
                        {"F6"},
                        [&] { regenerator.newSeed(); },
                        hasRecipe});
    commands.add(menu, {"generate.newSeeds",
                        Tr::tr("New seeds for &all levels"),
                        {},
                        {"Ctrl+F6"},
                        [&] { regenerator.newSeedsForAll(); },
                        [&] {
                            const Project& project = workspace.project();
                            return project.levels.size() > 1 &&
                                   !levelsWithRecipes(project).isEmpty();
                        }});
    commands.add(
        menu, {"generate.selection",
               Tr::tr("Reroll s&election"),
               "reroll",
               {"Shift+F6"},
               [&] { regenerator.reroll(workspace.selection().cells()); },
               [&] { return timeline.isAvailable() && !workspace.selection().cells().isEmpty(); }});
    commands.add(menu, {"generate.cancel",
                        Tr::tr("&Stop generating"),
                        "close",
                        {},
                        [&] { regenerator.cancel(); },
                        [&] { return regenerator.isBusy(); }});
    commands.add(menu, {"generate.tiles",
                        Tr::tr("&Tiles for generated terrain…"),
                        "terrain",
                        {},
                        [parts] { askForFillStyle(parts); },
                        [&] { return workspace.level().fill.has_value(); }});
    menu.addSeparator();
    addLockCommands(menu, parts);
    menu.addSeparator();
    addPresetCommands(menu, parts);
    menu.addSeparator();
    commands.add(menu, {"timeline.first",
                        Tr::tr("&First frame"),
                        "first",
                        {"Home"},
                        [&] { timeline.rewind(); },
                        hasRecipe});
    commands.add(menu, {"timeline.back",
                        Tr::tr("Previous frame"),
                        "back",
                        {","},
                        [&] { timeline.step(-1); },
                        hasRecipe});
    commands.add(menu, {"timeline.play",
                        Tr::tr("&Play or pause"),
                        "play",
                        {"/"},
                        [&] { timeline.togglePlay(); },
                        hasRecipe});
    commands.add(menu, {"timeline.forward",
                        Tr::tr("Next frame"),
                        "forward",
                        {"."},
                        [&] { timeline.step(1); },
                        hasRecipe});
    commands.add(menu, {"timeline.last",
                        Tr::tr("&Back to the level"),
                        "last",
                        {"End"},
                        [&] { timeline.leave(); },
                        hasRecipe});
}

} // namespace mapwright
