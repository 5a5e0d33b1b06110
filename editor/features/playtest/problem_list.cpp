#include "editor/features/playtest/problem_list.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/verdict.h"

#include <QStyledItemDelegate>

namespace mapwright {

namespace {

constexpr int maximumProblemRows = 200;
/// The number of consequences shown per cause until the user expands it.
constexpr int consequencesShownAtFirst = 2;
constexpr int problemIndentRole = Qt::UserRole;
constexpr int consequenceIndent = 36;

/// Computes the height of wrapped rows. Qt's own size hint wraps at a different width than its
/// painting does, which cuts off the last line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_list.viewport()->width() - 2 * m_list.spacing();
        const int left = std::max(m_list.iconSize().width(), index.data(problemIndentRole).toInt());
        const QRect room(0, 0, width - left - 20, 0);
        return {width,
                option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString())
                        .height() +
                    6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyleOptionViewItem indented = option;
        indented.rect.adjust(index.data(problemIndentRole).toInt(), 0, 0, 0);
        QStyledItemDelegate::paint(painter, indented, index);
    }

private:
    QListWidget& m_list;
};

} // namespace

ProblemList::ProblemList(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName(Tr::tr("Problems"));
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(*this));
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setSpacing(2);
    setIconSize({16, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(this, &QListWidget::itemClicked, this, &ProblemList::follow);
    connect(this, &QListWidget::itemActivated, this, &ProblemList::follow);
}

void ProblemList::present(std::shared_ptr<const Report> report,
                          const QList<OtherLevelsCheck::Failure>& otherLevels)
{
    m_report = std::move(report);
    m_otherLevels = otherLevels;
    refresh();
}

std::optional<Problem> ProblemList::chosen() const
{
    return m_rows.value(selectionModel()->selectedRows().value(0).row()).problem;
}

ProblemList::Row ProblemList::rowFor(const Problem& problem) const
{
    QString text = problem.mark ? Tr::tr("Intended: %1").arg(problem.message) : problem.message;
    if (problem.cell) {
        const QPoint shown = *problem.cell + m_report->origin;
        text += QString(" (%1,\u00a0%2)").arg(shown.x()).arg(shown.y());
    }
    return {text, problem};
}

QList<ProblemList::Row> ProblemList::problemRows() const
{
    const QList<Problem>& problems = m_report->problems;
    QList<Row> rows;
    auto cause = problems.begin();
    while (cause != problems.end() && rows.size() < maximumProblemRows) {
        const auto next = std::find_if(cause + 1, problems.end(),
                                       [](const Problem& it) { return !it.isConsequence; });
        const qsizetype count = next - cause - 1;
        const qsizetype limit =
            m_unfolded == *cause ? maximumProblemRows : consequencesShownAtFirst;
        // Collapsing a single row would save no space.
        const qsizetype shown = count > limit + 1 ? limit : count;
        for (qsizetype index = 0; index <= shown; ++index)
            rows.append(rowFor(cause[index]));
        if (shown < count)
            rows.append(
                {Tr::tr("%n more problem(s) follow from this…", nullptr, int(count - shown)),
                 {},
                 *cause});
        cause = next;
    }
    const QList<Problem> intended = m_report->intended.mid(0, maximumProblemRows);
    for (const Problem& problem : intended)
        rows.append(rowFor(problem));
    const qsizetype unlisted = problems.end() - cause + m_report->intended.size() - intended.size();
    if (unlisted > 0)
        rows.append({Tr::tr("%n more, not listed", nullptr, int(unlisted))});
    return rows;
}

void ProblemList::refresh()
{
    QList<Row> rows = m_report && m_report->navGrid ? problemRows() : QList<Row>();
    for (const auto& [id, name, headline] : std::as_const(m_otherLevels))
        rows.append({.text = Tr::tr("In \"%1\": %2").arg(name, headline), .levelId = id});
    if (rows == m_rows)
        return;
    const Problem before = chosen().value_or(Problem());
    clear();
    m_rows = rows;
    for (const Row& row : std::as_const(rows)) {
        auto* item = new QListWidgetItem(row.text, this);
        if (row.foldedCause || (row.problem && row.problem->isConsequence))
            item->setData(problemIndentRole, consequenceIndent);
        else if (row.problem)
            item->setIcon(row.problem->mark ? icon("ok") : severityIcon(row.problem->severity()));
        else if (row.levelId != 0)
            item->setIcon(icon("error"));
        if (row.problem && row.problem->kind == before.kind && row.problem->cell == before.cell)
            setCurrentItem(item);
    }
}

void ProblemList::follow(const QListWidgetItem* item)
{
    const Row clicked = m_rows.value(row(item));
    if (clicked.problem && clicked.problem->cell)
        emit m_workspace.jumpRequested(*clicked.problem->cell);
    // Deferred, because these actions replace the rows while the view is handling the click.
    QMetaObject::invokeMethod(
        this,
        [this, clicked] {
            if (m_workspace.project().level(clicked.levelId))
                m_workspace.setLevel(clicked.levelId);
            if (clicked.foldedCause) {
                m_unfolded = clicked.foldedCause;
                refresh();
            }
        },
        Qt::QueuedConnection);
}

} // namespace mapwright
