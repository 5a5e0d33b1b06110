#include "editor/features/offers/install.h"

#include "core/formats/registry.h"
#include "core/model/terrain_support.h"
#include "editor/ui/window/window_parts.h"

#include <QMenu>
#include <QMenuBar>

namespace mapwright {

namespace {

using OfferTest = std::function<bool()>;

bool hasVisibleItem(const QMenu& menu)
{
    return std::ranges::any_of(menu.actions(), [](const QAction* action) {
        return action->isVisible() && !action->isSeparator();
    });
}

/// Hides the menus whose commands are all hidden. A menu that has no command fills itself when it
/// opens, and is shown together with the commands of its parent.
void hideEmptyMenus(const WindowParts& parts)
{
    for (QAction* title : parts.window.menuBar()->actions()) {
        const QList<QAction*> items = title->menu()->actions();
        bool hasCommand = false;
        QList<QAction*> selfFilling;
        for (QAction* item : items) {
            const QMenu* submenu = item->menu();
            if (submenu &&
                std::ranges::all_of(submenu->actions(), &QString::isEmpty, &QAction::objectName)) {
                selfFilling << item;
                continue;
            }
            if (submenu)
                item->setVisible(hasVisibleItem(*submenu));
            hasCommand |= item->isVisible() && !item->isSeparator();
        }
        for (QAction* item : std::as_const(selfFilling))
            item->setVisible(hasCommand);
        title->setVisible(hasCommand);
    }
}

/// Replaces a tool that is no longer offered with the first one that is.
void leaveHiddenTool(const WindowParts& parts)
{
    ToolBox& tools = parts.context.tools;
    const auto isShown = [&](const QString& id) {
        return parts.commands["tool." + id]->isVisible();
    };
    const auto first = std::ranges::find_if(tools.entries(), isShown, &ToolBox::Entry::id);
    if (!isShown(tools.chosenId()) && first != tools.entries().end() &&
        &tools.current() ==
            findBy(tools.entries(), &ToolBox::Entry::id, tools.chosenId())->tool.get())
        tools.choose(first->id);
}

void offerByLevel(const WindowParts& parts)
{
    const Workspace& workspace = parts.context.workspace;
    const auto offer = [&](const QStringList& ids, const OfferTest& condition) {
        for (const QString& id : ids)
            parts.commands.offerOnlyIf(id, condition);
    };
    const auto hasRecipe = [&workspace] { return !workspace.level().recipe.steps.isEmpty(); };
    const auto hasTerrain = [&workspace] { return workspace.level().hasTerrainLayer(); };
    const auto hasBase = [&workspace, hasRecipe, hasTerrain] {
        return hasRecipe() || hasTerrain() || workspace.level().fill;
    };
    const auto hasGrid = [&workspace] { return supportsTerrain(workspace.level()); };

    offer({"generate.again", "generate.rebuild", "generate.newSeed", "generate.selection",
           "generate.gallery", "timeline.first", "timeline.back", "timeline.play",
           "timeline.forward", "timeline.last"},
          hasRecipe);
    offer({"tool.revert", "view.paint"}, hasBase);
    offer({"tool.lock"}, [hasBase, hasGrid] { return hasBase() && hasGrid(); });
    offer({"tool.repeat", "rules.show", "rules.fromExample", "art.masks"}, hasTerrain);
    offer({"view.art", "view.colours", "view.masks"}, [&workspace, hasTerrain] {
        return hasTerrain() || workspace.view().mode != ViewOptions::Mode::Art;
    });
    offer({"tool.terrain"}, [&workspace] {
        return !workspace.level().hasOnlyTiles() || !workspace.inks().wangInks().isEmpty();
    });
    offer({"locks.lock", "locks.unlock", "locks.show", "preset.load", "view.checks", "play.walk",
           "play.walkFromCursor", "play.replayRoute", "play.fog", "play.fix", "play.fixAll",
           "play.intended"},
          hasGrid);
    offer({"template.update", "template.reset", "template.detach"},
          [&workspace] { return !workspace.level().tiled.templates.isEmpty(); });
    offer({"view.parallax"}, [&workspace] {
        return workspace.view().showsParallax ||
               std::ranges::any_of(workspace.level().placedLayers(), [](const PlacedLayer& placed) {
                   return placed.parallax != QPointF(1, 1);
               });
    });
}

void offerByProject(const WindowParts& parts)
{
    const Workspace& workspace = parts.context.workspace;
    for (const QString id : {"level.next", "level.previous", "level.delete"})
        parts.commands.offerOnlyIf(id,
                                   [&workspace] { return workspace.project().levels.size() > 1; });
    for (const QString id : {"neighbours", "member", "start", "exit", "up", "down", "drawLinks",
                             "bothWays", "turnRound"})
        parts.commands.offerOnlyIf(
            "world." + id, [&workspace, show = parts.commands["world.show"]] {
                const Project& project = workspace.project();
                return project.levels.size() > 1 || !project.world.isEmpty() || show->isChecked();
            });
    for (const QString id : {"art.fromTileset", "art.animate", "art.removeTileset"})
        parts.commands.offerOnlyIf(id, [&workspace] {
            return !std::ranges::all_of(workspace.project().tilesets, &Tileset::isBuiltIn);
        });
}

void offerPanels(const WindowParts& parts)
{
    const Workspace& workspace = parts.context.workspace;
    if (!workspace.target().isLevel())
        return;
    const Level& level = workspace.level();
    const bool isFromTiled = level.hasOnlyTiles() || !level.tiled.templates.isEmpty() ||
                             isMapDocument(workspace.document().path());
    parts.docks.setOffered("generator", supportsTerrain(level));
    parts.docks.setOffered("levels", workspace.project().levels.size() > 1);
    parts.docks.setOffered("templates", isFromTiled);
    parts.docks.setOffered("theme", !level.hasOnlyTiles());
}

} // namespace

void installOffers(const WindowParts& parts)
{
    offerByLevel(parts);
    offerByProject(parts);
    // These are for a rare state, so greyed out they would only lengthen their menus.
    for (const QString id :
         {"file.stopCommand", "generate.newSeeds", "generate.cancel", "generate.tiles",
          "locks.clear", "preset.save", "art.locate", "art.colours", "art.toTerrain",
          "art.editTileset", "art.renameTheme", "art.deleteTheme", "prefab.edit", "prefab.restore",
          "play.replaySoftLock", "object.follow", "object.unlink"})
        parts.commands.offerOnlyIfEnabled(id);

    QObject::connect(&parts.commands, &Commands::offersChanged, &parts.docks,
                     [parts] { hideEmptyMenus(parts); });
    QObject::connect(
        &parts.commands, &Commands::offersChanged, &parts.docks,
        [parts] { leaveHiddenTool(parts); }, Qt::QueuedConnection);
    parts.context.workspace.on(Workspace::Content | Workspace::CurrentLevel, &parts.docks,
                               [parts] { offerPanels(parts); });
    // Queued, because the panels of the first project are shown only after it is open.
    QObject::connect(
        &parts.context.document, &Document::replaced, &parts.docks,
        [parts] {
            const Level& level = parts.context.workspace.level();
            const bool isPlainMap = level.hasOnlyTiles() && level.recipe.steps.isEmpty();
            parts.docks.raise(isPlainMap ? "inspector" : "generator");
        },
        Qt::QueuedConnection);
}

} // namespace mapwright
