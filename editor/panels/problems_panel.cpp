#include "editor/panels/problems_panel.h"

#include "core/tr.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/icons.h"

#include <QAction>
#include <QListWidget>
#include <QPushButton>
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

void listProblems(QListWidget& list, const QList<Problem>& problems, qsizetype unlisted)
{
    list.clear();
    for (const Problem& problem : problems) {
        QString text = problem.mark ? Tr::tr("Intended: %1").arg(problem.message) : problem.message;
        if (const std::optional<QPoint> cell = problem.cell)
            text += QString(" (%1,\u00a0%2)").arg(cell->x()).arg(cell->y());
        list.addItem(
            new QListWidgetItem(problem.mark ? icon("ok") : severityIcon(problem.severity), text));
    }
    if (unlisted > 0)
        list.addItem(Tr::tr("More that are not listed: %1").arg(unlisted));
}

/// Under a shorter name than the menu's.
QPushButton* buttonFor(QAction* action, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setCheckable(action->isCheckable());
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
        button->setToolTip(action->toolTip());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    follow();
    return button;
}

} // namespace

Verdict verdictOf(const Report* report)
{
    if (!report)
        return {{}, Tr::tr("Checking…"), Tr::tr("Checking…")};
    if (!report->board)
        return {{}, Tr::tr("Not checked"), report->problems.first().message};
    if (!report->isOk())
        return {severityIcon(Problem::Severity::Error),
                Tr::tr("Errors: %1").arg(report->errorCount()),
                Tr::tr("Not playable yet. Click a problem to go there.")};
    const QIcon warning = severityIcon(Problem::Severity::Warning);
    if (findBy(report->problems, &Problem::kind, u"no_start"))
        return {warning, Tr::tr("No start"),
                Tr::tr("Nothing is cut off. Place a start from the palette.")};
    if (findBy(report->problems, &Problem::kind, u"no_exit"))
        return {warning, Tr::tr("No exit"),
                Tr::tr("Nothing is cut off. Place an exit from the palette.")};
    const QIcon passed = icon("ok", 0x2fae66);
    if (!report->reachesExit)
        return {passed, Tr::tr("As intended"),
                Tr::tr("There is no route to an exit, as intended.")};
    return {passed, Tr::tr("Playable"),
            report->pathLength
                ? Tr::tr("Playable. Steps from the start to the exit: %1").arg(*report->pathLength)
                : Tr::tr("Playable. Counting the steps…")};
}

ProblemsPanel::ProblemsPanel(Workspace& workspace, const LiveCheck& check)
    : m_check(check), m_summary(plainLabel({})), m_list(new QListWidget)
{
    m_summary->setMargin(8);
    m_list->setAccessibleName(Tr::tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setItemDelegate(new WrappingDelegate(*m_list));
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSpacing(2);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);

    const auto jump = [this, &workspace](const QListWidgetItem* item) {
        if (const std::optional<QPoint> cell = m_listed.value(m_list->row(item)).cell)
            emit workspace.jumpRequested(*cell);
    };
    connect(m_list, &QListWidget::itemClicked, this, jump);
    connect(m_list, &QListWidget::itemActivated, this, jump);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::changed);
    connect(&check, &LiveCheck::reported, this, &ProblemsPanel::follow);
}

void ProblemsPanel::setActions(const Actions& actions)
{
    const QList<QWidget*> fixing{buttonFor(actions.fix, Tr::tr("Fix")),
                                 buttonFor(actions.intended, Tr::tr("Intended")),
                                 buttonFor(actions.fixAll, Tr::tr("Fix all"))};
    QWidget* blocking = buttonFor(actions.blocking, Tr::tr("Say what blocks…"));
    static_cast<QVBoxLayout*>(layout())->addLayout(
        buttonRow(fixing + QList<QWidget*>{blocking, nullptr, actionButton(actions.movement)}));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({actions.fix, actions.intended});

    const auto showButtons = [this, fixing, blocking] {
        const Report* report = m_check.report();
        const bool needsBlocking =
            report && !report->board && report->problems.first().kind == u"needs_blocking";
        blocking->hide(); // With both kinds showing for a moment, the panel would grow for good.
        for (QWidget* button : fixing)
            button->setVisible(!needsBlocking);
        blocking->setVisible(needsBlocking);
    };
    connect(&m_check, &LiveCheck::reported, this, showButtons);
    showButtons();
}

std::optional<Problem> ProblemsPanel::chosen() const
{
    const int row = m_list->selectionModel()->selectedRows().value(0).row();
    return row >= 0 && row < m_listed.size() ? std::optional(m_listed[row]) : std::nullopt;
}

void ProblemsPanel::follow()
{
    const Report* report = m_check.report();
    m_summary->setText(verdictOf(report).sentence);
    QList<Problem> problems;
    qsizetype unlisted = 0;
    if (report && report->board) {
        problems = report->problems.mid(0, mostProblemsListed) +
                   report->intended.mid(0, mostProblemsListed);
        unlisted = report->problems.size() + report->intended.size() - problems.size();
    }
    if (problems != m_listed || unlisted != m_unlisted) {
        const Problem before = chosen().value_or(Problem());
        m_listed = problems;
        m_unlisted = unlisted;
        listProblems(*m_list, problems, unlisted);
        for (int row = 0; row < problems.size(); ++row) {
            if (problems[row].kind == before.kind && problems[row].cell == before.cell)
                m_list->setCurrentRow(row);
        }
    }
    emit changed();
}

} // namespace mapwright
