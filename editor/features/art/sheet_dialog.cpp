#include "editor/features/art/sheet_dialog.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/render/image_reader.h"
#include "core/render/placeholders.h"
#include "core/themes/sheet_layout.h"
#include "editor/features/art/layout_chooser.h"
#include "editor/features/art/level_preview.h"
#include "editor/features/art/sheet_view.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace mapwright {

namespace {

QImage readSheetImage(const QString& path)
{
    return aboutFile(path, [&] {
        const QImage image = readImage(path);
        if (image.isNull())
            throw Error(imageFailure(path));
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
}

} // namespace

SheetDialog::SheetDialog(QWidget& parent, Project project, int levelId, const QString& path)
    : ArtDialog(&parent), m_project(std::move(project)), m_levelId(levelId),
      m_original(readSheetImage(path)), m_image(m_original), m_plan{path}
{
    const Level& level = *std::as_const(m_project).level(levelId);
    const QString fileName = QFileInfo(path).fileName();
    const Tileset* known = findBy(std::as_const(m_project.tilesets), &Tileset::image, path);
    m_plan.grid = known ? SheetGrid{known->tileSize, known->margin, known->spacing}
                        : guessGrid(m_image, fileName, level.tileSize);
    m_plan.setsTileSize =
        level.tiled.tilesets.isEmpty() && level.grid.orientation == Orientation::Orthogonal;

    QWidget* targets = makeTargets();
    QWidget* sheet = makeSheet();
    QDialogButtonBox* buttons = fillDialog(*this, Tr::tr("Art from %1").arg(fileName),
                                           inRow({targets, sheet, makeLayouts()}, sheet));
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons->addButton(Tr::tr("Add as an image layer"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] { done(asImageLayer); });
    resize(parent.size() - QSize(30, 50));
    m_view->setFocus();
    setTransparentColour(known ? known->transparentColour : guessTransparentColour(m_original));
    m_view->zoomToWidth(width() - 690);
    askBeforeDiscarding(*this, [this] {
        return std::ranges::any_of(m_targets,
                                   [](const Target& target) { return !target.pointedAt.isNull(); });
    });
}

QWidget* SheetDialog::makeTargets()
{
    const Level& level = *std::as_const(m_project).level(m_levelId);
    const QList<Terrain> used = terrainsIn(m_project.legend, level);
    for (const Terrain& terrain : terrainsByUse(m_project.legend, used))
        m_targets.append({terrain.key, nameInView(terrain, level.rules.movement.view)});
    for (const EntityType& type : std::as_const(m_project.legend.entityTypes))
        m_targets.append({type.key, displayName(type.name), true});

    m_list = new QTreeWidget;
    m_list->setAccessibleName(Tr::tr("What to draw"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setFixedWidth(180);
    for (const Target& listed : std::as_const(m_targets)) {
        auto* item = new QTreeWidgetItem(m_list, {listed.name});
        item->setSizeHint(0, {0, fontMetrics().height() + 6});
        QFont font;
        font.setBold(m_list->topLevelItemCount() <= used.size());
        item->setFont(0, font);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    connect(m_list, &QTreeWidget::currentItemChanged, this, &SheetDialog::showTarget);

    m_clear = new QPushButton(Tr::tr("Keep its old art"));
    m_clear->setAutoDefault(false);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        sample(target(), {});
        replan();
    });
    return stacked({plainLabel(Tr::tr("1. Choose what to draw"), "heading"), m_list,
                    plainLabel(Tr::tr("Bold terrains are used in this level."), "note"), m_clear},
                   m_list);
}

QWidget* SheetDialog::makeGridRow(QComboBox* zoom)
{
    const auto binding = Binding<SheetGrid>::on(m_plan.grid, [this] { recut(); });
    auto* row = new QWidget;
    auto* fields = new QHBoxLayout(row);
    fields->setContentsMargins({});
    for (const Control& control :
         {controls::size(binding.field(Tr::tr("Tile"), &SheetGrid::tileSize,
                                       Tr::tr("The width and height of a tile, in pixels")),
                         limits::tileSide),
          controls::integer(binding.field(Tr::tr("Margin"), &SheetGrid::margin,
                                          Tr::tr("Pixels above and left of the first tile")),
                            0, limits::tileSide),
          controls::integer(binding.field(Tr::tr("Spacing"), &SheetGrid::spacing,
                                          Tr::tr("Pixels between two tiles")),
                            0, limits::tileSide)}) {
        fields->addWidget(plainLabel(control.field.label));
        fields->addWidget(control.widget);
        control.refresh();
    }
    fields->addStretch();
    fields->addWidget(zoom);
    return row;
}

QWidget* SheetDialog::makeTransparencyRow()
{
    const QString help =
        Tr::tr("Pixels of this colour are not drawn. Right-click the sheet to pick it.");
    const Control isOn = controls::flag(
        {Tr::tr("Transparent colour"), help, [this] { return m_plan.transparentColour.isValid(); },
         [this](const QVariant& value, int) {
             setTransparentColour(value.toBool() ? QColor(m_original.pixel(0, 0)) : QColor());
         }});
    const Control colour = controls::colour(
        {Tr::tr("Colour"), help, [this] { return m_plan.transparentColour; },
         [this](const QVariant& value, int) { setTransparentColour(value.value<QColor>()); }},
        false);
    QSizePolicy policy = colour.widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    colour.widget->setSizePolicy(policy);
    m_showTransparency = [this, isOn, colour] {
        isOn.refresh();
        colour.refresh();
        colour.widget->setVisible(m_plan.transparentColour.isValid());
    };
    QLabel* note = plainLabel(Tr::tr("Right-click the sheet to pick it."), "note");
    return inRow({isOn.widget, colour.widget, note}, note);
}

QWidget* SheetDialog::makeSheet()
{
    QComboBox* zoom = zoomBox();

    m_view = new SheetView(m_image, *zoom);
    connect(m_view, &SheetView::pointedAt, this, &SheetDialog::pointAt);
    connect(m_view, &SheetView::pixelPicked, this,
            [this](QPoint pixel) { setTransparentColour(m_original.pixel(pixel)); });
    QScrollArea* area = scrolling(m_view);
    area->setFrameShape(QFrame::StyledPanel);
    m_hint = plainLabel({}, "heading");
    m_failure = plainLabel({}, "alert");
    m_levelPreview = new LevelPreview;
    m_levelPreview->setFixedHeight(176);
    m_setsTileSize = new QCheckBox(Tr::tr("Give the level this tile size"));
    m_setsTileSize->setChecked(m_plan.setsTileSize);
    connect(m_setsTileSize, &QCheckBox::toggled, this, [this](bool isOn) {
        m_plan.setsTileSize = isOn;
        replan();
    });
    return stacked({m_hint, makeGridRow(zoom), makeTransparencyRow(), area, m_failure,
                    m_levelPreview, m_setsTileSize},
                   area);
}

QWidget* SheetDialog::makeLayouts()
{
    m_layouts = new LayoutChooser;
    connect(m_layouts, &LayoutChooser::layoutChosen, this, [this](int index) {
        target().layout = index;
        replan();
    });
    connect(m_layouts, &LayoutChooser::weightEntered, this, [this](int variant, int weight) {
        changeBlock([&](SheetBlock& block) { block.weights[variant] = weight; });
    });
    connect(m_layouts, &LayoutChooser::innerCornersDropped, this,
            [this] { changeBlock([](SheetBlock& block) { block.innerCorners.reset(); }); });
    return stacked(
        {plainLabel(Tr::tr("3. Pick the picture that looks right"), "heading"), m_layouts},
        m_layouts);
}

SheetDialog::Target& SheetDialog::target()
{
    return m_targets[std::max(0, m_list->currentIndex().row())];
}

Tileset SheetDialog::cut() const
{
    const auto& [tileSize, margin, spacing] = m_plan.grid;
    Tileset sheet{
        Project::firstUserTilesetId, {}, m_plan.path, m_image.size(), tileSize, margin, spacing};
    sheet.transparentColour = m_plan.transparentColour;
    return sheet;
}

QList<QImage> SheetDialog::tilesIn(const QRect& places) const
{
    const Tileset sheet = cut();
    QList<QImage> tiles;
    forEachCell(places, [&](QPoint place) {
        tiles.append(m_image.copy(sheet.tileRect(place.y() * sheet.columns() + place.x())));
    });
    return tiles;
}

void SheetDialog::setTransparentColour(const QColor& colour)
{
    m_plan.transparentColour = colour;
    const Tileset sheet = cut();
    m_image = colour.isValid() ? TileArt({m_project.legend, {sheet}}, sheet.tileSize).sheet(sheet)
                               : m_original;
    m_view->setImage(m_image);
    m_showTransparency();
    recut();
}

bool SheetDialog::checkBlankTiles()
{
    QStringList warnings;
    bool isUsable = true;
    for (const Target& each : std::as_const(m_targets)) {
        BlankTiles count;
        if (each.layout >= 0)
            count = countBlankTiles({m_project.legend, {cut()}}, each.samples[each.layout].block);
        else if (each.isEntity && !each.pointedAt.isNull())
            count = {int(isBlank(tilesIn(each.pointedAt).constFirst())), 1};
        if (count.blank == 0)
            continue;
        isUsable = isUsable && count.blank < count.used;
        warnings.append(
            (count.blank == count.used
                 ? Tr::tr("The tiles for %1 are blank, so it would be invisible. Choose others.")
                 : Tr::tr("%n tile(s) for %1 are blank, so it will have holes.", nullptr,
                          count.blank))
                .arg(each.name));
    }
    m_failure->setText(warnings.join(u'\n'));
    return isUsable;
}

void SheetDialog::recut()
{
    m_view->setCut(cut());
    for (Target& each : m_targets) {
        // Blocks keep their columns and rows. They keep their layouts if those still fit.
        const Target before = each;
        const bool fits = QRect(0, 0, cut().columns(), cut().rows()).contains(each.pointedAt);
        sample(each, fits ? each.pointedAt : QRect());
        if (!each.samples.value(before.layout).picture.isNull()) {
            each.layout = before.layout;
            each.samples[each.layout].block = before.samples[each.layout].block;
        }
    }
    replan();
}

void SheetDialog::sample(Target& target, const QRect& places) const
{
    target.pointedAt =
        target.isEntity && !places.isNull() ? QRect(places.topLeft(), QSize(1, 1)) : places;
    target.samples.clear();
    if (!target.isEntity && !places.isNull())
        target.samples = sampleLayouts({m_project.legend, {cut()}}, cut().id, places);
    target.layout = guessLayout(target.samples, places);
    for (LayoutSample& sample : target.samples) {
        if (sample.block.weights.isEmpty() || sample.picture.isNull())
            continue;
        // Blank tiles in a block of variants would appear as holes in the level.
        QList<int> weights;
        for (const QImage& tile : tilesIn(places))
            weights.append(isBlank(tile) ? 0 : 1);
        if (weights.contains(1))
            sample.block.weights = weights;
    }
}

void SheetDialog::pointAt(const QRect& places)
{
    if (m_layouts->needsInnerCorners()) {
        changeBlock([&](SheetBlock& block) { block.innerCorners = places.topLeft(); });
        return;
    }
    sample(target(), places);
    replan();
}

void SheetDialog::changeBlock(const std::function<void(SheetBlock&)>& change)
{
    LayoutSample& chosen = target().samples[target().layout];
    SheetBlock block = chosen.block;
    change(block);
    try {
        Project scratch{m_project.legend, {cut()}};
        const Look look{.kind = sheetLayout(block.layout).kind, .tiles = cutBlock(scratch, block)};
        TileArt art(scratch, cut().tileSize);
        chosen = {block, chosen.places, renderLookSample(scratch, look, cut().tileSize, art)};
        replan();
    } catch (const Error& error) {
        showTarget();
        m_failure->setText(error.message());
        m_failure->show();
    }
}

void SheetDialog::replan()
{
    m_plan.terrains.clear();
    m_plan.sprites.clear();
    for (const Target& each : std::as_const(m_targets)) {
        if (each.layout >= 0)
            m_plan.terrains[each.key] = each.samples[each.layout].block;
        else if (each.isEntity && !each.pointedAt.isNull())
            m_plan.sprites[each.key] = each.pointedAt.topLeft();
    }
    Project outcome = m_project;
    bool isUsable = false;
    try {
        applySheet(outcome, m_levelId, m_plan);
        isUsable = checkBlankTiles();
    } catch (const Error& error) {
        m_failure->setText(error.message());
        outcome = m_project;
    }
    m_failure->setVisible(!m_failure->text().isEmpty());
    m_ok->setEnabled(isUsable);
    m_ok->setText(m_plan.terrains.isEmpty() && m_plan.sprites.isEmpty() ? Tr::tr("Add as a tileset")
                                                                        : Tr::tr("Use this art"));
    m_setsTileSize->setVisible(std::as_const(m_project).level(m_levelId)->tileSize !=
                               m_plan.grid.tileSize);
    showOutcome(outcome);
    showTarget();
}

void SheetDialog::showOutcome(const Project& outcome)
{
    const Level& level = *outcome.level(m_levelId);
    m_levelPreview->setLevel(outcome, m_levelId);
    const QList<Choice> terrains = terrainChoices(outcome, level);
    const QList<Choice> entities = entityChoices(outcome, level);
    for (int row = 0; const Target& each : std::as_const(m_targets)) {
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        item->setIcon(0,
                      findBy(each.isEntity ? entities : terrains, &Choice::value, each.key)->icon);
        const bool isTaken = each.isEntity ? m_plan.sprites.contains(each.key) : each.layout >= 0;
        item->setText(1, isTaken ? Tr::tr("new") : QString());
    }
}

void SheetDialog::showTarget()
{
    const Target& current = target();
    QList<SheetView::Mark> marks;
    for (const Target& each : std::as_const(m_targets)) {
        const LayoutSample chosen = each.samples.value(each.layout, {{}, each.pointedAt});
        if (!chosen.places.isNull())
            marks.append({chosen.places, each.name, &each == &current});
        if (chosen.block.innerCorners)
            marks.append({{*chosen.block.innerCorners, QSize(2, 2)}, each.name});
    }
    m_view->setMarks(marks);
    const LayoutSample chosen = current.samples.value(current.layout);
    m_layouts->present(current.samples, current.layout,
                       tilesIn(chosen.block.weights.isEmpty() ? QRect() : chosen.places));
    m_hint->setText((current.isEntity
                         ? Tr::tr("2. Click the sprite for %1")
                         : Tr::tr("2. Drag over the block for %1, or click its first tile"))
                        .arg(current.name));
    m_clear->setEnabled(!current.pointedAt.isNull());
}

} // namespace mapwright
