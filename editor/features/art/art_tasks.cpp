#include "editor/features/art/art_tasks.h"

#include "core/base/file_io.h"
#include "core/formats/files.h"
#include "core/formats/registry.h"
#include "core/model/terrain_support.h"
#include "core/render/image_reader.h"
#include "core/themes/look_animation.h"
#include "core/themes/tiles_to_terrain.h"
#include "editor/features/art/animation_dialog.h"
#include "editor/features/art/mask_dialog.h"
#include "editor/features/art/sheet_dialog.h"
#include "editor/features/art/tiles_panel.h"
#include "editor/features/art/wang_dialog.h"
#include "editor/ui/dialogs/image_file.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/window_parts.h"

#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>

namespace mapwright {

namespace {

QStringList artEndings()
{
    return QString::fromLatin1(QImageReader::supportedImageFormats().join(' ')).split(u' ') +
           tilesetExtensions();
}

/// Runs `change` as an edit. `change` returns the id of the tileset that it imported, and the Tiles
/// panel then shows that tileset.
void editWithTileset(const WindowParts& parts, const QString& label, const QString& panel,
                     const std::function<int(Project&)>& change)
{
    int id = 0;
    if (!attempt(parts.window, Tr::tr("The art could not be used."), [&] {
            parts.context.document.edit(
                label, EditTarget::level(parts.context.workspace.level().id),
                [&](Project& project) {
                    id = change(project);
                    // A map from Tiled lists its tilesets, used or not.
                    Level& level = *project.level(parts.context.workspace.level().id);
                    if (level.hasOnlyTiles() && !level.tiled.tilesets.contains(id))
                        level.tiled.tilesets.append(id);
                });
        }))
        return;
    parts.window.findChild<TilesPanel*>()->picker().showTileset(id);
    parts.docks.reveal(panel);
}

void addPlainTileset(const WindowParts& parts, const Tileset& tileset)
{
    editWithTileset(parts, Tr::tr("Add tileset"), "tiles", [&](Project& project) {
        const Tileset* known = project.tilesetFromFileOf(tileset);
        return known ? known->id : project.findOrAddTileset(tileset);
    });
}

void bringSheet(const WindowParts& parts, const QString& path)
{
    Workspace& workspace = parts.context.workspace;
    const int levelId = workspace.level().id;
    const QString failure = Tr::tr("The file could not be opened.");
    std::unique_ptr<SheetDialog> dialog;
    if (!attempt(parts.window, failure, [&] {
            dialog =
                std::make_unique<SheetDialog>(parts.window, workspace.project(), levelId, path);
        }))
        return;
    const int answer = dialog->exec();
    const SheetPlan& plan = dialog->plan();
    const bool isPlain = plan.terrains.isEmpty() && plan.sprites.isEmpty();
    if (answer == SheetDialog::asImageLayer) {
        attempt(parts.window, failure, [&] { addImageLayer(workspace, path); });
    } else if (answer == QDialog::Accepted) {
        editWithTileset(parts, isPlain ? Tr::tr("Add tileset") : Tr::tr("Use art from a sheet"),
                        isPlain ? "tiles" : "theme",
                        [&](Project& project) { return applySheet(project, levelId, plan); });
    }
}

void importTilesetFile(const WindowParts& parts, const QString& path)
{
    Project scratch = parts.context.workspace.project();
    QStringList warnings;
    int id = 0;
    if (!attempt(parts.window, Tr::tr("The file could not be opened."), [&] {
            id = aboutFile(path, [&] { return importTileset(scratch, path, warnings); });
        }))
        return;
    if (!warnings.isEmpty())
        showMessage(&parts.window, QMessageBox::Warning,
                    Tr::tr("Not all of %1 could be read.").arg(QFileInfo(path).fileName()),
                    warnings.mid(0, 12).join(u'\n'));
    const Tileset& tileset = *scratch.tileset(id);
    if (wangColourNames(tileset).isEmpty() || parts.context.workspace.level().hasOnlyTiles() ||
        !supportsTerrain(parts.context.workspace.level()))
        addPlainTileset(parts, tileset);
    else
        askForWangColours(parts, tileset);
}

void importRules(const WindowParts& parts, const QString& path)
{
    QStringList warnings;
    const int levelId = parts.context.workspace.level().id;
    attempt(parts.window, Tr::tr("The art could not be used."), [&] {
        parts.context.document.edit(Tr::tr("Use art from a project"), EditTarget::level(levelId),
                                    [&](Project& project) {
                                        aboutFile(path, [&] {
                                            requireTerrainSupport(*project.level(levelId));
                                            importTheme(project, levelId, path, {}, warnings);
                                        });
                                    });
        parts.banners.postList("theme",
                               Tr::tr("The level now uses the rules of %1, with these warnings:")
                                   .arg(QFileInfo(path).fileName()),
                               warnings);
    });
}

/// Asks which Wang set to use. Returns nullopt if the user cancels.
std::optional<WangSetUse> askWhichWangSet(const WindowParts& parts, const QList<WangSetUse>& uses)
{
    if (uses.size() == 1)
        return uses.first();
    QStringList names;
    for (const WangSetUse& use : uses) {
        const Tileset& tileset = *parts.context.workspace.project().tileset(use.tileset);
        names.append(Tr::tr("%1. %2 of %3 (%n tile(s))", nullptr, int(use.tileCount))
                         .arg(QString::number(names.size() + 1), tileset.wangSets[use.set].name,
                              tileset.name));
    }
    bool isChosen = false;
    const QString name = QInputDialog::getItem(&parts.window, Tr::tr("Turn tiles into terrain"),
                                               Tr::tr("Wang set"), names, 0, false, &isChosen);
    return isChosen ? std::optional(uses[names.indexOf(name)]) : std::nullopt;
}

} // namespace

bool isArtFile(const QString& path)
{
    return isImageFile(path) ||
           tilesetExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void importArt(const WindowParts& parts, const QString& path)
{
    const QFileInfo file(path);
    if (formatHas(path, Format::ReadsThemes))
        importRules(parts, QDir::cleanPath(file.absoluteFilePath()));
    else if (tilesetExtensions().contains(file.suffix(), Qt::CaseInsensitive) || !isArtFile(path))
        importTilesetFile(parts, QDir::cleanPath(file.absoluteFilePath()));
    else
        bringSheet(parts, QDir::cleanPath(file.absoluteFilePath()));
}

void askToImportArt(const WindowParts& parts)
{
    // The next sheet is usually in the same folder as the previous one.
    const Tileset& last = parts.context.workspace.project().tilesets.constLast();
    const QString near = last.image.isEmpty() ? last.composition.source : last.image;
    const QString path = QFileDialog::getOpenFileName(
        &parts.window, Tr::tr("Import a sheet or tileset"),
        last.isBuiltIn() || near.isEmpty() ? parts.files.folder() : QFileInfo(near).path(),
        Tr::tr("Images, Tiled tilesets and LDtk projects") + " (*." + artEndings().join(" *.") +
            " *.json " + filePatterns(Format::ReadsThemes) + u')');
    if (!path.isEmpty())
        importArt(parts, path);
}

void askForWangColours(const WindowParts& parts, const Tileset& tileset)
{
    const Workspace& workspace = parts.context.workspace;
    const int levelId = workspace.level().id;
    WangDialog dialog(parts.window, workspace.project(), levelId, tileset);
    const int answer = dialog.exec();
    if (answer == WangDialog::asTileset) {
        addPlainTileset(parts, tileset);
    } else if (answer == QDialog::Accepted) {
        editWithTileset(parts, Tr::tr("Use art from a tileset"), "theme", [&](Project& project) {
            return applyWangColours(project, levelId, tileset, dialog.mapping(),
                                    dialog.keepsOtherArt());
        });
    }
}

void askForMasks(const WindowParts& parts, const Terrain& terrain)
{
    Workspace& workspace = parts.context.workspace;
    const QString key = terrain.key;
    MaskDialog dialog(parts.window, workspace.project(), workspace.level(), terrain);
    const Look before = dialog.look();
    if (dialog.exec() == QDialog::Accepted && dialog.look() != before)
        workspace.editProject(Tr::tr("Edit masks"), [&](Project& project) {
            applyMasks(project, workspace.level().id, key, dialog.look());
        });
}

void askForAnimation(const WindowParts& parts, const QList<TileRef>& tiles)
{
    Workspace& workspace = parts.context.workspace;
    if (tiles.isEmpty()) {
        emit workspace.statusMessage(Tr::tr("Pick a tile in the Tiles panel first."));
        return;
    }
    AnimationDialog dialog(parts.window, workspace.project(), tiles);
    if (dialog.exec() == QDialog::Accepted)
        workspace.editProject(Tr::tr("Animate tile"), [&](Project& project) {
            animateTile(project, tiles.first(), dialog.frames());
        });
}

void askToMakeProp(const WindowParts& parts, const QList<TileRef>& tiles)
{
    Workspace& workspace = parts.context.workspace;
    const QString name = askName(&parts.window, Tr::tr("New prop"), Tr::tr("Prop"));
    QString key;
    if (name.isEmpty() || !workspace.editProject(Tr::tr("Add prop"), [&](Project& project) {
            key = addProp(project, name, tiles, workspace.level().tileSize);
        }))
        return;
    workspace.inks().chooseEntityType(key);
    parts.docks.reveal("palette");
    emit workspace.statusMessage(Tr::tr("Click to place it, or scatter it with a step. The legend "
                                        "says which cells it covers and whether it blocks."));
}

void turnLayerIntoTerrain(const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const int levelId = workspace.level().id;
    const int layerId = workspace.layerId();
    const QString failure = Tr::tr("The tiles could not be turned into terrain.");
    const QString label = Tr::tr("Turn tiles into terrain");
    const auto uses = workspace.resultOfLongWork(
        label, [project = workspace.project(), level = workspace.level(), layerId] {
            return wangSetsIn(project, level, layerId);
        });
    if (!uses)
        return;
    if (uses->isEmpty()) {
        showMessage(&parts.window, QMessageBox::Information, failure,
                    Tr::tr("No tile of this layer belongs to a Wang set, which Tiled calls a "
                           "terrain set."));
        return;
    }
    const std::optional<WangSetUse> use = askWhichWangSet(parts, *uses);
    if (!use)
        return;
    std::optional<TerrainFromTiles> made;
    attempt(parts.window, failure, [&] {
        made = workspace.document().resultOfLongEdit(
            workspace.longWork(), label, EditTarget::level(levelId),
            [levelId, layerId, use = *use](Project& project) {
                return turnTilesIntoTerrain(project, levelId, layerId, use);
            });
    });
    if (!made)
        return;
    const TerrainFromTiles& result = *made;
    workspace.setLayer(result.layerId);
    workspace.inks().chooseTerrain(workspace.inks().terrain());
    parts.docks.reveal("palette");
    emit workspace.statusMessage(
        Tr::tr("Turned %n tile(s) into terrain. Left as tiles: %1. Newly drawn: %2.", nullptr,
               int(result.converted))
            .arg(result.kept)
            .arg(result.added));
}

} // namespace mapwright
