#include "editor/features/rules/stamps_page.h"

#include "core/themes/rule_queries.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/tile_picker.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace mapwright {

StampsPage::StampsPage(CurrentRule& current, StampPictures& pictures)
    : m_current(current), m_pictures(pictures), m_stamps(new QListWidget),
      m_picker(new TilePicker(current.workspace().project().tilesets)),
      m_isOneStamp(new QCheckBox(Tr::tr("Keep a block together")))
{
    m_stamps->setAccessibleName(Tr::tr("Tiles of the rule"));
    m_stamps->setProperty("role", "pictures");
    m_stamps->setViewMode(QListView::IconMode);
    m_stamps->setMovement(QListView::Static);
    m_stamps->setResizeMode(QListView::Adjust);
    m_stamps->setIconSize({28, 28});
    m_stamps->setGridSize({40, 40});
    m_stamps->setFixedWidth(3 * 40 + 20);
    m_isOneStamp->setChecked(true);
    m_isOneStamp->setToolTip(
        plainToolTip(Tr::tr("Tiles that you drag over are placed together, like a tree. Otherwise "
                            "each is a choice of its own.")));
    QToolButton* remove = iconButton("delete", Tr::tr("Remove this choice"));
    connect(remove, &QToolButton::clicked, this, [this] {
        changeChosen(Tr::tr("Remove tiles from a rule"),
                     [](QList<RuleStamp>& stamps, qsizetype index) { stamps.remove(index); });
    });
    m_buttons = {
        turnButton("flip-x", Tr::tr("Flip this choice horizontally"), TileRef::Horizontal),
        turnButton("flip-y", Tr::tr("Flip this choice vertically"), TileRef::Vertical),
        turnButton("rotate", Tr::tr("Rotate this choice"), TileRef::Diagonal | TileRef::Horizontal),
        remove};
    connect(m_stamps, &QListWidget::currentRowChanged, this, &StampsPage::sync,
            Qt::QueuedConnection);
    connect(m_picker, &TilePicker::pickChanged, this, &StampsPage::takePick);
    connect(&current.workspace().document(), &Document::imageChanged, m_picker,
            &TilePicker::reloadImage);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(plainLabel(Tr::tr("Place one of these"), "heading"), 0, 0);
    layout->addWidget(m_stamps, 1, 0);
    layout->addLayout(buttonRow(m_buttons), 2, 0);
    layout->addWidget(m_picker, 0, 1, 2, 1);
    layout->addWidget(m_isOneStamp, 2, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
}

QWidget* StampsPage::turnButton(const QString& iconName, const QString& text, quint32 flips)
{
    QToolButton* button = iconButton(iconName, text);
    connect(button, &QToolButton::clicked, this, [this, text, flips] {
        changeChosen(text, [flips](QList<RuleStamp>& stamps, qsizetype index) {
            for (RuleStamp::Tile& part : stamps[index].tiles)
                part = {part.tile.flippedBy(flips), flipped(part.offset, flips)};
        });
    });
    return button;
}

void StampsPage::changeChosen(const QString& label,
                              const std::function<void(QList<RuleStamp>&, qsizetype index)>& change)
{
    m_current.ruleBinding().write(
        label,
        [&, index = m_stamps->currentRow()](PatternRule& rule) {
            if (index >= 0 && index < rule.stamps.size())
                change(rule.stamps, index);
        },
        Document::noMerge);
}

void StampsPage::takePick()
{
    QList<RuleStamp> picked;
    for (const TileRef tile : m_picker->pickedTiles())
        picked.append({{{tile}}});
    if (picked.isEmpty() || !m_current.rule())
        return;
    if (m_isOneStamp->isChecked())
        picked = {stampOf(m_picker->picked(), cellSize())};
    const qsizetype count = m_current.rule()->stamps.size();
    const qsizetype index = m_stamps->currentRow() < 0 ? count : m_stamps->currentRow();
    m_current.ruleBinding().write(
        Tr::tr("Choose tiles for a rule"),
        [&](PatternRule& rule) {
            rule.stamps = rule.stamps.mid(0, index) + picked + rule.stamps.mid(index + 1);
        },
        Document::noMerge);
    // Further clicks go on adding.
    if (index == count)
        m_stamps->setCurrentRow(m_stamps->count() - 1);
}

void StampsPage::sync()
{
    const PatternRule* rule = m_current.rule();
    if (!rule)
        return;
    const Project& project = m_current.workspace().project();
    m_picker->setTilesets(project.tilesets);
    const bool isOtherRule = std::exchange(m_ruleId, rule->id) != rule->id;
    if (isOtherRule) {
        m_picker->setPicked({});
        m_picker->showTileset(rule->stamps.isEmpty()
                                  ? likelyTilesetOf(project, m_current.theme())
                                  : rule->stamps.first().tiles.value(0).tile.tilesetId());
    }

    const QSignalBlocker blocker(m_stamps);
    const int count = int(rule->stamps.size());
    const int row = isOtherRule ? count : std::min(m_stamps->currentRow(), count);
    while (m_stamps->count() > count + 1)
        delete m_stamps->item(0);
    while (m_stamps->count() < count + 1)
        new QListWidgetItem(m_stamps);
    for (int index = 0; index <= count; ++index) {
        QListWidgetItem* item = m_stamps->item(index);
        item->setIcon(index < count ? m_pictures.iconOf(rule->stamps[index], cellSize())
                                    : icon("add"));
        item->setData(Qt::AccessibleTextRole,
                      index < count ? Tr::tr("Choice %1").arg(index + 1) : Tr::tr("New choice"));
        item->setToolTip(index < count ? Tr::tr("Pick tiles in the sheet to replace this choice.")
                                       : Tr::tr("Pick tiles in the sheet to add a choice."));
        item->setSizeHint(m_stamps->gridSize() - QSize(2, 2));
    }
    m_stamps->setCurrentRow(row);
    for (QWidget* button : std::as_const(m_buttons))
        button->setEnabled(row >= 0 && row < count);
}

} // namespace mapwright
