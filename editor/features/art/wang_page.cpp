#include "editor/features/art/wang_page.h"

#include "core/themes/wang_set_edits.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace mapwright {

namespace {

/// Returns the transform from the unit square of a Wang tile to fractions of the tile's picture.
QTransform wangGridOf(const Tileset& tileset, int index)
{
    if (!tileset.hasIsometricGrid)
        return {};
    const QSizeF picture = tileset.tileRect(index).size().expandedTo({1, 1});
    const QSizeF grid = tileset.gridSize.isEmpty() ? picture : QSizeF(tileset.gridSize);
    const QPointF half(grid.width() / picture.width() / 2, grid.height() / picture.height() / 2);
    return {half.x(), half.y(), -half.x(), half.y(), 0.5, 1 - 2 * half.y()};
}

void paintWangColours(QPainter& painter, const WangSet& set, const WangId& id,
                      const QTransform& toWidget)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int position = 0; position < std::ssize(id); ++position) {
        const bool isUsed = set.kind == WangSet::Kind::Mixed ||
                            (position % 2 == 1) == (set.kind == WangSet::Kind::Corner);
        if (isUsed && id[position] > 0 && id[position] <= set.colours.size()) {
            painter.setBrush(faded(set.colours[id[position] - 1].colour, 100));
            painter.drawPolygon(toWidget.map(wangPositionShape(set.kind, position)));
        }
    }
}

QStringList wangKindTitles()
{
    return {Tr::tr("Corner set"), Tr::tr("Edge set"), Tr::tr("Mixed set")};
}

} // namespace

WangPage::WangPage(const EditedTileset& edited)
    : m_edited(edited), m_sets(new QComboBox), m_colours(new QListWidget), m_form(new Form(0))
{
    m_sets->setAccessibleName(Tr::tr("Wang set"));
    m_sets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_colours->setAccessibleName(Tr::tr("Wang colours"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSetRow());
    layout->addWidget(m_colours, 1);
    layout->addLayout(makeColourButtons());
    layout->addWidget(m_form);
    connect(m_sets, &QComboBox::currentIndexChanged, this, &WangPage::sync);
    connect(m_colours, &QListWidget::currentRowChanged, this, &WangPage::showDetails);
}

QLayout* WangPage::makeSetRow()
{
    QToolButton* add = iconButton("add", Tr::tr("Add Wang set"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    for (int kind = 0; const QString& title : wangKindTitles()) {
        add->menu()->addAction(title, this, [this, kind = WangSet::Kind(kind++)] {
            m_edited.binding().write(
                Tr::tr("Add Wang set"), [kind](Tileset& tileset) { addWangSet(tileset, kind); },
                Document::noMerge);
            m_sets->setCurrentIndex(m_sets->count() - 1);
        });
    }
    QToolButton* remove = iconButton("delete", Tr::tr("Delete Wang set"));
    connect(remove, &QToolButton::clicked, this, [this] {
        m_edited.workspace.editProject(Tr::tr("Delete Wang set"), [this](Project& project) {
            removeWangSet(project, m_edited.picker.tilesetId(), m_sets->currentIndex());
        });
    });
    m_setButtons << remove;
    QHBoxLayout* row = buttonRow({m_sets, add, remove});
    row->setContentsMargins({});
    row->setStretch(0, 1);
    return row;
}

QLayout* WangPage::makeColourButtons()
{
    QToolButton* add = iconButton("add", Tr::tr("Add colour"));
    connect(add, &QToolButton::clicked, this, [this] {
        currentSet().write(Tr::tr("Add colour"), addWangColour, Document::noMerge);
        m_colours->setCurrentRow(m_colours->count() - 1);
    });
    QToolButton* remove = iconButton("delete", Tr::tr("Delete colour"));
    connect(remove, &QToolButton::clicked, this, [this] {
        m_edited.workspace.editProject(Tr::tr("Delete colour"), [this](Project& project) {
            removeWangColour(project, m_edited.picker.tilesetId(), m_sets->currentIndex(),
                             m_colours->currentRow() + 1);
        });
    });
    for (QToolButton* button : {add, remove})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_setButtons << add;
    m_removeColour = remove;
    return buttonRow({add, remove, nullptr});
}

Binding<WangSet> WangPage::currentSet() const
{
    const Binding<Tileset> tileset = m_edited.binding();
    const int index = m_sets->currentIndex();
    return {[tileset, index] { return tileset.read().wangSets.value(index); },
            [tileset, index](const QString& label, const auto& change, int mergeId) {
                tileset.write(
                    label,
                    [&](Tileset& edited) {
                        if (index >= 0 && index < edited.wangSets.size())
                            change(edited.wangSets[index]);
                    },
                    mergeId);
            }};
}

void WangPage::sync()
{
    listSets();
    listColours();
    showDetails();
    const auto decorate = [tileset = m_edited.tileset(), set = currentSet().read()](
                              QPainter& painter, int index, const QRectF& box) {
        paintWangColours(painter, set, set.tiles.value(index),
                         wangGridOf(tileset, index) *
                             QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()));
    };
    m_edited.picker.sheet().setOverlay(
        decorate, [this](int index, QPointF fraction, const QMouseEvent& event) {
            paintAt(index, fraction, event);
        });
}

void WangPage::listSets()
{
    const QSignalBlocker blocker(m_sets);
    const Tileset tileset = m_edited.tileset();
    const int current = m_sets->currentIndex();
    m_sets->clear();
    for (int index = 0; index < tileset.wangSets.size(); ++index)
        m_sets->addItem(wangSetName(tileset, index));
    m_sets->setCurrentIndex(std::min(std::max(current, 0), m_sets->count() - 1));
    for (QWidget* button : std::as_const(m_setButtons))
        button->setEnabled(m_sets->count() > 0);
}

void WangPage::listColours()
{
    const QSignalBlocker blocker(m_colours);
    const QList<WangColour> colours = currentSet().read().colours;
    while (m_colours->count() > colours.size())
        delete m_colours->takeItem(m_colours->count() - 1);
    for (int row = 0; row < colours.size(); ++row) {
        QListWidgetItem* item =
            row < m_colours->count() ? m_colours->item(row) : new QListWidgetItem(m_colours);
        item->setText(colours[row].name.isEmpty() ? Tr::tr("Colour %1").arg(row + 1)
                                                  : colours[row].name);
        item->setData(Qt::DecorationRole, colours[row].colour);
    }
    m_colours->setCurrentRow(std::max(m_colours->currentRow(), 0));
}

void WangPage::showDetails()
{
    const Binding<WangSet> set = currentSet();
    const int row = m_colours->currentRow();
    m_removeColour->setEnabled(row >= 0);
    m_form->sync(
        {m_edited.picker.tilesetId(), m_sets->currentIndex(), int(set.read().kind), row}, [&] {
            if (m_sets->count() == 0) {
                m_form->addNote(
                    Tr::tr("A Wang set says which tiles fit together, so that the terrain brush "
                           "can choose them. Tiled calls it a terrain set. Press + to add one."));
                return;
            }
            m_form->addHeading(wangKindTitles().at(int(set.read().kind)));
            m_form->add(controls::text(set.field(Tr::tr("Name of the set"), &WangSet::name)));
            if (row < 0)
                return;
            const Binding<WangColour> colour{
                [set, row] { return set.read().colours.value(row); },
                [set, row](const QString& label, const auto& change, int mergeId) {
                    set.write(
                        label, [&](WangSet& edited) { change(edited.colours[row]); }, mergeId);
                }};
            m_form->addHeading(Tr::tr("Chosen colour"));
            m_form->add(controls::text(colour.field(Tr::tr("Name"), &WangColour::name)));
            m_form->add(
                controls::colour(colour.field(Tr::tr("Colour"), &WangColour::colour), false));
            m_form->add(controls::number(
                colour.field(Tr::tr("Probability"), &WangColour::probability), 0, 1e6));
            m_form->addNote(Tr::tr("Drag on the tiles to paint this colour. Shift paints whole "
                                   "tiles, and the right button erases."));
        });
}

void WangPage::paintAt(int index, QPointF fraction, const QMouseEvent& event)
{
    if (event.type() != QEvent::MouseMove)
        m_mergeId = Document::newMergeId();
    const int colour = event.buttons().testFlag(Qt::RightButton) ? 0 : m_colours->currentRow() + 1;
    const QPointF inGrid = wangGridOf(m_edited.tileset(), index).inverted().map(fraction);
    const bool isWhole = event.modifiers().testFlag(Qt::ShiftModifier);
    currentSet().write(
        Tr::tr("Paint Wang colours"),
        [&](WangSet& set) {
            const std::optional<int> position = QRectF(0, 0, 1, 1).contains(inGrid)
                                                    ? wangPositionAt(set.kind, inGrid)
                                                    : std::nullopt;
            if (isWhole || position)
                paintWangColour(set, index, isWhole ? std::nullopt : position, colour);
        },
        m_mergeId);
}

} // namespace mapwright
