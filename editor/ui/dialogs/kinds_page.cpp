#include "editor/ui/dialogs/kinds_page.h"

#include "core/analysis/suggested_conventions.h"
#include "core/base/tr.h"
#include "core/edit/used_tiles.h"
#include "core/render/tile_art.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace mapwright {

namespace {

using NameList = QStringList NamedCells::*;

constexpr int noKind = -1;

QList<Choice> kindChoices()
{
    return QList{Choice{Tr::tr("Nothing special"), noKind}} + sideKindChoices();
}

int kindWhere(const Conventions& conventions, const std::function<bool(const NamedCells&)>& isNamed)
{
    const auto found = std::find_if(conventions.kinds.cbegin(), conventions.kinds.cend(), isNamed);
    return found == conventions.kinds.cend() ? noKind : int(found.key());
}

void dropEmptyKinds(Conventions& conventions)
{
    for (NamedCells& named : conventions.kinds)
        named.tiles.removeIf([](const auto& entry) { return entry.value().isEmpty(); });
    conventions.kinds.removeIf([](const auto& entry) { return entry.value() == NamedCells(); });
}

void addNameRows(Form& form, Conventions& edited, const QString& heading, NameList list,
                 QStringList names)
{
    constexpr int maximumRows = 200;
    names = names.mid(0, maximumRows);
    for (const NamedCells& named : std::as_const(edited.kinds)) {
        for (const QString& name : named.*list) {
            if (!names.contains(name, Qt::CaseInsensitive))
                names.append(name);
        }
    }
    if (!names.isEmpty())
        form.addHeading(heading);
    for (const QString& name : std::as_const(names)) {
        const auto get = [=](const Conventions& conventions) {
            return kindWhere(conventions, [&](const NamedCells& named) {
                return (named.*list).contains(name, Qt::CaseInsensitive);
            });
        };
        const auto set = [=](Conventions& conventions, const QVariant& kind) {
            for (NamedCells& named : conventions.kinds)
                (named.*list).removeIf([&](const QString& other) {
                    return other.compare(name, Qt::CaseInsensitive) == 0;
                });
            if (kind != noKind)
                (conventions.kinds[SideKind(kind.toInt())].*list).append(name);
            dropEmptyKinds(conventions);
        };
        form.add(controls::choice(Binding<Conventions>::on(edited, [] {}).field(name, get, set, {}),
                                  kindChoices()));
    }
}

Form* makeNameForm(const Project& project, const Level& level, Conventions& conventions)
{
    QStringList layers;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (!layer.name.isEmpty() &&
            (layer.as<TileLayer>() || layer.as<ObjectLayer>() || layer.as<GroupLayer>()))
            layers.prepend(layer.name);
    });
    layers.removeDuplicates();
    const UsedNames used = namesUsedIn(project, level);
    QStringList classes = used.objects + used.tileClasses;
    classes.removeDuplicates();
    auto* form = new Form;
    addNameRows(*form, conventions, Tr::tr("Everything on this layer is"), &NamedCells::layers,
                layers);
    addNameRows(*form, conventions, Tr::tr("Tiles and objects of this class are"),
                &NamedCells::classes, classes);
    addNameRows(*form, conventions, Tr::tr("What has this property is"), &NamedCells::properties,
                used.properties);
    form->refresh();
    return form;
}

/// The tiles of a map, each with the kind that it is named as.
class KindTiles : public QListWidget {
public:
    KindTiles(const Project& project, const Level& level, Conventions& conventions)
        : m_conventions(conventions)
    {
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setSelectionMode(ExtendedSelection);
        setIconSize({32, 32});
        setGridSize({68, 44 + fontMetrics().height()});
        TileArt art(project, level);
        for (const TileRef tile : tilesUsedIn(level)) {
            const Tileset* tileset = project.tileset(tile.tilesetId());
            if (!tileset)
                continue;
            m_tiles.append({tileset->name, tile.index()});
            const QString name = QString("%1 %2").arg(tileset->name, QString::number(tile.index()));
            auto* item = new QListWidgetItem(pixelIcon(art.tile(tile)), {}, this);
            item->setSizeHint(gridSize() - QSize(4, 4));
            item->setToolTip(plainToolTip(name));
            item->setData(Qt::AccessibleTextRole, name);
        }
        showKinds();
    }

    int kindAt(int row) const
    {
        const std::pair<QString, int> tile = m_tiles.value(row);
        return kindWhere(m_conventions, [&](const NamedCells& named) {
            return named.tiles.value(tile.first).contains(tile.second);
        });
    }

    void nameSelected(int kind)
    {
        for (const QModelIndex& selected : selectedIndexes()) {
            const auto& [tileset, index] = m_tiles[selected.row()];
            for (NamedCells& named : m_conventions.kinds)
                named.tiles[tileset].removeAll(index);
            if (kind != noKind)
                m_conventions.kinds[SideKind(kind)].tiles[tileset].append(index);
        }
        dropEmptyKinds(m_conventions);
        showKinds();
    }

private:
    void showKinds()
    {
        const QList<Choice> kinds = sideKindChoices();
        for (int row = 0; row < count(); ++row)
            item(row)->setText(kindAt(row) == noKind ? QString::number(m_tiles[row].second)
                                                     : kinds[kindAt(row)].text);
    }

    Conventions& m_conventions;
    /// The name of each row's tileset, and its index there.
    QList<std::pair<QString, int>> m_tiles;
};

} // namespace

QWidget* makeKindsPage(const Project& project, const Level& level, Conventions& conventions)
{
    auto* tiles = new KindTiles(project, level, conventions);
    tiles->setAccessibleName(Tr::tr("Tiles"));
    auto* kind = new QComboBox;
    kind->setAccessibleName(Tr::tr("The selected tiles are"));
    for (const Choice& choice : kindChoices())
        kind->addItem(choice.text, choice.value);
    kind->setEnabled(false);
    QObject::connect(tiles, &QListWidget::itemSelectionChanged, kind, [=] {
        QSet<int> kinds;
        for (const QListWidgetItem* item : tiles->selectedItems())
            kinds.insert(tiles->kindAt(tiles->row(item)));
        kind->setEnabled(!kinds.isEmpty());
        kind->setCurrentIndex(kinds.size() == 1 ? kind->findData(*kinds.cbegin()) : -1);
    });
    QObject::connect(kind, &QComboBox::activated, tiles,
                     [=] { tiles->nameSelected(kind->currentData().toInt()); });

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->addWidget(scrolling(makeNameForm(project, level, conventions)), 0, 0, 2, 1);
    QLabel* heading = plainLabel(kind->accessibleName(), "heading");
    heading->setWordWrap(false);
    grid->addWidget(heading, 0, 1);
    grid->addWidget(kind, 0, 2);
    grid->addWidget(tiles, 1, 1, 1, 2);
    grid->setColumnMinimumWidth(0, 320);
    grid->setColumnStretch(2, 1);
    return page;
}

} // namespace mapwright
