#include "editor/features/art/tileset_dialog.h"

#include "core/model/inherited_properties.h"
#include "editor/features/art/animation_dialog.h"
#include "editor/features/art/art_widgets.h"
#include "editor/features/art/collision_page.h"
#include "editor/features/art/wang_page.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace mapwright {

TilesetDialog::TilesetDialog(const WindowParts& parts, const TilePicker& like)
    : QDialog(&parts.window), m_parts(parts), m_picker(new TilePicker(ownTilesets(), 64)),
      m_edited{parts.context.workspace, *m_picker}, m_pages(new QTabWidget), m_tileForm(new Form),
      m_collision(new CollisionPage(m_edited)), m_wang(new WangPage(m_edited)),
      m_status(plainLabel({}, "note"))
{
    m_picker->showTileset(like.tilesetId());
    m_picker->setPicked(like.pickedTiles());
    if (const Tileset tileset = m_edited.tileset(); m_picker->pickedTiles().isEmpty())
        m_picker->setPicked(
            {TileRef(tileset.id, tileset.isCollection ? tileset.tiles.keys().value(0) : 0)});
    m_pages->tabBar()->setAccessibleName(Tr::tr("What to edit"));
    m_pages->addTab(scrolling(m_tileForm), Tr::tr("Tile"));
    m_pages->addTab(m_collision, Tr::tr("Collision"));
    m_pages->addTab(m_wang, Tr::tr("Wang sets"));
    m_pages->setFixedWidth(380);
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setDrawBase(false);
    addButtons(inRow({m_picker, m_pages}, m_picker));
    resize(QSize(1040, 660).boundedTo(parts.window.size()));

    Workspace& workspace = m_edited.workspace;
    workspace.on(Workspace::Content, this, [this] {
        m_picker->setTilesets(ownTilesets());
        sync();
    });
    connect(&workspace, &Workspace::statusMessage, m_status, &QLabel::setText);
    connect(&workspace.document(), &Document::imageChanged, m_picker, &TilePicker::reloadImage);
    connect(m_picker, &TilePicker::pickChanged, this, &TilesetDialog::sync);
    connect(m_picker, &TilePicker::tilesetChanged, this, &TilesetDialog::sync,
            Qt::QueuedConnection);
    connect(m_pages, &QTabWidget::currentChanged, this, &TilesetDialog::sync);
    sync();
}

QList<Tileset> TilesetDialog::ownTilesets() const
{
    QList<Tileset> tilesets = m_parts.context.workspace.project().tilesets;
    tilesets.removeIf(
        [](const Tileset& tileset) { return tileset.isBuiltIn() || tileset.isMissing; });
    return tilesets;
}

void TilesetDialog::addButtons(QWidget* content)
{
    QDialogButtonBox* buttons = fillDialog(*this, Tr::tr("Edit tileset"), content);
    buttons->setStandardButtons(QDialogButtonBox::Close);
    QAction* save = m_parts.commands["file.save"];
    QPushButton* saveButton = buttons->addButton(save->iconText(), QDialogButtonBox::ApplyRole);
    connect(saveButton, &QPushButton::clicked, save, &QAction::trigger);
    QList<QWidget*> row;
    for (const QString id : {"edit.undo", "edit.redo"})
        row << actionButton(m_parts.commands[id]);
    addAction(save);
    layout()->removeWidget(buttons);
    QHBoxLayout* bottom = buttonRow(row + QList<QWidget*>{m_status, buttons});
    bottom->setStretchFactor(m_status, 1);
    bottom->setSpacing(6);
    qobject_cast<QBoxLayout*>(layout())->addLayout(bottom);
}

void TilesetDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void TilesetDialog::sync()
{
    const QString source = m_edited.tileset().source;
    m_status->setText(
        source.isEmpty()
            ? Tr::tr("This tileset is saved inside the open file.")
            : Tr::tr("Saving writes your changes to %1.").arg(QFileInfo(source).fileName()));
    if (m_pages->currentWidget() == m_collision) {
        m_collision->sync();
    } else if (m_pages->currentWidget() == m_wang) {
        m_wang->sync();
    } else {
        m_picker->sheet().setOverlay({});
        showTile();
    }
}

void TilesetDialog::showTile()
{
    const Legend& legend = m_edited.workspace.legend();
    const Binding<TileData> tile = m_edited.tiles();
    const QList<TileRef> picked = m_picker->pickedTiles();
    const PropertyOwner owner{propertiesIn(tile, &TileData::properties),
                              membersOfClass(legend, tile.read().className), m_edited.folder(),
                              legend};
    const auto animate = [this, tile] {
        AnimationDialog dialog(*this, m_edited.workspace.project(), m_picker->pickedTiles());
        if (dialog.exec() == Accepted)
            m_edited.tiles(false).write(
                Tr::tr("Animate tile"), [&](TileData& data) { data.animation = dialog.frames(); },
                Document::noMerge);
    };
    const auto describeAnimation = [tile] {
        const qsizetype frames = tile.read().animation.size();
        return frames == 0 ? Tr::tr("None") : Tr::tr("%n frame(s)", nullptr, int(frames));
    };
    m_tileForm->sync(QVariantList{picked.size(), picked.value(0).bits()} + owner.structure(), [&] {
        if (picked.isEmpty()) {
            m_tileForm->addNote(Tr::tr("Click a tile, or drag over several."));
            return;
        }
        m_tileForm->addHeading(picked.size() == 1
                                   ? Tr::tr("Tile %1").arg(picked.first().index())
                                   : Tr::tr("%n tile(s) picked. A change applies to them all.",
                                            nullptr, int(picked.size())));
        m_tileForm->add(controls::text(tile.field(Tr::tr("Class"), &TileData::className),
                                       classNamesFor(legend, "tile")));
        m_tileForm->add(controls::number(
            tile.field(Tr::tr("Probability"), &TileData::probability,
                       Tr::tr("How often this tile is chosen among those that fit equally well")),
            0, 1e6));
        m_tileForm->add(controls::button({Tr::tr("Animation"), {}, describeAnimation}, animate));
        addPropertyRows(*m_tileForm, Tr::tr("Properties"), owner);
    });
}

} // namespace mapwright
