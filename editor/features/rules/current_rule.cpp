#include "editor/features/rules/current_rule.h"

#include "core/themes/theme_edits.h"

namespace mapwright {

CurrentRule::CurrentRule(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace)
{
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { emit changed(); });
}

const Theme& CurrentRule::theme() const
{
    static const Theme none;
    const Theme* found = m_workspace.project().theme(m_workspace.level().theme);
    return found ? *found : none;
}

RulePlace CurrentRule::place() const
{
    if (m_id >= 0)
        return placeOfRule(theme(), m_id);
    const RuleLayer* layer = findBy(theme().ruleLayers, &RuleLayer::layer, m_layer);
    return {layer ? layer - theme().ruleLayers.constData() : -1};
}

void CurrentRule::choose(int id)
{
    m_id = id;
    m_layer.clear();
    emit changed();
}

void CurrentRule::chooseLayer(const QString& name)
{
    m_id = -1;
    m_layer = name;
    emit changed();
}

bool CurrentRule::edit(const QString& label, const std::function<void(Project&, Theme&)>& change,
                       int mergeId)
{
    const bool isDone = m_workspace.editProject(
        label,
        [&](Project& project) {
            change(project,
                   themeToEdit(project, ensureEditableTheme(project, m_workspace.level().id)));
        },
        mergeId);
    if (!isDone)
        emit changed(); // The controls must show the old value again.
    return isDone;
}

template <typename Part, typename Find>
Binding<Part> CurrentRule::bindingFor(const Find& find)
{
    return {[this, find] {
                const Part* part = find(theme(), place());
                return part ? *part : Part();
            },
            [this, find](const QString& label, const typename Binding<Part>::Change& change,
                         int mergeId) {
                const Part* before = find(theme(), place());
                Part after = before ? *before : Part();
                change(after);
                // Leaving a field unchanged must not copy a built-in theme.
                if (before && after != *before)
                    edit(
                        label,
                        [&, at = place()](Project&, Theme& edited) { *find(edited, at) = after; },
                        mergeId);
            }};
}

Binding<PatternRule> CurrentRule::ruleBinding()
{
    return bindingFor<PatternRule>([](auto& of, RulePlace at) {
        return at.rule < 0 ? nullptr : &of.ruleLayers[at.layer].groups[at.group].rules[at.rule];
    });
}

Binding<RuleGroup> CurrentRule::groupBinding()
{
    return bindingFor<RuleGroup>([](auto& of, RulePlace at) {
        return at.group < 0 ? nullptr : &of.ruleLayers[at.layer].groups[at.group];
    });
}

Binding<RuleLayer> CurrentRule::layerBinding()
{
    return bindingFor<RuleLayer>(
        [](auto& of, RulePlace at) { return at.layer < 0 ? nullptr : &of.ruleLayers[at.layer]; });
}

} // namespace mapwright
