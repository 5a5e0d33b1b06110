#include "editor/ui/dialogs/tile_dialog.h"

#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/tile_picker.h"

#include <QDialog>

namespace mapwright {

std::optional<TileRef> askForTile(QWidget& parent, const QString& title, const Project& project,
                                  TileRef now)
{
    QDialog dialog(&parent);
    auto* picker = new TilePicker(project.tilesets);
    picker->showTileset(now.tilesetId());
    picker->setPicked({now});
    fillDialog(dialog, title, picker);
    dialog.resize(600, 520);
    if (dialog.exec() != QDialog::Accepted || picker->pickedTiles().isEmpty())
        return std::nullopt;
    return picker->pickedTiles().constFirst();
}

} // namespace mapwright
