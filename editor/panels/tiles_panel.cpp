#include "editor/panels/tiles_panel.h"

#include "core/tr.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/tile_picker.h"

namespace mapwright {

TilesPanel::TilesPanel(Workspace& workspace)
{
    auto* picker = new TilePicker(workspace.project().tilesets);
    QLabel* note = plainLabel(Tr::tr("Drag for a block of tiles. Ctrl-click adds more."), "note");
    note->setMargin(6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(picker, 1);
    layout->addWidget(note);

    connect(picker, &TilePicker::pickChanged, this, [&workspace, picker] {
        if (const Raster<TileRef> tiles = picker->picked(); !tiles.bounds().isEmpty())
            workspace.chooseStamp(Clip::ofTiles(tiles));
    });
    workspace.on(Workspace::CurrentLevel, this, [&workspace, picker] {
        if (const Theme* theme = workspace.project().theme(workspace.level().theme))
            picker->showTileset(theme->collision.tilesetId());
    });
}

} // namespace mapwright
