#include "editor/features/object_list/objects_panel.h"

#include "core/edit/object_edits.h"
#include "core/edit/object_search.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

namespace mapwright {

ObjectsPanel::ObjectsPanel(Context& context)
    : m_context(context), m_workspace(context.workspace), m_search(new QLineEdit),
      m_view(new QTableView), m_job([this](const auto& outcome) {
          const QScopedValueRollback syncing(m_isSyncing, true);
          m_model.setObjects(m_workspace.project(), m_workspace.level(), outcome.result);
          showSelection();
      })
{
    m_search->setAccessibleName(Tr::tr("Search objects"));
    m_search->setPlaceholderText(Tr::tr("Search names, classes and properties"));
    m_search->setClearButtonEnabled(true);
    m_view->setAccessibleName(Tr::tr("Objects"));
    m_view->setModel(&m_model);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(m_search);
    layout->addWidget(m_view, 1);

    const auto outdate = [this] {
        m_job.cancel();
        m_runsJob.cancel();
        m_isOutdated = true;
        update();
    };
    connect(m_search, &QLineEdit::textChanged, this, outdate);
    m_workspace.on(Workspace::Content | Workspace::CurrentLevel, this, outdate);
    m_workspace.on(Workspace::Selection, this, [this] {
        if (!m_isSyncing && !m_isOutdated)
            showSelection();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ObjectsPanel::takeSelection);
    connect(m_view, &QWidget::customContextMenuRequested, this, &ObjectsPanel::menuRequested);
}

void ObjectsPanel::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ObjectsPanel::paintEvent(QPaintEvent*)
{
    if (std::exchange(m_isOutdated, false))
        request();
}

void ObjectsPanel::request()
{
    m_job.start([project = m_workspace.project(), level = m_workspace.level(),
                 text = m_search->text()] { return searchObjects(project, level, text); });
}

ObjectsPanel::RowRuns ObjectsPanel::runsOf(const QList<ObjectRef>& rows,
                                           const QList<ObjectRef>& selected)
{
    const QSet<ObjectRef> wanted(selected.begin(), selected.end());
    RowRuns runs;
    for (int row = 0; row < rows.size() && !wanted.isEmpty(); ++row) {
        const int first = row;
        while (row < rows.size() && wanted.contains(rows[row]))
            ++row;
        if (row > first)
            runs.emplace_back(first, row - 1);
    }
    return runs;
}

void ObjectsPanel::showSelection()
{
    constexpr qsizetype maxRowsSearchedAtOnce = 20'000;
    const QList<ObjectRef>& selected = m_workspace.selection().objects();
    m_runsJob.cancel();
    if (m_model.objects().size() <= maxRowsSearchedAtOnce)
        selectRows(runsOf(m_model.objects(), selected));
    else
        m_runsJob.start([rows = m_model.objects(), selected] { return runsOf(rows, selected); });
}

void ObjectsPanel::selectRows(const RowRuns& runs)
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    // A view compares each range with each earlier one, so a larger selection is not mirrored.
    QItemSelection ranges;
    for (const auto& [first, last] : runs.size() <= LevelSelection::manyObjects ? runs : RowRuns())
        ranges.select(m_model.index(first, 0), m_model.index(last, m_model.columnCount({}) - 1));
    m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!ranges.isEmpty())
        m_view->scrollTo(ranges.first().topLeft());
}

void ObjectsPanel::takeSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_runsJob.cancel();
    QList<ObjectRef> objects;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (m_model.flags(m_model.index(row, 0)).testFlag(Qt::ItemIsSelectable))
                objects.append(m_model.objects().at(row));
        }
    }
    // The list may be older than the level.
    const QList<const MapObject*> found =
        findObjects(m_workspace.level(), objects.mid(0, LevelSelection::manyObjects));
    if (found.contains(nullptr))
        return;
    m_context.tools.choose("objects");
    m_workspace.selection().selectObjects(objects);
    if (objects.size() == 1) {
        m_workspace.setLayer(objects.first().layer);
        emit m_workspace.jumpRequested(found.first()->cell());
    }
}

} // namespace mapwright
