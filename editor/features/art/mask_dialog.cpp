#include "editor/features/art/mask_dialog.h"

#include "core/autotile/masks.h"
#include "core/themes/level_art.h"
#include "core/themes/look_sample.h"
#include "editor/features/art/tile_strip.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/tile_picker.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace mapwright {

namespace {

constexpr QSize maskPictureSize(60, 32);

/// Draws the cells that a mask describes: 3×3 around the tile, or the 2×2 under a corner tile.
void paintNeighbours(QPainter& painter, Look::Kind kind, int mask)
{
    constexpr std::array<QPoint, 8> around{
        {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    const bool isCorner = kind == Look::Kind::Corner;
    const auto square = [&](QPoint place, bool isFilled) {
        const QRect box = isCorner ? QRect(QPoint(place.x() / 2, place.y() / 2) * 12, QSize(11, 11))
                                   : QRect(place * 8, QSize(7, 7));
        painter.fillRect(box.translated(1, 5),
                         isFilled ? QColor(Qt::white) : QColor(0x45, 0x43, 0x52));
    };
    painter.fillRect(0, 4, 25, 25, voidColour);
    if (!isCorner)
        square({1, 1}, true);
    for (int bit = 0; bit < 8; ++bit) {
        const bool counts =
            kind == Look::Kind::Blob || (bit % 2 == 1 ? isCorner : kind == Look::Kind::Edge);
        if (counts)
            square(around.at(bit), (neighboursOf(kind, mask) >> bit & 1) != 0);
    }
}

/// Returns the masks that need tiles. A corner look draws nothing if none of the four cells has its
/// terrain.
QList<int> masksToEnter(Look::Kind kind)
{
    return masksOf(kind).mid(kind == Look::Kind::Corner ? 1 : 0);
}

} // namespace

MaskDialog::MaskDialog(QWidget& parent, Project project, const Level& level, const Terrain& terrain)
    : ArtDialog(&parent), m_project(std::move(project)), m_tileSize(level.tileSize),
      m_art(m_project, m_tileSize), m_look{.kind = Look::Kind::Blob, .drawsNearest = true}
{
    if (const Look* look = lookOf(m_project, level, terrain.key);
        look && look->kind != Look::Kind::Wang)
        m_look = *look;
    QWidget* masks = makeMasks();
    QWidget* tiles = makeTiles();
    m_ok = fillDialog(*this, Tr::tr("Masks of %1").arg(displayName(terrain.name)),
                      inRow({masks, tiles}, tiles))
               ->button(QDialogButtonBox::Ok);
    resize(QSize(1120, 700).boundedTo(parent.size()));
    m_picker->showTileset(m_look.tiles.isEmpty() ? m_project.tilesets.constLast().id
                                                 : m_look.tiles.last().first().tile.tilesetId());
    setKind(m_look.kind);
    askBeforeDiscardingChanges(*this, [this] { return m_look; });
}

QWidget* MaskDialog::makeMasks()
{
    m_form = new Form(0);
    m_form->add(controls::choice(
        {Tr::tr("Kind"), Tr::tr("Which neighbours decide a cell's tile"),
         [this] { return int(m_look.kind); },
         [this](const QVariant& kind, int) { setKind(Look::Kind(kind.toInt())); }},
        numbered({Tr::tr("Single: no neighbours"), Tr::tr("Edge: four sides"),
                  Tr::tr("Blob: sides and corners"), Tr::tr("Corner: where four cells meet")})));
    m_form->add(controls::flag(
        Binding<Look>::on(m_look, [this] { showLook(); })
            .field(Tr::tr("Fill the gaps"), &Look::drawsNearest,
                   Tr::tr("A missing mask draws the closest match, rather than nothing."))));
    const auto binding = Binding<Look>::on(m_look, [this] { showLook(); });
    const QString help = Tr::tr(
        "A missing mask takes the flipped tiles of another, so a sheet needs only one side.");
    m_form->add(controls::flag(binding.field(
        Tr::tr("Mirror left to right"), [](Look& look) -> bool& { return look.symmetry.mirrorsX; },
        help)));
    m_form->add(controls::flag(binding.field(
        Tr::tr("Mirror top to bottom"), [](Look& look) -> bool& { return look.symmetry.mirrorsY; },
        help)));
    m_form->add(controls::flag(binding.field(
        Tr::tr("Rotate"), [](Look& look) -> bool& { return look.symmetry.rotates; }, help)));
    m_summary = plainLabel({}, "heading");
    m_form->addWide(m_summary);
    auto* clear = new QPushButton(Tr::tr("Clear all masks"));
    clear->setAutoDefault(false);
    connect(clear, &QPushButton::clicked, this, [this] {
        m_look.tiles.clear();
        m_look.drawsNearest = true;
        setKind(m_look.kind);
    });
    m_form->addWide(clear);
    m_sample = new QLabel;
    m_sample->setAccessibleName(Tr::tr("Preview"));

    m_masks = pictureList(Tr::tr("Masks"), maskPictureSize,
                          maskPictureSize + QSize(14, fontMetrics().height() + 14));
    m_masks->setFixedWidth(7 * m_masks->gridSize().width() + 18);
    connect(m_masks, &QListWidget::currentRowChanged, this, &MaskDialog::showMask);
    return stacked({inRow({m_form, m_sample}, m_form), m_masks}, m_masks);
}

QWidget* MaskDialog::makeTiles()
{
    m_about = plainLabel({}, "heading");
    m_picker = new TilePicker(m_project.tilesets, 32);
    connect(m_picker, &TilePicker::pickChanged, this, &MaskDialog::takePick);
    m_variants = new TileStrip(Tr::tr("Variants"), Tr::tr("Weight"), 1, Theme::maxWeight);
    connect(m_variants, &TileStrip::numberEntered, this, [this](int index, int weight) {
        changeVariants([&](QList<TileVariant>& variants) { variants[index].weight = weight; });
    });
    connect(m_variants, &TileStrip::removalRequested, this, [this](int index) {
        changeVariants([&](QList<TileVariant>& variants) { variants.removeAt(index); });
    });
    auto* turns = new QWidget;
    QList<QWidget*> buttons;
    for (const auto& [iconName, text, flips] :
         {std::tuple("flip-x", Tr::tr("Flip these tiles horizontally"),
                     quint32(TileRef::Horizontal)),
          std::tuple("flip-y", Tr::tr("Flip these tiles vertically"), quint32(TileRef::Vertical)),
          std::tuple("rotate", Tr::tr("Rotate these tiles"),
                     quint32(TileRef::Diagonal | TileRef::Horizontal))}) {
        QToolButton* button = iconButton(iconName, text);
        connect(button, &QToolButton::clicked, this, [this, more = flips] {
            changeVariants([more](QList<TileVariant>& variants) {
                for (TileVariant& variant : variants)
                    variant.tile = variant.tile.flippedBy(more);
            });
        });
        buttons.append(button);
    }
    turns->setLayout(buttonRow(buttons));
    return stacked(
        {m_about, m_picker,
         plainLabel(Tr::tr("Click a tile for this mask. Drag or Ctrl-click for variants. "
                           "Filling a gap moves on to the next one."),
                    "note"),
         inRow({m_variants, turns}, m_variants)},
        m_picker);
}

int MaskDialog::currentMask() const
{
    return masksToEnter(m_look.kind).at(std::max(0, m_masks->currentRow()));
}

void MaskDialog::setKind(Look::Kind kind)
{
    m_setAside[m_look.kind] = m_look.tiles;
    m_look.drawsNearest |= !m_setAside.contains(kind);
    m_look.kind = kind;
    m_look.tiles = m_setAside.value(kind);
    {
        const QSignalBlocker blocker(m_masks);
        m_masks->clear();
        for (const int mask : masksToEnter(kind)) {
            auto* item = new QListWidgetItem(QString::number(mask), m_masks);
            item->setSizeHint(m_masks->gridSize() - QSize(2, 2));
        }
        m_masks->setCurrentRow(0);
    }
    showLook();
}

void MaskDialog::takePick()
{
    const bool wasMissing = !m_look.tiles.contains(currentMask());
    changeVariants([this](QList<TileVariant>& variants) {
        const QList<TileVariant> before = std::exchange(variants, {});
        for (const TileRef tile : m_picker->pickedTiles()) {
            const TileVariant* known = findBy(before, &TileVariant::tile, tile);
            variants.append({tile, known ? known->weight : 1});
        }
    });
    // Advance only after a plain click. Arrow keys pass over other tiles, and Ctrl means that more
    // variants will follow.
    if (!wasMissing || !m_picker->wasPlainClick())
        return;
    const QList<int> masks = masksToEnter(m_look.kind);
    const auto next = std::find_if(masks.begin() + m_masks->currentRow(), masks.end(),
                                   [this](int mask) { return !m_shown.tiles.contains(mask); });
    if (next != masks.end())
        m_masks->setCurrentRow(int(next - masks.begin()));
}

void MaskDialog::changeVariants(const std::function<void(QList<TileVariant>&)>& change)
{
    QList<TileVariant> variants = m_look.tiles.value(currentMask());
    change(variants);
    setVariants(m_look, currentMask(), variants);
    showLook();
}

QPixmap MaskDialog::pictureOf(int mask)
{
    QPixmap picture(maskPictureSize);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintNeighbours(painter, m_look.kind, mask);
    const QRect box(28, 0, 32, 32);
    const std::optional<int> drawn = drawnMask(m_shown, mask);
    const QImage tile = drawn ? m_art.tile(m_shown.tiles[*drawn].first().tile) : QImage();
    painter.drawPixmap(box, onCheckerboard(tile, box.size()));
    if (drawn != mask) {
        painter.fillRect(box, faded(voidColour, 110));
        painter.setPen(QPen(QColor(0xff, 0xb8, 0x40), 2, Qt::DotLine));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
    painter.end();
    return picture;
}

void MaskDialog::showLook()
{
    m_shown = withSymmetricMasks(m_look);
    const QList<int> masks = masksToEnter(m_look.kind);
    int missing = 0;
    for (int row = 0; const int mask : masks) {
        const std::optional<int> drawn = drawnMask(m_shown, mask);

        QListWidgetItem* item = m_masks->item(row++);
        item->setIcon(framedWhenChosen(pictureOf(mask)));

        item->setText(drawn && drawn != mask ? QString("%1 → %2").arg(mask).arg(*drawn)
                                             : QString::number(mask));
        missing += drawn == mask ? 0 : 1;
    }
    m_summary->setText(
        missing == 0
            ? Tr::tr("Every mask has a tile.")
            : Tr::tr("%n of %1 masks are missing.", nullptr, int(missing)).arg(masks.size()));
    m_sample->setPixmap(onCheckerboard(renderLookSample(m_project, m_look, m_tileSize, m_art),
                                       lookSampleSize * 16));
    m_ok->setEnabled(!m_look.tiles.isEmpty());
    m_form->refresh();
    showMask();
}

void MaskDialog::showMask()
{
    const int mask = currentMask();
    const std::optional<int> drawn = drawnMask(m_shown, mask);
    if (drawn == mask && !m_look.tiles.contains(mask))
        m_about->setText(Tr::tr("Mask %1 is drawn with flipped tiles.").arg(mask));
    else if (drawn == mask)
        m_about->setText(Tr::tr("Mask %1").arg(mask));
    else if (drawn)
        m_about->setText(Tr::tr("Mask %1 is missing, so mask %2 is drawn.").arg(mask).arg(*drawn));
    else
        m_about->setText(Tr::tr("Mask %1 is missing, so nothing is drawn.").arg(mask));
    QList<TileStrip::Entry> entries;
    QList<TileRef> tiles;
    for (const TileVariant& variant : m_look.tiles.value(mask)) {
        entries.append({pixelIcon(m_art.tile(variant.tile)), variant.weight});
        tiles.append(variant.tile.withFlips(0));
    }
    m_variants->setEntries(entries);
    m_picker->setPicked(tiles);
}

} // namespace mapwright
