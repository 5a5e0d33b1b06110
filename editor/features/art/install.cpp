#include "editor/features/art/install.h"

#include "core/edit/layer_edits.h"
#include "core/themes/level_art.h"
#include "core/themes/theme_edits.h"
#include "core/themes/tileset_edits.h"
#include "editor/features/art/art_tasks.h"
#include "editor/features/art/art_watch.h"
#include "editor/features/art/theme_panel.h"
#include "editor/features/art/tiles_panel.h"
#include "editor/features/art/tileset_dialog.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/window_parts.h"

#include <QFileInfo>

namespace mapwright {

namespace {

/// Gives the current level a new theme: a copy of `original`, or one without art.
void askToAddTheme(const WindowParts& parts, const QString& title, const QString& suggestion,
                   const QString& original)
{
    Workspace& workspace = parts.context.workspace;
    if (const QString name = askName(&parts.window, title, suggestion); !name.isEmpty())
        workspace.editProject(title, [&](Project& project) {
            const QString id = addTheme(project, name, original);
            project.level(workspace.level().id)->theme = id;
        });
}

void askToRenameTheme(const WindowParts& parts, const Theme& theme)
{
    const QString id = theme.id;
    const QString name = askName(&parts.window, Tr::tr("Rename theme"), theme.name);
    if (!name.isEmpty())
        parts.context.workspace.editProject(
            Tr::tr("Rename theme"), [&](Project& project) { renameTheme(project, id, name); });
}

void addThemeCommands(QMenu& menu, const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const auto theme = [&workspace] { return workspace.project().theme(workspace.level().theme); };
    const auto isOwn = [theme] { return theme() && !theme()->isBuiltIn; };
    parts.commands.add(
        menu, {"art.addTheme",
               Tr::tr("&New theme…"),
               "add",
               {},
               [parts] { askToAddTheme(parts, Tr::tr("New theme"), Tr::tr("My theme"), {}); },
               parts.hasLevel()});
    parts.commands.add(menu,
                       {"art.duplicateTheme",
                        Tr::tr("&Duplicate theme…"),
                        "duplicate",
                        {},
                        [parts, theme] {
                            askToAddTheme(parts, Tr::tr("Duplicate theme"),
                                          Tr::tr("Copy of %1").arg(displayName(theme()->name)),
                                          QString(theme()->id));
                        },
                        [theme] { return theme() != nullptr; }});
    parts.commands.add(menu, {"art.renameTheme",
                              Tr::tr("&Rename theme…"),
                              "edit",
                              {},
                              [parts, theme] { askToRenameTheme(parts, *theme()); },
                              isOwn});
    parts.commands.add(menu,
                       {"art.deleteTheme",
                        Tr::tr("Delete theme"),
                        "delete",
                        {},
                        [&workspace] {
                            workspace.editProject(Tr::tr("Delete theme"), [&](Project& project) {
                                removeThemeAndSwitchLevels(project, workspace.level().theme);
                            });
                        },
                        isOwn});
}

void addLookCommands(QMenu& menu, const WindowParts& parts, const ThemePanel& panel)
{
    const Workspace& workspace = parts.context.workspace;
    // Returns the tileset of the panel's terrain, or else the newest one with Wang colours.
    const auto wangTileset = [&]() -> const Tileset* {
        const Project& project = workspace.project();
        if (const Look* look = panel.look(); look && look->kind == Look::Kind::Wang)
            return project.tileset(look->wang.tileset);
        const auto found = std::find_if(
            project.tilesets.rbegin(), project.tilesets.rend(),
            [](const Tileset& tileset) { return !tileset.wangSets.value(0).colours.isEmpty(); });
        return found == project.tilesets.rend() ? nullptr : &*found;
    };
    parts.commands.add(menu, {"art.masks",
                              Tr::tr("Edit &masks…"),
                              "masks",
                              {},
                              [parts, &panel] { askForMasks(parts, *panel.terrain()); },
                              [&] { return workspace.hasLevel() && panel.terrain(); }});
    parts.commands.add(menu,
                       {"art.colours",
                        Tr::tr("Wang &colours…"),
                        "colours",
                        {},
                        [parts, wangTileset] { askForWangColours(parts, Tileset(*wangTileset())); },
                        [wangTileset] { return wangTileset() != nullptr; }});
    parts.commands.add(menu,
                       {"art.toTerrain",
                        Tr::tr("Turn this layer's tiles into &terrain"),
                        "layer-terrain",
                        {},
                        [parts] { turnLayerIntoTerrain(parts); },
                        [&] { return workspace.layer() && workspace.layer()->as<TileLayer>(); }});
}

void addTilesetCommands(QMenu& menu, const WindowParts& parts, TilesPanel& panel)
{
    Workspace& workspace = parts.context.workspace;

    const TilePicker& picker = panel.picker();
    const auto shown = [&] { return workspace.project().tileset(picker.tilesetId()); };
    const auto isOwn = [shown] { return shown() && !shown()->isBuiltIn(); };
    QAction* edit =
        parts.commands.add(menu, {"art.editTileset",
                                  Tr::tr("&Edit tileset…"),
                                  "edit",
                                  {"Ctrl+T"},
                                  [parts, &picker] { TilesetDialog(parts, picker).exec(); },
                                  [&workspace] {
                                      return std::ranges::any_of(
                                          workspace.project().tilesets, [](const Tileset& tileset) {
                                              return !tileset.isBuiltIn() && !tileset.isMissing;
                                          });
                                  }});
    QAction* cut = parts.commands.add(
        menu, {"art.fromTileset",
               Tr::tr("Draw terrain with this tile&set…"),
               "terrain",
               {},
               [parts, shown] {
                   if (const Tileset tileset = *shown(); wangColourNames(tileset).isEmpty())
                       importArt(parts, tileset.image);
                   else
                       askForWangColours(parts, tileset);
               },
               [shown, isOwn] {
                   return isOwn() &&
                          !(shown()->image.isEmpty() && wangColourNames(*shown()).isEmpty());
               }});
    QAction* animate = parts.commands.add(
        menu, {"art.animate",
               Tr::tr("&Animate the picked tile…"),
               "play",
               {},
               [parts, &picker] { askForAnimation(parts, picker.pickedTiles()); },
               [isOwn, &picker] { return isOwn() && !picker.pickedTiles().isEmpty(); }});
    QAction* prop =
        parts.commands.add(menu, {"art.addProp",
                                  Tr::tr("Make a &prop of the picked tiles…"),
                                  "entity",
                                  {},
                                  [parts, &picker] { askToMakeProp(parts, picker.pickedTiles()); },
                                  [&picker] { return !picker.pickedTiles().isEmpty(); }});
    QAction* remove = parts.commands.add(
        menu, {"art.removeTileset",
               Tr::tr("Remove this tileset"),
               "delete",
               {},
               [&] {
                   workspace.editProject(Tr::tr("Remove tileset"), [&](Project& project) {
                       removeTileset(project, picker.tilesetId());
                   });
               },
               isOwn});
    panel.offer({parts.commands["art.bring"], edit, cut, animate, prop, nullptr, remove});
    for (const auto signal : {&TilePicker::tilesetChanged, &TilePicker::pickChanged})
        QObject::connect(&picker, signal, &parts.commands, &Commands::refresh);
}

/// Handles dropped art. If there is no level yet, the import is delayed until there is one.
void takeDroppedArt(const WindowParts& parts)
{
    constexpr auto topic = "dropped art";
    const auto waiting = std::make_shared<QString>();
    Workspace& workspace = parts.context.workspace;
    parts.files.addDropHandler([parts, waiting, &workspace](const QString& path) {
        if (!isArtFile(path))
            return false;
        if (workspace.target().isLevel()) {
            importArt(parts, path);
        } else {
            *waiting = path;
            parts.banners.post(
                topic,
                Tr::tr("Start or open a level to draw with %1.").arg(QFileInfo(path).fileName()));
        }
        return true;
    });
    workspace.on(Workspace::CurrentLevel, &parts.banners, [parts, waiting, &workspace] {
        if (waiting->isEmpty() || !workspace.target().isLevel())
            return;
        parts.banners.dismiss(topic);
        QTimer::singleShot(0, &parts.banners, [parts, path = std::exchange(*waiting, {})] {
            parts.files.openDropped(path);
        });
    });
}

QList<Banners::Answer> waysToUncoverTerrain(Workspace& workspace)
{
    const auto answer = [&workspace](const QString& text, const Workspace::LevelChange& change) {
        return Banners::Answer{text,
                               [&workspace, text, change] { return workspace.edit(text, change); }};
    };
    const auto hide = [](Level& level) {
        for (const int id : layersCoveringTerrain(level))
            level.layer(id)->visible = false;
    };
    const auto lift = [](Level& level) {
        const QList<int> ids = layersCoveringTerrain(level);
        if (const std::optional<LayerPlace> top = placeOf(level, ids.value(ids.size() - 1)))
            moveLayer(level, level.baseLayers.terrain, {top->group, top->index + 1});
    };
    return {answer(Tr::tr("Move terrain up"), lift), answer(Tr::tr("Hide tile layers"), hide)};
}

/// Tells the user when terrain is covered. The first generated terrain is placed below all other
/// layers, so the layers of an opened map can hide it.
void pointOutCoveredTerrain(const WindowParts& parts)
{
    constexpr auto topic = "covered terrain";
    Workspace& workspace = parts.context.workspace;
    Banners& banners = parts.banners;
    const auto follow = [&workspace, &banners](const Project& before) {
        const Level& level = workspace.level();
        const Level* earlier = before.level(level.id);
        if (layersCoveringTerrain(level).isEmpty())
            banners.dismiss(topic);
        else if (earlier && !earlier->layer(earlier->baseLayers.terrain))
            banners.post(topic, Tr::tr("The new terrain is hidden under the map's tile layers."),
                         waysToUncoverTerrain(workspace));
    };
    QObject::connect(&workspace.document(), &Document::changed, &banners, follow);
    workspace.on(Workspace::CurrentLevel, &banners, [&banners] { banners.dismiss(topic); });
}

void showTilesForTheStamp(const WindowParts& parts, QWidget* dock)
{
    Context& context = parts.context;
    QObject::connect(&context.tools, &ToolBox::chosen, dock,
                     [&context, &docks = parts.docks](const QString& toolId) {
                         // A stamp that was captured from a level is unrelated to the Tiles panel.
                         if (toolId == u"stamp" && context.workspace.inks().stamp().levelId == 0)
                             docks.raise("tiles");
                     });
    // An opened map selects the stamp tool before the panels are visible.
    QObject::connect(
        &context.document, &Document::replaced, dock,
        [dock, &context] {
            if (context.tools.chosenId() == u"stamp")
                dock->raise();
        },
        Qt::QueuedConnection);
}

} // namespace

void installArt(const WindowParts& parts)
{
    QMenu& menu = parts.menu("art");
    auto* tiles = new TilesPanel(parts.context.workspace);
    parts.addPanel("tiles", Tr::tr("Tiles"), tiles, Docks::Place::TopLeft);
    auto* panel = new ThemePanel(parts.context.workspace, parts.commands);
    auto* watch = new ArtWatch(parts);
    parts.commands.add(menu, {"art.bring",
                              Tr::tr("&Import a sheet or tileset…"),
                              "art",
                              {"Ctrl+Shift+B"},
                              [parts] { askToImportArt(parts); },
                              parts.hasLevel()});
    parts.commands.add(menu, {"art.locate",
                              Tr::tr("&Locate missing files…"),
                              "open",
                              {},
                              [watch] { watch->locate(); },
                              [watch] { return watch->hasMissingFiles(); }});
    menu.addSeparator();
    addThemeCommands(menu, parts);
    menu.addSeparator();
    addLookCommands(menu, parts, *panel);
    menu.addSeparator();
    addTilesetCommands(menu, parts, *tiles);
    parts.addPanel("theme", Tr::tr("Theme"), panel, Docks::Place::TopLeft);
    takeDroppedArt(parts);
    pointOutCoveredTerrain(parts);
    showTilesForTheStamp(parts, tiles->parentWidget());
}

} // namespace mapwright
