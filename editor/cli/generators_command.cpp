#include "core/base/tr.h"
#include "core/generate/script_steps.h"
#include "editor/cli/console.h"
#include "editor/cli/source.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mapwright::cli {

namespace {

QJsonObject parameterJson(const Parameter& parameter)
{
    using enum Parameter::Type;
    const QStringList typeNames{"integer", "share",   "flag", "choice", "terrain",
                                "entity",  "example", "text", "graph",  "prefabs"};
    QJsonObject json{{"key", parameter.key},
                     {"type", typeNames[int(parameter.type)]},
                     {"default", QJsonValue::fromVariant(parameter.defaultValue)},
                     {"label", parameter.label},
                     {"help", parameter.help}};
    if (parameter.type == Integer || parameter.type == Share) {
        json["minimum"] = parameter.minimum;
        json["maximum"] = parameter.maximum;
    } else if (parameter.type == Choice) {
        QJsonArray choices;
        for (const Parameter::Choice& choice : parameter.choices)
            choices.append(choice.key);
        json["choices"] = choices;
    }
    return json;
}

QJsonObject generatorJson(const GeneratorInfo& info)
{
    QJsonArray parameters;
    for (const Parameter& parameter : info.parameters)
        parameters.append(parameterJson(parameter));
    return {{"id", info.id},
            {"version", info.version},
            {"kind", info.kind == GeneratorInfo::Kind::Shaping ? "shaping" : "finishing"},
            {"name", info.name},
            {"description", info.description},
            {"size", QJsonArray{info.defaultSize.width(), info.defaultSize.height()}},
            {"theme", info.theme},
            {"parameters", parameters}};
}

QStringList generatorText(const GeneratorInfo& info)
{
    const Legend legend = Legend::standard();
    QStringList lines{Tr::tr("%1: %2 (default size %3x%4)")
                          .arg(info.id, info.name, QString::number(info.defaultSize.width()),
                               QString::number(info.defaultSize.height())),
                      "  " + info.description};
    for (const Parameter& parameter : info.parameters) {
        const QString value = parameter.type == Parameter::Type::Example ? "FILE.txt"
                              : parameter.type == Parameter::Type::Graph
                                  ? "FILE.dot"
                                  : parameter.defaultValue.toString();
        lines.append(
            QString("  %1=%2  (%3)").arg(parameter.key, value, parameter.describeRange(legend)));
        lines.append("      " + parameter.help);
    }
    // A script need not describe itself.
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines;
}

Exit runGenerators(const Arguments& args)
{
    const GeneratorRegistry generators = loadGenerators();
    if (generators.entries().isEmpty())
        warn(Tr::tr("No generator was found in %1")
                 .arg(GeneratorRegistry::standardFolders().join(", ")));
    QList<GeneratorInfo> infos;
    for (const GeneratorRegistry::Entry& entry : generators.entries())
        infos.append(entry.info);
    QStringList problems;
    infos += userScripts(&problems);
    std::ranges::for_each(std::as_const(problems), warn);
    if (args.has("json")) {
        QJsonArray json;
        for (const GeneratorInfo& info : std::as_const(infos))
            json.append(generatorJson(info));
        print(QJsonDocument(json));
        return Exit::Done;
    }
    QStringList paragraphs;
    for (const GeneratorInfo& info : std::as_const(infos))
        paragraphs << generatorText(info) << QString();
    const QList<Preset> presets = loadPresets();
    if (presets.isEmpty())
        paragraphs = paragraphs.mid(0, paragraphs.size() - 1);
    else
        paragraphs << Tr::tr("Presets:");
    for (const Preset& preset : presets)
        paragraphs << QString("  %1: %2").arg(preset.id, describe(preset, generators));
    print(paragraphs);
    return Exit::Done;
}

} // namespace

Command generatorsCommand()
{
    return {"generators",
            Tr::tr("List the installed generators, their parameters, and the presets."),
            {},
            {jsonOption()},
            runGenerators};
}

} // namespace mapwright::cli
