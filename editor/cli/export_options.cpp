#include "editor/cli/export_options.h"

#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "editor/cli/console.h"

namespace mapwright::cli {

namespace {

/// An option, and the formats that have it, such as TMX and TMJ.
struct FormatOption {
    ExportOption option;
    QStringList formats;
};

QList<FormatOption> formatOptions()
{
    QList<FormatOption> all;
    for (const Format* format : formatsWith(Format::Exports)) {
        for (const ExportOption& option : format->options({})) {
            auto known = std::ranges::find_if(
                all, [&](const FormatOption& other) { return other.option.key == option.key; });
            if (known == all.end())
                known = all.insert(all.cend(), {option, {}});
            known->formats.append(format->extensions().constFirst().toUpper());
        }
    }
    return all;
}

QStringList choiceKeys(const ExportOption& option)
{
    QStringList keys;
    for (const ExportOption::Choice& choice : option.choices)
        keys.append(choice.key);
    return keys;
}

QVariant givenValue(const Arguments& args, const ExportOption& option)
{
    if (option.type == ExportOption::Type::Flag)
        return true;
    if (option.type == ExportOption::Type::Scale)
        return *args.number(option.key, limits::minScale, limits::maxScale);
    if (option.type == ExportOption::Type::Number)
        return *args.integer(option.key, 0, option.maximum);
    if (option.type == ExportOption::Type::Layers)
        return args.texts(option.key);
    return *args.oneOf(option.key, choiceKeys(option));
}

QString valueNameOf(const ExportOption& option)
{
    using enum ExportOption::Type;
    switch (option.type) {
    case Flag:
        return {};
    case Scale:
        return "F";
    case Number:
        return "N";
    case Choice:
    case Layers:
        break;
    }
    return "NAME";
}

/// Throws Error if an option names a layer that none of the exported levels has.
void requireKnownLayers(const Arguments& args, const OpenedLevel& opened,
                        const ExportSettings& settings)
{
    const Format& format = requireFormatOf(settings.path);
    const bool isOfAll =
        format.has(Format::ExportsAllLevels) || args.texts("level").contains("all");
    for (const ExportOption& option : format.options(settings)) {
        const QStringList given = option.type == ExportOption::Type::Layers
                                      ? option.read(settings).toStringList()
                                      : QStringList();
        if (given.isEmpty())
            continue;
        QStringList known = option.layerNames(opened.project, opened.level());
        const auto firstUnknown = [&] {
            return std::ranges::find_if(given,
                                        [&](const QString& name) { return !known.contains(name); });
        };
        for (const Level& level : opened.project.levels) {
            if (isOfAll && firstUnknown() != given.end())
                known += option.layerNames(opened.project, level);
        }
        known.removeDuplicates();
        if (firstUnknown() != given.end())
            throw Error(Tr::tr("--%1: the export has no layer \"%2\" to leave out. It has: %3")
                            .arg(option.key, *firstUnknown(), known.join(", ")));
    }
}

} // namespace

QList<QCommandLineOption> exportOptions()
{
    QList<QCommandLineOption> options;
    for (const auto& [option, formats] : formatOptions()) {
        const QString usage = option.type == ExportOption::Type::Choice
                                  ? option.usage.arg(choiceKeys(option).join(", "))
                                  : option.usage;
        options.append({option.key, usage, valueNameOf(option)});
    }
    return options << forceOption();
}

ExportSettings requestedSettings(const Arguments& args)
{
    ExportSettings settings{outputPath(args)};
    const Format& format = requireFormatOf(settings.path);
    const QList<ExportOption> own = format.options({});
    for (const auto& [option, formats] : formatOptions()) {
        if (!args.has(option.key))
            continue;
        // Two formats may have different choices under one key.
        const ExportOption* used = findBy(own, &ExportOption::key, option.key);
        const QVariant value = givenValue(args, used ? *used : option);
        if (used)
            used->write(settings, value);
        else
            warn(Tr::tr("--%1 has an effect only on %2").arg(option.key, formats.join(", ")));
    }
    return settings;
}

void writeWithOptions(const Arguments& args, const OpenedLevel& opened, ExportSettings settings)
{
    if (!args.has("encoding"))
        settings.encoding = opened.level().exportSettings.encoding;
    requireKnownLayers(args, opened, settings);
    writeLevel(args, opened, settings);
}

} // namespace mapwright::cli
