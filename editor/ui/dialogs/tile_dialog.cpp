#include "editor/ui/dialogs/tile_dialog.h"

#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/tile_picker.h"

#include <QDialog>

namespace mapwright {

namespace {

/// Returns the tileset of `now`, or else the sheet that the user has added last.
int tilesetToOpen(const Project& project, TileRef now)
{
    const Tileset* own = project.tileset(now.tilesetId());
    if (own && own->composition.isEmpty())
        return own->id;
    const auto isIt = [&](const Tileset& tileset) {
        return own ? tileset.image == own->composition.source
                   : !tileset.isBuiltIn() && !tileset.isMissing && tileset.composition.isEmpty();
    };
    const auto found = std::find_if(project.tilesets.rbegin(), project.tilesets.rend(), isIt);
    return found == project.tilesets.rend() ? 0 : found->id;
}

QList<TileRef> runTileDialog(QWidget& parent, const QString& title, const Project& project,
                             TileRef now, bool takesBlock)
{
    QDialog dialog(&parent);
    constexpr int tileSide = 32;
    auto* picker = new TilePicker(project.tilesets, tileSide);
    picker->showTileset(tilesetToOpen(project, now));
    picker->setPicked({now});
    if (!takesBlock)
        QObject::connect(picker, &TilePicker::pickChanged, picker,
                         [picker] { picker->setPicked(picker->pickedTiles().mid(0, 1)); });
    fillDialog(dialog, title, picker);
    dialog.resize(600, 520);
    return dialog.exec() == QDialog::Accepted ? picker->pickedTiles() : QList<TileRef>();
}

} // namespace

std::optional<TileRef> askForTile(QWidget& parent, const QString& title, const Project& project,
                                  TileRef now)
{
    const QList<TileRef> tiles = runTileDialog(parent, title, project, now, false);
    return tiles.isEmpty() ? std::nullopt : std::optional(tiles.first());
}

QList<TileRef> askForTiles(QWidget& parent, const QString& title, const Project& project,
                           TileRef now)
{
    return runTileDialog(parent, title, project, now, true);
}

} // namespace mapwright
