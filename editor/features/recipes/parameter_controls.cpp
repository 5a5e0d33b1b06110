#include "editor/features/recipes/parameter_controls.h"

#include "core/prefabs/usage.h"
#include "editor/features/recipes/example_button.h"
#include "editor/features/recipes/graph_button.h"
#include "editor/features/recipes/prefab_chooser.h"
#include "editor/ui/widgets/legend_icons.h"

namespace mapwright {

Control controlFor(const Parameter& parameter, const Field& field, Context& context, int step)
{
    Workspace& workspace = context.workspace;
    // The useful values are near the default. A default of 0 gives no information about them.
    const double defaultValue = parameter.defaultValue.toDouble();
    const int sliderEnd =
        defaultValue > 0
            ? int(std::min<double>(parameter.maximum, std::max(10.0, 5 * defaultValue)))
            : parameter.maximum;
    QList<Choice> choices;
    if (!parameter.noneLabel.isEmpty())
        choices.append({parameter.noneLabel, QString("")});
    switch (parameter.type) {
    case Parameter::Type::Share:
        return controls::slider(field, parameter.minimum, parameter.maximum, 2, "%", sliderEnd);
    case Parameter::Type::Prefabs:
        return prefabSetControl(
            field, workspace, viewOfPrefabsIn(context.regenerator.plan().recipe.steps.value(step)));
    case Parameter::Type::Text:
        return controls::text(field);
    case Parameter::Type::Graph:
        return graphControl(field, context, step, parameter.key);
    case Parameter::Type::Flag:
        return controls::flag(field);
    case Parameter::Type::Terrain:
        return controls::choice(field,
                                choices + terrainChoices(workspace.project(), workspace.level()));
    case Parameter::Type::Entity:
        return controls::choice(field,
                                choices + entityChoices(workspace.project(), workspace.level()));
    case Parameter::Type::Choice:
        for (const Parameter::Choice& choice : parameter.choices)
            choices.append({choice.label, choice.key});
        return controls::choice(field, choices);
    case Parameter::Type::Example: {
        auto* button = new ExampleButton(parameter, field, workspace);
        return {field, button, [button] { button->refresh(); }};
    }
    case Parameter::Type::Integer:
        break;
    }
    /// With more values than this, a slider cannot select every value.
    constexpr int maxSliderSteps = 500;
    return qint64{sliderEnd} - parameter.minimum > maxSliderSteps
               ? controls::integer(field, parameter.minimum, parameter.maximum)
               : controls::slider(field, parameter.minimum, parameter.maximum, 0, {}, sliderEnd);
}

} // namespace mapwright
