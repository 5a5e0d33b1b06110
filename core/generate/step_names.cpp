#include "core/generate/step_names.h"

#include "core/base/lookup.h"
#include "core/base/tr.h"

namespace mapwright {

namespace {

bool isParameterSet(const Parameter& parameter, const QVariant& value)
{
    using enum Parameter::Type;
    if (parameter.type == Flag)
        return value.toBool();
    return parameter.type == Integer || parameter.type == Share ? value.toDouble() != 0
                                                                : !value.toString().isEmpty();
}

QString labelOfValue(const Parameter& parameter, const QString& value, const Legend& legend)
{
    if (const Terrain* terrain = legend.terrain(value);
        terrain && parameter.type == Parameter::Type::Terrain)
        return displayName(terrain->name);
    if (const EntityType* type = legend.entityType(value);
        type && parameter.type == Parameter::Type::Entity)
        return displayName(type->name);
    const Parameter::Choice* choice = findBy(parameter.choices, &Parameter::Choice::key, value);
    return choice ? choice->label : value;
}

QString nameOfStep(const Step& step, const GeneratorInfo& generator, const Legend& legend)
{
    QString subject;
    for (const Parameter& parameter : generator.parameters) {
        const QVariant value = step.parameters.value(parameter.key, parameter.defaultValue);
        if (parameter.namesStep && isParameterSet(parameter, value))
            subject = labelOfValue(parameter, value.toString(), legend);
    }
    return subject.isEmpty()
               ? generator.name
               : Tr::tr("%1: %2", "a step and what it places").arg(generator.name, subject);
}

} // namespace

QStringList stepNames(const Recipe& recipe, const GeneratorRegistry& generators,
                      const Legend& legend)
{
    QStringList names;
    for (const Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        names.append(firstFreeName(entry ? nameOfStep(step, entry->info, legend) : step.generator,
                                   " ", [&](const QString& name) { return names.contains(name); }));
    }
    return names;
}

QString whyOverruled(const Parameter& parameter, const GeneratorInfo& generator,
                     const QVariantMap& values)
{
    for (const auto& [key, choice, isNegated] : parameter.dependencies) {
        const Parameter* other = findBy(generator.parameters, &Parameter::key, key);
        if (!other)
            continue;
        const QVariant value = values.value(key, other->defaultValue);
        if ((choice.isEmpty() ? isParameterSet(*other, value) : value.toString() == choice) !=
            isNegated)
            continue;
        if (isNegated)
            return Tr::tr("Not used while \"%1\" is set.").arg(other->label);
        if (choice.isEmpty())
            return Tr::tr("Used only while \"%1\" is set.").arg(other->label);
        return Tr::tr("Used only while \"%1\" is \"%2\".")
            .arg(other->label, labelOfValue(*other, choice, {}));
    }
    return {};
}

} // namespace mapwright
