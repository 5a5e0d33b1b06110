#include "editor/features/status/status_bar.h"

#include "core/movement/surface.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/verdict.h"

#include <QProgressBar>

namespace mapwright {

namespace {

QString describeCell(const Workspace& workspace, std::optional<QPoint> cell)
{
    if (!cell || !workspace.level().bounds().contains(*cell))
        return {};
    const Terrain* terrain = workspace.legend().terrain(
        drawnTerrain(workspace.previews().strokeLevel(), {*cell, *cell})[*cell].top());
    const QPoint shown = *cell + workspace.level().tiled.origin;
    return QString("%1, %2  ").arg(shown.x()).arg(shown.y()) +
           (terrain ? nameInView(*terrain, workspace.level().rules.movement.view) : QString());
}

/// Creates the progress widget, which is visible only during a run.
QWidget* generationProgress(Regenerator& regenerator, QAction* cancel)
{
    auto* progress = new QProgressBar;
    progress->setAccessibleName(Tr::tr("Progress"));
    progress->setFixedWidth(progress->fontMetrics().horizontalAdvance(u'0') * 16);
    auto* running = new QWidget;
    running->setObjectName("generating");
    running->setLayout(
        buttonRow({plainLabel(Tr::tr("Generating…")), progress, actionButton(cancel)}));
    running->layout()->setContentsMargins({});
    running->hide();
    // Delay showing the bar, because most runs end before it could be read.
    auto* showDelay = new QTimer(running);
    showDelay->setSingleShot(true);
    showDelay->setInterval(150);
    QObject::connect(showDelay, &QTimer::timeout, running, &QWidget::show);
    QObject::connect(&regenerator, &Regenerator::progressed, progress, &QProgressBar::setValue);
    QObject::connect(&regenerator, &Regenerator::stateChanged, running, [=, &regenerator] {
        progress->setValue(0);
        if (regenerator.isBusy()) {
            showDelay->start();
        } else {
            showDelay->stop();
            running->hide();
        }
    });
    return running;
}

/// Creates a button that is visible only while a level other than the current one fails its checks.
QWidget* otherLevelsButton(const LiveCheck& check, QAction* showProblems)
{
    QToolButton* button = iconButton({}, Tr::tr("Other levels that fail"));
    button->setIcon(severityIcon(Severity::Error));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->hide();
    QObject::connect(button, &QToolButton::clicked, showProblems, &QAction::trigger);
    QObject::connect(&check, &LiveCheck::otherFailuresChanged, button, [&check, button] {
        const qsizetype count = check.otherFailures().size();
        button->setText(Tr::tr("%n other level(s) fail", nullptr, int(count)));
        button->setVisible(count > 0);
    });
    return button;
}

} // namespace

StatusBar::StatusBar(Context& context, Canvas& canvas, const Commands& commands)
{
    setSizeGripEnabled(false);
    auto* hint = new ElidedLabel;
    hint->setObjectName("hint");
    hint->setContentsMargins(6, 0, 0, 0);
    auto* place = new ElidedLabel;
    place->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    place->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 18);
    QToolButton* verdict = iconButton({}, Tr::tr("Problems"));
    verdict->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* zoom = new QLabel;
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setMinimumWidth(fontMetrics().horizontalAdvance("00000%"));
    // Use permanent widgets, because Qt hides normal ones whenever a menu is open.
    addPermanentWidget(hint, 1);
    addPermanentWidget(generationProgress(context.regenerator, commands["generate.cancel"]));
    QWidget* others = otherLevelsButton(context.check, commands["panel.problems"]);
    for (QWidget* widget :
         QList<QWidget*>{place, verdict, others, zoom, actionButton(commands["view.fit"])})
        addPermanentWidget(widget);

    auto* messageTime = new QTimer(this);
    messageTime->setSingleShot(true);
    messageTime->setInterval(6000);
    const auto show = [hint](const QString& text, bool isMessage) {
        QFont font;
        font.setBold(isMessage);
        hint->setFont(font);
        hint->setFullText(text);
    };
    const auto showHint = [&context, show, messageTime] {
        if (!messageTime->isActive())
            show(context.tools.current().hint(), false);
    };
    connect(messageTime, &QTimer::timeout, this, showHint);
    connect(&context.tools, &ToolBox::changed, this, [messageTime, showHint] {
        messageTime->stop();
        showHint();
    });
    context.workspace.on(Workspace::Selection, this, showHint);
    connect(&context.workspace, &Workspace::statusMessage, this,
            [show, messageTime](const QString& message) {
                messageTime->start();
                show(message, true);
            });
    // A run's failure is out of date as soon as the next run starts.
    connect(&context.regenerator, &Regenerator::stateChanged, this,
            [this, &context, hint, messageTime, showHint] {
                const QString earlier = std::exchange(m_failure, context.regenerator.failure());
                if (m_failure.isEmpty() && !earlier.isEmpty() &&
                    hint->toolTip() == plainToolTip(earlier)) {
                    messageTime->stop();
                    showHint();
                }
            });
    showHint();

    const auto showCell = [this, &context, place] {
        place->setFullText(describeCell(context.workspace, m_cell));
    };
    connect(&canvas, &Canvas::hovered, this, [this, showCell](std::optional<QPoint> cell) {
        m_cell = cell;
        showCell();
    });
    context.workspace.on(Workspace::Content, this, showCell);
    connect(&canvas, &Canvas::viewChanged, this, [&canvas, zoom] {
        zoom->setText(Tr::tr("%1%").arg(canvas.zoom() * 100, 0, 'f', canvas.zoom() < 0.1 ? 1 : 0));
        zoom->setVisible(canvas.isVisible());
    });
    connect(verdict, &QToolButton::clicked, commands["panel.problems"], &QAction::trigger);
    connect(&context.check, &LiveCheck::reported, this, [&context, verdict] {
        const Verdict now = verdictOf(context.check.report(), context.check.world());
        verdict->setVisible(context.workspace.target().isLevel());
        verdict->setIcon(now.icon);
        verdict->setText(now.word);
        verdict->setToolTip(plainToolTip(now.sentence));
    });
}

} // namespace mapwright
