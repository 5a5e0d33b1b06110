#include "editor/features/playtest/problems_panel.h"

#include "core/base/tr.h"
#include "core/movement/nav_grid.h"
#include "core/repair/repair.h"
#include "editor/features/playtest/problem_list.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/verdict.h"
#include "editor/ui/window/commands.h"

#include <QAction>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace mapwright {

namespace {

/// Creates a button for the action, with a shorter text than in the menu.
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

ProblemsPanel::ProblemsPanel(Workspace& workspace, const LiveCheck& check)
    : m_check(check), m_summary(plainLabel({})), m_setAside(plainLabel({}, "note")),
      m_list(new ProblemList(workspace))
{
    m_summary->setMargin(8);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_setAside->setContentsMargins(8, 0, 8, 8);
    m_setAside->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_summary);
    column->addWidget(m_setAside);
    column->addWidget(m_list, 1);

    connect(m_list, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::changed);
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int maximum) {
        if (maximum > 0 && isVisible())
            emit overflowed();
    });
    // This signal also follows each report.
    connect(&check, &LiveCheck::otherFailuresChanged, this, &ProblemsPanel::follow);
}

void ProblemsPanel::setActions(const Actions& actions)
{
    const QList<QWidget*> fixing{buttonFor(actions.fix, Tr::tr("Fix")),
                                 buttonFor(actions.intended, Tr::tr("Intended")),
                                 buttonFor(actions.fixAll, Tr::tr("Fix all"))};
    QWidget* replay = actionButton(actions.replay);
    replay->hide();
    connect(actions.replay, &QAction::enabledChanged, replay, &QWidget::setVisible);
    QWidget* blocking = buttonFor(actions.blocking, Tr::tr("Choose what blocks…"));
    QToolButton* movement = offeredButton(actions.movement);
    static_cast<QVBoxLayout*>(layout())->addLayout(
        buttonRow(fixing + QList<QWidget*>{blocking, nullptr, replay, movement}));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({actions.fix, actions.intended, actions.replay});

    const auto showButtons = [this, fixing, blocking, movement, action = actions.movement] {
        const Report* report = m_check.report();
        const bool isChecked = report && report->navGrid;
        const bool needsBlocking =
            report && !isChecked && report->problems.first().kind == ProblemKind::NeedsBlocking;
        const bool hasRows =
            isChecked && !(report->problems.isEmpty() && report->intended.isEmpty());
        // Showing two kinds at once would widen the panel permanently.
        blocking->hide();
        movement->setToolButtonStyle(Qt::ToolButtonIconOnly);
        for (QWidget* button : fixing)
            button->setVisible(hasRows);
        blocking->setVisible(needsBlocking);
        if (isChecked && !hasRows) {
            action->setIconText(report->navGrid->movement().isSideView()
                                    ? Tr::tr("Jump and goal…")
                                    : Tr::tr("Movement and goal…"));
            movement->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    };
    connect(&m_check, &LiveCheck::reported, this, showButtons);
    showButtons();
}

std::optional<Problem> ProblemsPanel::chosen() const
{
    return m_list->chosen();
}

std::optional<Problem> ProblemsPanel::problemToFix() const
{
    if (const std::optional<Problem> problem = chosen())
        return !problem->mark && isRepairable(*problem) ? problem : std::nullopt;
    const Report* report = m_check.report();
    if (!report)
        return std::nullopt;
    const auto first = std::ranges::find_if(report->problems, isRepairable);
    return first == report->problems.end() ? std::nullopt : std::optional(*first);
}

void ProblemsPanel::follow()
{
    const Report* report = m_check.report();
    m_summary->setText(verdictOf(report, m_check.world()).sentence);
    const qsizetype setAside = report ? report->marksSetAside : 0;
    m_setAside->setText(Tr::tr("%n problem(s) were marked as intended under another seed or other "
                               "steps. The marks return with those.",
                               nullptr, int(setAside)));
    m_setAside->setVisible(setAside > 0);
    m_list->present(m_check.sharedReport(), m_check.otherFailures());
    emit changed();
}

} // namespace mapwright
