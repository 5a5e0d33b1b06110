#include "editor/panels/problems_panel.h"

#include "core/tr.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/icons.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace mapwright {

namespace {

constexpr int mostProblemsListed = 200;

/// Qt's own size hint wraps at another width than its painting does, which cuts off the last line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_list.viewport()->width() - 2 * m_list.spacing();
        const QRect room(0, 0, width - m_list.iconSize().width() - 20, 0);
        return {width,
                option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString())
                        .height() +
                    6};
    }

private:
    QListWidget& m_list;
};

QIcon severityIcon(Problem::Severity severity)
{
    return severity == Problem::Severity::Error ? icon("error", 0xf0508c)
                                                : icon("warning", 0xd4941c);
}

void listProblems(QListWidget& list, const QList<Problem>& problems)
{
    list.clear();
    for (const Problem& problem : problems.mid(0, mostProblemsListed)) {
        auto* item = new QListWidgetItem(severityIcon(problem.severity), problem.message, &list);
        if (const std::optional<QPoint> cell = problem.cell) {
            item->setText(problem.message +
                          QString(" (%1,\u00a0%2)").arg(cell->x()).arg(cell->y()));
            item->setData(Qt::UserRole, *cell);
        }
    }
    if (problems.size() > mostProblemsListed)
        list.addItem(
            Tr::tr("More that are not listed: %1").arg(problems.size() - mostProblemsListed));
}

} // namespace

Verdict verdictOf(const Report* report)
{
    if (!report)
        return {{}, Tr::tr("Checking…"), Tr::tr("Checking…")};
    if (!report->isOk())
        return {severityIcon(Problem::Severity::Error),
                Tr::tr("Errors: %1").arg(report->errorCount()),
                Tr::tr("Not playable yet. Click a problem to go there.")};
    if (report->route.isEmpty()) {
        const bool hasStart = !findBy(report->problems, &Problem::kind, u"no_start");
        return {severityIcon(Problem::Severity::Warning),
                hasStart ? Tr::tr("No exit") : Tr::tr("No start"),
                hasStart ? Tr::tr("Nothing is cut off. Place an exit from the palette.")
                         : Tr::tr("Nothing is cut off. Place a start from the palette.")};
    }
    return {icon("ok", 0x2fae66), Tr::tr("Playable"),
            Tr::tr("Playable. Steps from the start to the exit: %1").arg(report->route.size() - 1)};
}

ProblemsPanel::ProblemsPanel(Workspace& workspace, const LiveCheck& check)
{
    QLabel* summary = plainLabel({});
    summary->setMargin(8);
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Problems"));
    list->setWordWrap(true);
    list->setItemDelegate(new WrappingDelegate(*list));
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setSpacing(2);
    list->setIconSize({16, 16});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(summary);
    layout->addWidget(list, 1);

    const auto jump = [&workspace](const QListWidgetItem* item) {
        if (const QVariant cell = item->data(Qt::UserRole); cell.isValid())
            emit workspace.jumpRequested(cell.toPoint());
    };
    connect(list, &QListWidget::itemClicked, this, jump);
    connect(list, &QListWidget::itemActivated, this, jump);
    connect(&check, &LiveCheck::reported, this, [this, &check, summary, list] {
        summary->setText(verdictOf(check.report()).sentence);
        const QList<Problem> problems =
            check.report() ? check.report()->problems : QList<Problem>();
        if (std::exchange(m_listed, problems) != problems)
            listProblems(*list, problems);
    });
}

} // namespace mapwright
