#include "editor/features/recipes/step_list.h"

#include "core/generate/script_steps.h"
#include "core/generate/step_names.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QHeaderView>

namespace mapwright {

namespace {

constexpr int stageEyeColumn = 1;
constexpr int maxStageRows = 5;

QString describeArea(const QRegion& area)
{
    const QRect box = area.boundingRect();
    return Tr::tr("%1×%2 at %3,%4").arg(box.width()).arg(box.height()).arg(box.x()).arg(box.y());
}

void describeRetouch(QTreeWidgetItem& item, const Retouch& retouch)
{
    const QString title = retouch.repair ? Tr::tr("Repair of %1") : Tr::tr("Reroll of %1");
    item.setText(0,
                 (retouch.isMove ? Tr::tr("Move from %1") : title).arg(describeArea(retouch.area)));
    item.setData(0, Qt::CheckStateRole, {});
    item.setIcon(0, retouch.isMove ? icon("select") : icon(retouch.repair ? "fix" : "reroll"));
    item.setToolTip(0, {});
}

/// Returns whether the list must get this key instead of the window's commands.
bool isStepListKey(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Delete || (key.modifiers().testFlag(Qt::ControlModifier) &&
                                           (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down));
}

} // namespace

StepList::StepList(Context& context) : m_context(context)
{
    setAccessibleName(Tr::tr("Steps"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemChanged, this, &StepList::switchStep);
    connect(&context.timeline, &Timeline::changed, this, &StepList::sync);
}

void StepList::sync()
{
    const QSignalBlocker blocker(this);
    const Recipe recipe = m_context.regenerator.plan().recipe;
    const QList<Retouch> retouches = recipe.activeRetouches();
    const int count = int(recipe.steps.size() + retouches.size());
    const int rowHeight = fontMetrics().height() + 7;
    const int levelId = m_context.workspace.level().id;
    const int current = std::exchange(m_levelId, levelId) == levelId ? stage() : 0;
    const bool hasNewRetouch = !retouches.isEmpty() && count == topLevelItemCount() + 1;
    const QStringList names = stepNames(recipe, m_context.generators, m_context.workspace.legend());
    while (topLevelItemCount() > count)
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem& item =
            *(row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this));
        item.setSizeHint(0, {0, rowHeight});
        item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        if (row < recipe.steps.size()) {
            describeStep(item, recipe.steps[row], names[row]);
        } else {
            describeRetouch(item, retouches[row - recipe.steps.size()]);
        }
        const bool isShown = m_context.timeline.stage() == row;
        item.setIcon(stageEyeColumn, isShown ? icon("visible") : icon("visible", 0x77748a));
        for (const int role : {Qt::ToolTipRole, Qt::AccessibleTextRole})
            item.setData(stageEyeColumn, role,
                         isShown ? Tr::tr("Back to the finished level")
                                 : Tr::tr("Show the level as it was after this"));
    }
    if (const int wanted = std::min(std::max(current, 0), count - 1); wanted != stage())
        setStage(wanted);
    setMinimumHeight(std::min(count, 2) * rowHeight + 2 * frameWidth());
    setMaximumHeight(std::min(count, maxStageRows) * rowHeight + 2 * frameWidth());
    setVisible(count > 0);
    if (hasNewRetouch)
        scrollToBottom();
}

void StepList::describeStep(QTreeWidgetItem& item, const Step& step, const QString& name) const
{
    const GeneratorRegistry::Entry* entry = m_context.generators.find(step);

    const bool isScript = isScriptId(step.generator);

    item.setText(0, step.area ? Tr::tr("%1, in %2").arg(name, describeArea(*step.area)) : name);
    item.setToolTip(
        0, plainToolTip(
               Tr::tr("Step %1. Drag to reorder, or press Ctrl+Up or Ctrl+Down.").arg(step.id)));
    if (!entry || (isScript && !QFileInfo::exists(scriptPathOf(step.generator))))
        item.setIcon(0, icon("warning"));
    else
        item.setIcon(0, isScript ? icon("script") : QIcon());
    item.setFlags(item.flags() | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled);
    item.setCheckState(0, step.enabled ? Qt::Checked : Qt::Unchecked);
}

void StepList::switchStep(QTreeWidgetItem* item)
{
    Regenerator::Plan plan = m_context.regenerator.plan();
    const bool isOn = item->checkState(0) == Qt::Checked;
    plan.recipe.steps[indexOfTopLevelItem(item)].enabled = isOn;
    if (isOn)
        m_context.regenerator.run(Tr::tr("Switch step on"), plan);
    else
        m_context.regenerator.runKeepingSteps(Tr::tr("Switch step off"), plan);
}

void StepList::removeStage()
{
    Regenerator::Plan plan = m_context.regenerator.plan();
    Recipe& recipe = plan.recipe;
    if (stage() >= recipe.steps.size()) {
        const Retouch retouch = recipe.activeRetouches().at(stage() - recipe.steps.size());
        recipe.retouches.removeOne(retouch);
        m_context.regenerator.run(
            retouch.repair ? Tr::tr("Remove repair") : Tr::tr("Remove reroll"), plan);
    } else if (stage() >= 0) {
        recipe.steps.removeAt(stage());
        if (recipe.steps.isEmpty())
            recipe.retouches.clear();
        m_context.regenerator.runKeepingSteps(Tr::tr("Remove step"), plan);
    }
}

void StepList::moveStep(int to)
{
    Regenerator::Plan plan = m_context.regenerator.plan();
    const int last = int(plan.recipe.steps.size()) - 1;
    const int from = stage();
    if (from < 0 || from > last || std::clamp(to, 0, last) == from)
        return;
    plan.recipe.steps.move(from, std::clamp(to, 0, last));
    m_context.regenerator.run(Tr::tr("Move step"), plan);
    setStage(std::clamp(to, 0, last));
}

bool StepList::lookAt(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.position().toPoint());
    if (index.column() != stageEyeColumn || event.button() != Qt::LeftButton)
        return false;
    if (m_context.timeline.stage() == index.row())
        m_context.timeline.leave();
    else
        m_context.timeline.showAfter(index.row());
    return true;
}

void StepList::mousePressEvent(QMouseEvent* event)
{
    if (!lookAt(*event))
        QTreeWidget::mousePressEvent(event);
}

void StepList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!lookAt(*event))
        QTreeWidget::mouseDoubleClickEvent(event);
}

void StepList::dropEvent(QDropEvent* event)
{
    const QPoint at = event->position().toPoint();
    const QModelIndex target = indexAt(at);
    const int gap = target.isValid() ? target.row() + int(at.y() > visualRect(target).center().y())
                                     : topLevelItemCount();
    // The rows are updated from the plan, so the view must not move them itself.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    moveStep(gap > stage() ? gap - 1 : gap);
}

bool StepList::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride ||
        !isStepListKey(*static_cast<QKeyEvent*>(event)))
        return QTreeWidget::event(event);
    event->accept();
    return true;
}

void StepList::keyPressEvent(QKeyEvent* event)
{
    if (!isStepListKey(*event))
        QTreeWidget::keyPressEvent(event);
    else if (event->key() == Qt::Key_Delete)
        removeStage();
    else
        moveStep(stage() + (event->key() == Qt::Key_Up ? -1 : 1));
}

} // namespace mapwright
