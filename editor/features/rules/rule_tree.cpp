#include "editor/features/rules/rule_tree.h"

#include "core/autotile/rule_tiler.h"
#include "core/themes/rule_queries.h"
#include "editor/ui/widgets/basics.h"

namespace mapwright {

namespace {

/// Holds a rule's or a group's id, or a layer's name.
constexpr int ruleKeyRole = Qt::UserRole;

/// Gives the item that many children. Rows are reused, because one of them may be sending a signal.
void setRowCount(QTreeWidgetItem& parent, qsizetype count)
{
    while (parent.childCount() > count)
        delete parent.child(parent.childCount() - 1);
    while (parent.childCount() < count)
        (new QTreeWidgetItem(&parent))
            ->setSizeHint(0, {0, parent.treeWidget()->fontMetrics().height() + 8});
}

void showRuleRow(QTreeWidgetItem& item, int id, const QString& text, bool isOn)
{
    item.setData(0, ruleKeyRole, id);
    item.setText(0, text);
    item.setToolTip(0, plainToolTip(text));
    item.setCheckState(0, isOn ? Qt::Checked : Qt::Unchecked);
}

} // namespace

RuleTree::RuleTree(CurrentRule& current, StampPictures& pictures)
    : m_current(current), m_pictures(pictures)
{
    setAccessibleName(Tr::tr("Rules"));
    setHeaderHidden(true);
    setIndentation(12);
    setIconSize({20, 20});
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent())
            m_current.choose(item->data(0, ruleKeyRole).toInt());
        else if (item)
            m_current.chooseLayer(item->data(0, ruleKeyRole).toString());
    });
    connect(this, &QTreeWidget::itemChanged, this, &RuleTree::toggle);
}

void RuleTree::syncGroup(QTreeWidgetItem& item, const RuleLayer& layer, const RuleGroup& group)
{
    const Workspace& workspace = m_current.workspace();
    QString text = displayName(group.name);
    if (!group.biomes.isEmpty())
        text = Tr::tr("%1 (by biome)").arg(text);
    else if (group.isOptional)
        text = Tr::tr("%1 (this level)").arg(text);
    const bool isOn = appliesTo(layer, group, workspace.legend(), workspace.level());
    showRuleRow(item, group.id, text, group.biomes.isEmpty() ? isOn : group.isEnabled);
    setRowCount(item, group.rules.size());
    for (int row = 0; const PatternRule& rule : group.rules) {
        QTreeWidgetItem& child = *item.child(row++);
        showRuleRow(child, rule.id, describeRule(workspace.legend(), rule), rule.isEnabled);
        child.setIcon(0, m_pictures.iconOf(rule.stamps.value(0), layer.cellSize));
        child.setForeground(0, palette().brush(isOn ? QPalette::Text : QPalette::PlaceholderText));
    }
}

void RuleTree::sync()
{
    const QSignalBlocker blocker(this);
    const Theme& theme = m_current.theme();
    const RulePlace place = m_current.place();
    setRowCount(*invisibleRootItem(), theme.ruleLayers.size());
    QTreeWidgetItem* chosen = nullptr;
    int row = topLevelItemCount();
    for (const QString& name : theme.layers) {
        const RuleLayer* layer = findBy(theme.ruleLayers, &RuleLayer::layer, name);
        if (!layer)
            continue;
        QTreeWidgetItem* item = topLevelItem(--row);
        if (item->data(0, ruleKeyRole) != name)
            item->setExpanded(true);
        item->setData(0, ruleKeyRole, name);
        item->setText(0, name);
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        setRowCount(*item, layer->groups.size());
        for (int index = 0; index < layer->groups.size(); ++index)
            syncGroup(*item->child(index), *layer, layer->groups[index]);
        if (layer - theme.ruleLayers.constData() != place.layer)
            continue;
        chosen = place.group < 0 ? item : item->child(int(place.group));
        chosen = place.rule < 0 ? chosen : chosen->child(int(place.rule));
    }
    if (chosen != currentItem()) {
        setCurrentItem(chosen);
        scrollToItem(chosen);
    }
}

void RuleTree::toggle(const QTreeWidgetItem* item)
{
    const int id = item->data(0, ruleKeyRole).toInt();
    const bool isOn = item->checkState(0) == Qt::Checked;
    const RulePlace place = placeOfRule(m_current.theme(), id);
    if (!item->parent() || place.group < 0)
        return;
    const QString label = Tr::tr("Switch rules on or off");
    if (const RuleGroup& group = m_current.theme().ruleLayers[place.layer].groups[place.group];
        place.rule < 0 && group.isOptional && group.biomes.isEmpty()) {
        m_current.workspace().edit(label, [&](Level& level) {
            level.optionalRules.removeAll(id);
            if (isOn)
                level.optionalRules.append(id);
        });
        return;
    }
    m_current.edit(label, [&](Project&, Theme& theme) {
        RuleGroup& group = theme.ruleLayers[place.layer].groups[place.group];
        (place.rule < 0 ? group.isEnabled : group.rules[place.rule].isEnabled) = isOn;
    });
}

} // namespace mapwright
