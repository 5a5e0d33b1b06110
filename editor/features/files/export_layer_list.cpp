#include "editor/features/files/export_layer_list.h"

#include "editor/document/background_job.h"

#include <QListWidget>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace mapwright {

namespace {

constexpr int layerNoteRole = Qt::UserRole;

/// Returns what a layer holds that the export has made, or an empty string.
QString noteOnLayer(const QString& name, const QStringList& all)
{
    static const QRegularExpression numbered(R"(^(.+) \d+$)");
    if (const QString first = numbered.match(name).captured(1); all.contains(first))
        return Tr::tr("More tiles, stacked on \"%1\"").arg(first);
    return QHash<QString, QString>{{"background", Tr::tr("The sky or the back wall")},
                                   {"floor", Tr::tr("The ground")},
                                   {"surface", Tr::tr("Water and grass")},
                                   {"features", Tr::tr("What stands on the ground")},
                                   {"shadows", Tr::tr("The shadows of walls")},
                                   {"walls", Tr::tr("The picture of the walls")},
                                   {"ornaments", Tr::tr("Decoration on top")},
                                   {"terrain_data", Tr::tr("Hidden: the terrain of each cell")}}
        .value(name);
}

/// Draws a row's note in a second column.
class LayerNoteDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const int nameEnd = option.fontMetrics.horizontalAdvance(index.data().toString()) + 36;
        const QRect room =
            option.rect.adjusted(std::max(nameEnd, option.rect.width() * 3 / 8), 0, 0, 0);
        painter->save();
        painter->setPen(option.palette.placeholderText().color());
        painter->drawText(room, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data(layerNoteRole).toString(),
                                                        Qt::ElideRight, room.width()));
        painter->restore();
    }
};

/// Adds the names that `all` lacks, each above the layer that it lies on.
void mergeLayerNames(QStringList& all, const QStringList& names)
{
    qsizetype below = -1;
    for (const QString& name : names) {
        if (!all.contains(name))
            all.insert(below + 1, name);
        below = all.indexOf(name);
    }
}

class ExportLayerList : public QListWidget {
public:
    explicit ExportLayerList(Field field) : m_field(std::move(field))
    {
        constexpr int shownRows = 8;
        setSpacing(2);
        setFixedHeight(shownRows * (fontMetrics().height() + 2 * spacing()));
        setAccessibleName(m_field.label);
        setSelectionMode(NoSelection);
        setUniformItemSizes(true);
        setItemDelegate(new LayerNoteDelegate(this));
        addNote(Tr::tr("Listing the layers…"));
        connect(this, &QListWidget::itemChanged, this, &ExportLayerList::store);
    }

    void load(const ExportOption& option, const Project& project, const QList<int>& levelIds)
    {
        for (const int id : levelIds)
            forEachLayer(project.level(id)->layers,
                         [&](const Layer& layer) { m_ownNames << layer.name; });
        m_job.start([option, project, levelIds](const JobControl& control) {
            QStringList names;
            for (const int id : levelIds) {
                control.check();
                mergeLayerNames(names, option.layerNames(project, *project.level(id)));
            }
            return names;
        });
    }

    void refresh()
    {
        const QSignalBlocker blocker(this);
        const QStringList omitted = m_field.get().toStringList();
        for (int row = 0; row < count(); ++row) {
            if (item(row)->flags().testFlag(Qt::ItemIsUserCheckable))
                item(row)->setCheckState(omitted.contains(item(row)->text()) ? Qt::Unchecked
                                                                             : Qt::Checked);
        }
    }

private:
    void addNote(const QString& text)
    {
        const QSignalBlocker blocker(this);
        addItem(text);
        item(count() - 1)->setFlags(Qt::NoItemFlags);
    }

    void fill(const BackgroundJob<QStringList>::Outcome& outcome)
    {
        clear();
        if (!outcome.failure.isEmpty())
            addNote(outcome.failure);
        const QSignalBlocker blocker(this);
        for (const QString& name : outcome.result) {
            insertItem(0, name);
            if (!m_ownNames.contains(name))
                item(0)->setData(layerNoteRole, noteOnLayer(name, outcome.result));
        }
        refresh();
    }

    /// Keeps the names that are not listed, as another seed or format may have those layers.
    void store(const QListWidgetItem* changed)
    {
        QStringList omitted = m_field.get().toStringList();
        omitted.removeAll(changed->text());
        if (changed->checkState() == Qt::Unchecked)
            omitted << changed->text();
        m_field.set(omitted, 0);
    }

    Field m_field;
    /// The names of the levels' own layers, which need no note.
    QSet<QString> m_ownNames;
    BackgroundJob<QStringList> m_job{[this](const auto& outcome) { fill(outcome); }};
};

} // namespace

Control exportLayerList(const Field& field, const ExportOption& option, const Project& project,
                        const QList<int>& levelIds)
{
    auto* list = new ExportLayerList(field);
    list->load(option, project, levelIds);
    return {field, list, [list] { list->refresh(); }};
}

} // namespace mapwright
