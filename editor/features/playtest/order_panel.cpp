#include "editor/features/playtest/order_panel.h"

#include "core/base/tr.h"
#include "editor/document/live_check.h"
#include "editor/document/workspace.h"
#include "editor/features/playtest/order_view.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace mapwright {

namespace {

using Caption = OrderView::Caption;

/// Makes the captions of tasks, with the art of their levels.
class CaptionMaker {
public:
    CaptionMaker(const Project& project, bool namesLevels)
        : m_project(project), m_namesLevels(namesLevels)
    {
    }

    Caption captionOf(const Progression::Task& task)
    {
        const Level* level = m_project.level(task.level);
        if (!level)
            return {};
        QString place = m_namesLevels ? level->name : QString();
        if (!m_namesLevels && task.cell)
            place = QString("%1, %2")
                        .arg(task.cell->x() + level->tiled.origin.x())
                        .arg(task.cell->y() + level->tiled.origin.y());
        if (task.kind == Progression::Task::Kind::Cross)
            return terrainCaption(task, *level, place);
        if (!m_entities.contains(level->theme))
            m_entities[level->theme] = entityChoices(m_project, *level);
        const Choice* choice =
            findBy(std::as_const(m_entities[level->theme]), &Choice::value, QVariant(task.type));
        const EntityType* type = m_project.legend.entityType(task.type);
        QString title = choice ? choice->text : task.type;
        if (type && !task.items.isEmpty() && itemsOf(type->itemRules()) != task.items)
            title = task.kind == Progression::Task::Kind::Take
                        ? task.items.join(", ")
                        : Tr::tr("%1 (%2)").arg(title, task.items.join(", "));
        return {choice ? choice->icon : QIcon(), title, place};
    }

private:
    static QStringList itemsOf(const ItemRules& rules)
    {
        return rules.needs + rules.usesUp + rules.gives + rules.toggles;
    }

    Caption terrainCaption(const Progression::Task& task, const Level& level,
                           const QString& place) const
    {
        for (const Choice& choice : terrainChoices(m_project, level)) {
            if (ItemRules::in(m_project.legend.terrain(choice.value.toString())->fields).needs ==
                task.items)
                return {choice.icon, choice.text, place};
        }
        return {{}, task.items.join(", "), place};
    }

    const Project& m_project;
    bool m_namesLevels;
    QHash<QString, QList<Choice>> m_entities;
};

QString noteOn(const Progression& progression)
{
    if (progression.isTooLarge)
        return Tr::tr("There are too many items and locks to put them in order.");
    if (progression.tasks.isEmpty())
        return Tr::tr("The order appears once the player can get from a start into this level.");
    if (progression.tasks.last().kind != Progression::Task::Kind::Exit)
        return Tr::tr("This is as far as the player gets. No exit is reached.");
    if (progression.tasks.size() == 2)
        return Tr::tr("Nothing is locked. Keys, doors, levers and other items appear here.");
    return Tr::tr("An arrow means \"must come first\". A dashed arrow is one of several choices. "
                  "A dotted box is optional.");
}

} // namespace

OrderPanel::OrderPanel(Workspace& workspace, const LiveCheck& check)
    : m_workspace(workspace), m_check(check), m_note(plainLabel({}, "note")), m_view(new OrderView),
      m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_view);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumHeight(fontMetrics().height() * 10);
    m_note->setContentsMargins(8, 4, 8, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(scroll, 1);
    column->addWidget(m_note);

    connect(&check, &LiveCheck::reported, this, &OrderPanel::request);
    connect(m_view, &OrderView::chosen, this, [this](const Progression::Task& task) {
        m_workspace.setLevel(task.level);
        if (task.cell)
            emit m_workspace.jumpRequested(*task.cell);
    });
}

void OrderPanel::showEvent(QShowEvent* /*event*/)
{
    request();
}

void OrderPanel::request()
{
    std::shared_ptr<const Report> report = m_check.sharedReport();
    if (!isVisible() || !report)
        return;
    if (const WorldReport* world = m_check.world();
        world && report->isInWorld && !report->reachability)
        report = world->levels[world->startLevel];
    m_job.start([report](const StopToken& stop) { return progressionOf(*report, stop); });
}

void OrderPanel::deliver(const Job::Outcome& outcome)
{
    const Project& project = m_workspace.project();
    CaptionMaker maker(project, project.world.contains(m_workspace.level().id));
    QList<Caption> captions;
    for (const Progression::Task& task : outcome.result.tasks)
        captions.append(maker.captionOf(task));
    m_view->present(outcome.result, captions);
    m_note->setText(outcome.failure.isEmpty() ? noteOn(outcome.result) : outcome.failure);
}

} // namespace mapwright
