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
    return *args.oneOf(option.key, choiceKeys(option));
}

} // namespace

QList<QCommandLineOption> exportOptions()
{
    QList<QCommandLineOption> options;
    for (const auto& [option, formats] : formatOptions()) {
        if (option.type == ExportOption::Type::Choice)
            options.append({option.key, option.usage.arg(choiceKeys(option).join(", ")), "NAME"});
        else
            options.append(
                {option.key, option.usage, option.type == ExportOption::Type::Flag ? "" : "F"});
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
            warn(Tr::tr("--%1 has an effect only on %2").arg(option.key, formats.join(" and ")));
    }
    return settings;
}

void writeWithOptions(const Arguments& args, const OpenedLevel& opened, ExportSettings settings)
{
    if (!args.has("encoding"))
        settings.encoding = opened.level().exportSettings.encoding;
    writeLevel(args, opened, settings);
}

} // namespace mapwright::cli
