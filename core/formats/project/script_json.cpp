#include "core/formats/project/script_json.h"

#include "core/formats/project/json_fields.h"
#include "core/generate/script_steps.h"
#include "core/script/script.h"

namespace mapwright {

namespace {

const auto& declaredParameterRecord()
{
    using namespace fields;
    static const Record option{Field{"key", &Parameter::Choice::key, word, Required},
                               Field{"label", &Parameter::Choice::label, text, Written}};
    static const Record record{
        Field{"key", &Parameter::key, word, Required},
        Field{"type", &Parameter::type,
              Codec{[](Parameter::Type type) { return Script::parameterTypes().value(type); },
                    [](const JsonNode& node) {
                        const auto& types = Script::parameterTypes();
                        return types.keys().at(node.oneOf<int>(types.values()));
                    }},
              Required},
        Field{"default", &Parameter::defaultValue,
              Codec{[](const QVariant& value) { return QJsonValue::fromVariant(value); },
                    [](const JsonNode& node) { return node.variant(); }},
              Required},
        Field{"label", &Parameter::label, text},
        Field{"help", &Parameter::help, text},
        Field{"min", &Parameter::minimum, whole(-limits::id, limits::id)},
        Field{"max", &Parameter::maximum, whole(-limits::id, limits::id)},
        Field{"choices", &Parameter::choices, listOf(option)},
        Field{"none", &Parameter::noneLabel, text},
        Field{"advanced", &Parameter::isAdvanced, flag}};
    return record;
}

void checkDeclaredParameter(const Parameter& parameter, const JsonNode& node)
{
    if (parameter.key == stepScriptKey)
        node["key"].fail(Tr::tr("a parameter needs a key of letters, digits and underscores"));
    node["max"].integerOr(parameter.maximum, parameter.minimum, limits::id);
    try {
        if (!parameter.dependsOnLegend())
            parameter.checked(parameter.defaultValue, {});
    } catch (const Error& error) {
        node["default"].fail(error.message());
    }
}

const auto& declarationsRecord()
{
    using namespace fields;
    static const Record record{
        Field{"name", &GeneratorInfo::name, word, Written},
        Field{"description", &GeneratorInfo::description, text},
        Field{"kind", &GeneratorInfo::kind, choice<GeneratorInfo::Kind>({"shaping", "finishing"}),
              Written},
        Field{"size", &GeneratorInfo::defaultSize, size(1, limits::levelSide)},
        Field{"theme", &GeneratorInfo::theme, text},
        Field{"sideView", &GeneratorInfo::needsSideView, flag},
        Field{"parameters", &GeneratorInfo::parameters,
              listOf(checked(declaredParameterRecord(), checkDeclaredParameter))}};
    return record;
}

} // namespace

void writeStepScript(QJsonObject& json, const Step& step, const QDir& folder)
{
    const StepScript* script = scriptOf(step);
    if (!script)
        return;
    QJsonObject parameters = json["parameters"].toObject();
    parameters.remove(stepScriptKey);
    json["parameters"] = parameters;
    if (step.generator.contains(u'/')) {
        // A bare name would mean a script in the user's folder.
        const QString path = writePath(step.generator, folder);
        json["generator"] = path.contains(u'/') ? path : "./" + path;
    }
    QJsonObject declarations = declarationsRecord().write(script->entry.info, folder);
    putUnless(declarations, "digest", script->digest, QString());
    json["script"] = declarations;
}

void readStepScript(Step& step, const JsonNode& node, const QDir& folder)
{
    if (!isScriptId(step.generator))
        return;
    const QString written = QString(step.generator).replace(u'\\', u'/');
    GeneratorInfo info =
        Script::plainInfo(written.contains(u'/') ? resolvePath(written, folder) : written);
    QString digest;
    if (const JsonNode declarations = node["script"]; declarations.exists()) {
        declarationsRecord().readInto(info, declarations, folder);
        digest = declarations["digest"].textOr({});
    }
    setScript(step, info, digest);
}

} // namespace mapwright
