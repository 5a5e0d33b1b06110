#include "editor/features/art/tiles_panel.h"

#include "core/base/tr.h"
#include "core/edit/clip_tilesets.h"
#include "core/themes/rule_queries.h"
#include "editor/ui/widgets/basics.h"

namespace mapwright {

namespace {

/// Returns whether a tileset of the stamp was removed or now numbers its tiles differently.
bool isStampOutdated(const Clip& stamp, const Project& before, const Project& now)
{
    return before.tilesets != now.tilesets &&
           std::ranges::any_of(packClip(before, stamp).tilesets, [&](const Tileset& used) {
               const Tileset* kept = now.tileset(used.id);
               return !kept || kept->columns() != used.columns();
           });
}

} // namespace

TilesPanel::TilesPanel(Workspace& workspace)
    : m_picker(new TilePicker(workspace.project().tilesets))
{
    QLabel* note = plainLabel(Tr::tr("Drag for a block of tiles. Ctrl-click adds more."), "note");
    note->setMargin(6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_picker, 1);
    layout->addWidget(note);

    connect(m_picker, &TilePicker::pickChanged, this, [this, &workspace] {
        if (const Raster<TileRef> tiles = m_picker->picked(); !tiles.bounds().isEmpty())
            workspace.inks().chooseStamp(Clip::ofTiles(tiles));
    });
    connect(&workspace.document(), &Document::changed, this,
            [this, &workspace](const Project& before) {
                if (!isStampOutdated(workspace.inks().stamp(), before, workspace.project()))
                    return;
                m_picker->setPicked({});
                workspace.inks().chooseStamp({});
                workspace.inks().chooseTerrain(workspace.inks().terrain());
            });
    connect(&workspace.document(), &Document::imageChanged, m_picker, &TilePicker::reloadImage);
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this,
                 [this, &workspace] { m_picker->setTilesets(workspace.project().tilesets); });
    workspace.on(Workspace::CurrentLevel, this, [this, &workspace] {
        const Level& level = workspace.level();
        if (!level.tiled.tilesets.isEmpty())
            m_picker->showTileset(level.tiled.tilesets.first());
        else if (const Theme* theme = workspace.project().theme(level.theme))
            m_picker->showTileset(likelyTilesetOf(workspace.project(), *theme));
    });
}

void TilesPanel::offer(const QList<QAction*>& actions)
{
    QList<QWidget*> buttons;
    for (QAction* action : actions)
        buttons.append(action ? actionButton(action) : nullptr);
    qobject_cast<QBoxLayout*>(layout())->addLayout(buttonRow(buttons));
}

} // namespace mapwright
