#include "editor/ui/dialogs/blocking_dialog.h"

#include "core/analysis/suggested_conventions.h"
#include "core/base/tr.h"
#include "core/edit/brush.h"
#include "core/edit/used_tiles.h"
#include "core/formats/document/folder_rules.h"
#include "core/movement/placement.h"
#include "core/render/tile_art.h"
#include "editor/ui/dialogs/kinds_page.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QListWidget>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace mapwright {

namespace {

constexpr QSize blockingIconSize(32, 32);

QListWidgetItem* addTickable(QListWidget& list, bool isTicked)
{
    auto* item = new QListWidgetItem(&list);
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    return item;
}

/// Returns the key of `map` that equals `name` apart from case, or else `name`.
template <typename Value>
QString keyLike(const QMap<QString, Value>& map, const QString& name)
{
    const auto found = std::find_if(map.keyBegin(), map.keyEnd(), [&](const QString& key) {
        return key.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == map.keyEnd() ? name : *found;
}

/// Returns the Wang colours that the terrain brush paints on the level's tile layers.
QList<WangInk> paintedColoursOf(const Project& project, const Level& level)
{
    QList<WangInk> inks = wangInksFor(project, level);
    inks.removeIf([](const WangInk& ink) { return ink.colour == 0; });
    return inks;
}

bool sharesConventions(const Project& project, int levelId)
{
    const Level* level = project.level(levelId);
    return level && !levelsSharingConventions(project, *level).isEmpty();
}

QString noteOnConventions(bool isForFolder, bool isShared)
{
    if (isForFolder)
        return Tr::tr("These rules hold for every map in the folder. Saving writes them to %1.")
            .arg(folderRulesName);
    return isShared
               ? Tr::tr("These rules hold for every map of the world that has the same rules now.")
               : Tr::tr("Tiles have no terrain, so choose which of them are walls. The checks and "
                        "the exported collision follow this.");
}

/// A list in which a click anywhere on an item toggles it, because the check box is small. A drag
/// applies the same state to all items that it crosses.
class TickList : public QListWidget {
public:
    TickList()
    {
        setSelectionMode(NoSelection);
        setSpacing(2);
        setProperty("role", "ticks");
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const QListWidgetItem* item = itemAt(event->pos());
        m_wanted = item && item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked;
        mouseMoveEvent(event);
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        QListWidgetItem* item = itemAt(event->pos());
        if (!item || !event->buttons().testFlag(Qt::LeftButton))
            return;
        setCurrentItem(item);
        item->setCheckState(m_wanted);
    }
    void mouseReleaseEvent(QMouseEvent*) override {}

private:
    Qt::CheckState m_wanted = Qt::Checked;
};

} // namespace

BlockingDialog::BlockingDialog(QWidget& parent, const Project& project, const Level& level,
                               bool isForFolder)
    : QDialog(&parent), m_rules(level.rules),
      m_isByName(isForFolder || sharesConventions(project, level.id)), m_layers(new TickList),
      m_tiles(new TickList), m_colours(new TickList)
{
    listLayers(level);
    listTiles(project, level);
    listColours(project, level);
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->tabBar()->setDrawBase(false);
    pages->tabBar()->setAccessibleName(Tr::tr("Rules"));
    pages->addTab(makeBlockingPage(project, level), Tr::tr("What blocks"));
    if (level.rules.movement.isSideView())
        pages->addTab(makeKindsPage(project, level, m_rules.conventions),
                      Tr::tr("Platforms and hazards"));
    pages->addTab(makeEntityPage(project, level), Tr::tr("Starts and exits"));
    pages->addTab(makeWarpPage(project, level), Tr::tr("Warps"));
    fillDialog(*this, Tr::tr("What blocks, starts and exits"), pages);
    qobject_cast<QBoxLayout*>(layout())->insertWidget(
        0, plainLabel(noteOnConventions(isForFolder, m_isByName), "note"));
    resize(760, 540);
    askBeforeDiscardingChanges(*this, [this] { return rules(); });
}

QWidget* BlockingDialog::makeBlockingPage(const Project& project, const Level& level)
{
    const auto binding = Binding<Conventions>::on(m_rules.conventions, [] {});
    auto* form = new Form(0);
    form->add(
        controls::flag(binding.field(Tr::tr("Tiles with shapes"), &Conventions::shapesBlock,
                                     Tr::tr("Every tile that has a collision shape blocks."))));
    const auto setProperties = [](Conventions& conventions, const QVariant& text) {
        static const QRegularExpression comma(R"(\s*,\s*)");
        conventions.blockingProperties = text.toString().trimmed().split(comma, Qt::SkipEmptyParts);
    };
    form->add(
        controls::text(binding.field(
                           Tr::tr("Blocking properties"),
                           [](const Conventions& conventions) {
                               return conventions.blockingProperties.join(", ");
                           },
                           setProperties,
                           Tr::tr("Tiles, objects and layers with one of these properties block. "
                                  "Write NAME or NAME=VALUE, with commas between them.")),
                       namesUsedIn(project, level).properties));
    form->add(
        controls::choice(binding.field(Tr::tr("Cells with no tile"), &Conventions::emptyCell),
                         numbered({Tr::tr("Automatic"), Tr::tr("Walkable"), Tr::tr("Blocked")})));

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    const auto addList = [](QBoxLayout* column, QListWidget* list, const QString& title) {
        list->setAccessibleName(title);
        column->addWidget(plainLabel(title, "heading"));
        column->addWidget(list, 1);
    };
    auto* left = new QVBoxLayout;
    auto* right = new QVBoxLayout;
    grid->addLayout(left, 0, 0);
    grid->addLayout(right, 0, 1);
    addList(left, m_layers, Tr::tr("Every tile and shape on these layers"));
    m_colours->setParent(page);
    m_colours->setVisible(m_colours->count() > 0);
    if (m_colours->count() > 0)
        addList(left, m_colours, Tr::tr("Every tile with these terrains"));
    addList(right, m_tiles,
            m_tiles->count() > 0 ? Tr::tr("These tiles, on any layer")
                                 : Tr::tr("No tile layer has any tiles"));
    grid->addWidget(form, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 3);
    return page;
}

QWidget* BlockingDialog::makeEntityPage(const Project& project, const Level& level)
{
    const auto binding = Binding<Conventions>::on(m_rules.conventions, [] {});
    auto* form = new Form;
    if (m_isByName)
        form->add(
            controls::choice(binding.field(Tr::tr("Goal"), &Conventions::goal),
                             numbered({Tr::tr("Automatic"), Tr::tr("Reach an exit from the start"),
                                       Tr::tr("Every area is connected, or has an exit")})));
    QList<Choice> types = entityChoices(project, level);
    types.prepend({Tr::tr("Nothing special"), QString("")});
    const auto addRows = [&](const QString& heading, const QStringList& names) {
        if (!names.isEmpty())
            form->addHeading(heading);
        for (const QString& name : names) {
            const auto set = [name](Conventions& conventions, const QVariant& key) {
                conventions.entities.remove(keyLike(conventions.entities, name));
                if (!key.toString().isEmpty())
                    conventions.entities[name] = key.toString();
            };
            form->add(controls::choice(binding.field(name,
                                                     [name](const Conventions& conventions) {
                                                         return entityKeyFor(conventions, name) +
                                                                "";
                                                     },
                                                     set, {}),
                                       types));
        }
    };
    constexpr int maximumRows = 200;
    const UsedNames used = namesUsedIn(project, level);
    QStringList objects = used.objects.mid(0, maximumRows);
    for (const QString& name : m_rules.conventions.entities.keys()) {
        if (!(objects + used.tileLayers).contains(name, Qt::CaseInsensitive))
            objects << name;
    }
    addRows(Tr::tr("Objects of this class or name are"), objects);
    addRows(Tr::tr("The tiles of this layer are"), used.tileLayers.mid(0, maximumRows));
    return scrolling(form);
}

QWidget* BlockingDialog::makeWarpPage(const Project& project, const Level& level)
{
    const auto binding = Binding<WarpProperties>::on(m_rules.conventions.warps, [] {});
    const QStringList names = namesUsedIn(project, level).properties;
    auto* form = new Form;
    form->addHeading(Tr::tr("The properties by which an object says where it leads"));
    for (const auto& [label, member] : {std::pair(Tr::tr("Target map"), &WarpProperties::level),
                                        std::pair(Tr::tr("Target object"), &WarpProperties::entity),
                                        std::pair(Tr::tr("Target column"), &WarpProperties::x),
                                        std::pair(Tr::tr("Target row"), &WarpProperties::y)})
        form->add(controls::text(binding.field(label, member), names));
    form->addNote(
        Tr::tr("In a world, each object that names a target map is a one-way link. It leads to the "
               "target object, or else to the target cell, or else to that map's start."));
    return scrolling(form);
}

void BlockingDialog::listLayers(const Level& level)
{
    QList<PlacedLayer> layers = level.placedLayers();
    std::ranges::reverse(layers);
    for (const PlacedLayer& placed : std::as_const(layers)) {
        const Layer& layer = *placed.layer;
        if (layer.as<TerrainLayer>() || layer.as<ImageLayer>())
            continue;
        addTickable(*m_layers, level.rules.blocking.layers.contains(layer.id) ||
                                   level.rules.conventions.blockingLayers.contains(
                                       layer.name, Qt::CaseInsensitive))
            ->setText(layer.name);
        m_layerIds.append(layer.id);
    }
}

void BlockingDialog::listTiles(const Project& project, const Level& level)
{
    m_tiles->setFlow(QListView::LeftToRight);
    m_tiles->setWrapping(true);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setUniformItemSizes(true);
    m_tiles->setIconSize(blockingIconSize);

    QList<TileRef> tiles = tilesUsedIn(level);
    tiles += level.rules.blocking.tiles;
    // The terrain brush may place any tile of a Wang set.
    for (const WangInk& ink : paintedColoursOf(project, level)) {
        if (ink.colour == 1) {
            for (const int index : project.tileset(ink.tileset)->wangSets[ink.set].tiles.keys())
                tiles << TileRef(ink.tileset, index);
        }
    }
    std::ranges::sort(tiles, {},
                      [](TileRef tile) { return std::pair(tile.tilesetId(), tile.index()); });
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    const QMap<QString, QList<int>>& named = level.rules.conventions.blockingTiles;
    TileArt art(project, level);
    for (const TileRef tile : std::as_const(tiles)) {
        const Tileset* tileset = project.tileset(tile.tilesetId());
        const QString tilesetName = keyLike(named, tileset ? tileset->name : QString());
        const QString name = QString("%1 %2").arg(tilesetName, QString::number(tile.index()));
        m_tileRefs.append({tile, tilesetName});
        QListWidgetItem* item =
            addTickable(*m_tiles, level.rules.blocking.tiles.contains(tile) ||
                                      named.value(tilesetName).contains(tile.index()));
        item->setIcon(pixelIcon(art.tile(tile)));
        item->setToolTip(plainToolTip(name));
        item->setData(Qt::AccessibleTextRole, name);
    }
}

void BlockingDialog::listColours(const Project& project, const Level& level)
{
    TileArt art(project, level);
    for (const WangInk& ink : paintedColoursOf(project, level)) {
        const Tileset& tileset = *project.tileset(ink.tileset);
        const Choice choice = wangColourChoice(art, tileset, ink.set, ink.colour);
        QList<int> rows;
        for (int row = 0; row < m_tileRefs.size(); ++row) {
            const TileRef tile = m_tileRefs.at(row).first;
            const WangId colours = tileset.wangSets[ink.set].tiles.value(tile.index());
            if (tile.tilesetId() == ink.tileset && std::ranges::count(colours, ink.colour) > 0)
                rows << row;
        }
        if (rows.isEmpty())
            continue;
        m_tilesOfColours << rows;
        QListWidgetItem* item = addTickable(*m_colours, false);
        item->setText(choice.text);
        item->setIcon(choice.icon);
    }
    followTiles();
    connect(m_tiles, &QListWidget::itemChanged, this, &BlockingDialog::followTiles);
    connect(m_colours, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { tickTilesOfColour(m_colours->row(item)); });
}

void BlockingDialog::tickTilesOfColour(int row)
{
    const QSignalBlocker blocker(m_tiles);
    for (const int tile : m_tilesOfColours.at(row))
        m_tiles->item(tile)->setCheckState(Qt::Unchecked);
    for (int colour = 0; colour < m_colours->count(); ++colour) {
        if (m_colours->item(colour)->checkState() != Qt::Checked)
            continue;
        for (const int tile : m_tilesOfColours.at(colour))
            m_tiles->item(tile)->setCheckState(Qt::Checked);
    }
}

void BlockingDialog::followTiles()
{
    const QSignalBlocker blocker(m_colours);
    for (int row = 0; row < m_colours->count(); ++row) {
        const bool isWhole = std::ranges::all_of(m_tilesOfColours.at(row), [this](int tile) {
            return m_tiles->item(tile)->checkState() == Qt::Checked;
        });
        m_colours->item(row)->setCheckState(isWhole ? Qt::Checked : Qt::Unchecked);
    }
}

LevelRules BlockingDialog::rules() const
{
    LevelRules rules = m_rules;
    rules.blocking = {};
    QStringList ticked;
    QStringList unticked;
    for (int row = 0; row < m_layers->count(); ++row) {
        const QListWidgetItem& item = *m_layers->item(row);
        const bool isNamed =
            m_rules.conventions.blockingLayers.contains(item.text(), Qt::CaseInsensitive);
        if (item.checkState() != Qt::Checked)
            unticked << item.text();
        else if (item.text().isEmpty() || !(m_isByName || isNamed))
            rules.blocking.layers << m_layerIds[row];
        else if (isNamed)
            ticked << item.text();
        else
            (rules.conventions.blockingLayers << item.text()).removeDuplicates();
    }
    rules.conventions.blockingLayers.removeIf([&](const QString& name) {
        return unticked.contains(name, Qt::CaseInsensitive) &&
               m_rules.conventions.blockingLayers.contains(name) &&
               !ticked.contains(name, Qt::CaseInsensitive);
    });
    for (int row = 0; const auto& [tile, tilesetName] : m_tileRefs) {
        QList<int>& indexes = rules.conventions.blockingTiles[tilesetName];
        const bool isNamed = indexes.contains(tile.index());
        if (m_tiles->item(row++)->checkState() != Qt::Checked)
            indexes.removeAll(tile.index());
        else if (!isNamed && m_isByName)
            indexes << tile.index();
        else if (!isNamed)
            rules.blocking.tiles << tile;
    }
    rules.conventions.blockingTiles.removeIf(
        [](const auto& entry) { return entry.value().isEmpty(); });
    return rules;
}

} // namespace mapwright
