#include "editor/panels/status_bar.h"

#include "editor/panels/problems_panel.h"
#include "editor/widgets/basics.h"

namespace mapwright {

namespace {

QString describeCell(const Workspace& workspace, std::optional<QPoint> cell)
{
    if (!cell || !workspace.level().bounds().contains(*cell))
        return {};
    const Terrain* terrain =
        workspace.legend().terrain(workspace.strokeLevel().terrainAt(*cell).top());
    return QString("%1, %2  ").arg(cell->x()).arg(cell->y()) +
           (terrain ? displayName(terrain->name) : QString());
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
    // Permanent, since Qt hides the others whenever a menu is open.
    addPermanentWidget(hint, 1);
    for (QWidget* widget :
         QList<QWidget*>{place, verdict, zoom, actionButton(commands["view.fit"])})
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
    connect(&context.workspace, &Workspace::said, this,
            [show, messageTime](const QString& message) {
                messageTime->start();
                show(message, true);
            });
    showHint();

    connect(&canvas, &Canvas::hovered, this, [&context, place](std::optional<QPoint> cell) {
        place->setFullText(describeCell(context.workspace, cell));
    });
    connect(&canvas, &Canvas::viewChanged, this, [&canvas, zoom] {
        zoom->setText(Tr::tr("%1%").arg(canvas.zoom() * 100, 0, 'f', canvas.zoom() < 0.1 ? 1 : 0));
    });
    connect(verdict, &QToolButton::clicked, commands["panel.problems"], &QAction::trigger);
    connect(&context.check, &LiveCheck::reported, this, [&context, verdict] {
        const Verdict now = verdictOf(context.check.report());
        verdict->setVisible(context.workspace.level().id > 0);
        verdict->setIcon(now.icon);
        verdict->setText(now.word);
    });
}

} // namespace mapwright
