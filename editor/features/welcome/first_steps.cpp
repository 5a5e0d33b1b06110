#include "editor/features/welcome/first_steps.h"

#include "core/base/tr.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/basics.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mapwright {

FirstSteps::FirstSteps(const WindowParts& parts)
    : m_parts(parts), m_count(plainLabel({}, "heading")), m_text(plainLabel({})),
      m_action(new QPushButton), m_next(new QToolButton)
{
    setObjectName("firstSteps");
    m_count->setWordWrap(false);
    // Room for two lines, so that the level does not move from one step to the next.
    m_text->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    QToolButton* close = iconButton("close", Tr::tr("Hide the first steps"));
    // A click must not take the focus, because letter keys are tool shortcuts.
    for (QWidget* button : QWidgetList{m_action, m_next, close})
        button->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(m_count);
    row->addSpacing(4);
    row->addWidget(m_text, 1);
    row->addWidget(m_action);
    row->addWidget(m_next);
    row->addWidget(close);
    parts.addAboveCanvas(this);
    hide();

    const auto turnOff = [this] {
        preferences::showsFirstSteps.set(false);
        start({});
    };
    parts.commands.add(parts.menu("help"),
                       {"help.firstSteps",
                        Tr::tr("&First steps"),
                        {},
                        {},
                        [this, turnOff] { isHidden() ? start(tipsFor(m_kind)) : turnOff(); },
                        parts.hasLevel(),
                        [this] { return !isHidden(); }});
    parts.menu("help").insertAction(parts.commands["help.tutorial"],
                                    parts.commands["help.firstSteps"]);

    connect(close, &QToolButton::clicked, this, turnOff);
    connect(m_next, &QToolButton::clicked, this, &FirstSteps::advance);
    connect(m_action, &QPushButton::clicked, this,
            [this] { m_parts.commands[m_tips.at(m_index).command]->trigger(); });
    connect(&parts.context.document, &Document::replaced, this, [this] {
        m_kind.clear();
        m_tips.clear();
    });
    parts.context.workspace.on(Workspace::Content | Workspace::CurrentLevel, this,
                               [this] { followWork(); });
    followStrokes();
}

void FirstSteps::introduce(const Sample& sample)
{
    start(tipsFor(sample, m_kind));
}

void FirstSteps::followWork()
{
    const Workspace& workspace = m_parts.context.workspace;
    if (workspace.target().isLevel()) {
        if (const QString kind = kindOfWork(workspace); std::exchange(m_kind, kind) != kind) {
            const bool isNew = preferences::showsFirstSteps.get() &&
                               !preferences::finishedFirstSteps.get().contains(kind);
            start(isNew ? tipsFor(kind) : QList<Tip>());
        }
    }
    setVisible(workspace.target().isLevel() && m_index < m_tips.size());
}

void FirstSteps::followStrokes()
{
    const QUndoStack& history = m_parts.context.document.history();
    connect(&m_parts.canvas, &Canvas::pressed, this,
            [this, &history] { m_undoStepsAtPress = history.index(); });
    connect(
        &m_parts.context.workspace, &Workspace::released, this,
        [this, &history] {
            if (isVisible() && m_tips.at(m_index).command.isEmpty() &&
                history.index() > m_undoStepsAtPress)
                advance();
        },
        Qt::QueuedConnection);
}

void FirstSteps::start(QList<Tip> tips)
{
    m_parts.commands.refresh();
    tips.removeIf([this](const Tip& tip) {
        return !tip.command.isEmpty() && !m_parts.commands[tip.command]->isVisible();
    });
    m_tips = std::move(tips);
    m_index = 0;
    present();
}

void FirstSteps::advance()
{
    if (++m_index == m_tips.size())
        preferences::finishedFirstSteps.set(preferences::finishedFirstSteps.get() << m_kind);
    present();
}

void FirstSteps::present()
{
    disconnect(m_awaited);
    setVisible(m_index < m_tips.size());
    m_parts.commands.refresh();
    if (isHidden())
        return;
    const Tip& tip = m_tips.at(m_index);
    m_count->setText(QString("%1/%2").arg(m_index + 1).arg(m_tips.size()));
    m_text->setText(tip.text);
    m_next->setText(m_index + 1 < m_tips.size() ? Tr::tr("Next") : Tr::tr("Done"));
    m_action->setVisible(!tip.command.isEmpty());
    if (tip.command.isEmpty())
        return;
    const QAction* command = m_parts.commands[tip.command];
    m_action->setText(tip.button);
    m_action->setToolTip(command->toolTip());
    if (!tip.staysAfterCommand)
        m_awaited = connect(command, &QAction::triggered, this, &FirstSteps::advance);
}

} // namespace mapwright
