#include "editor/features/files/export_layer_list.h"

#include "editor/document/background_job.h"

#include <QListWidget>

namespace mapwright {

namespace {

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
        addNote(Tr::tr("Listing the layers…"));
        connect(this, &QListWidget::itemChanged, this, &ExportLayerList::store);
    }

    void load(const ExportOption& option, const Project& project, const QList<int>& levelIds)
    {
        m_job.start([option, project, levelIds](const JobControl& control) {
            QStringList names;
            for (const int id : levelIds) {
                control.check();
                names += option.layerNames(project, *project.level(id));
            }
            names.removeDuplicates();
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
        for (const QString& name : outcome.result)
            insertItem(0, name);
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
