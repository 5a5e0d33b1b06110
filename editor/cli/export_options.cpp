#include "editor/cli/export_options.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/formats/level_export.h"
#include "core/formats/value_names.h"
#include "editor/cli/console.h"

namespace mapwright::cli {

QList<QCommandLineOption> exportOptions()
{
    return {
        {"preset",
         Tr::tr("Make a TMX or TMJ that this engine loads: %1. Default: tiled.")
             .arg(exportPresetNames.join(", ")),
         "NAME"},
        {"encoding",
         Tr::tr("How TMX and TMJ store tiles: %1. Default: the level's own, at first csv.")
             .arg(encodingNames.join(", ")),
         "NAME"},
        {"tilesets",
         Tr::tr("Where tilesets go: %1. Default: auto, which embeds those that have no file.")
             .arg(exportTilesetsNames.join(", ")),
         "HOW"},
        {"collision",
         Tr::tr("How what blocks is written: %1. Default: auto, which suits the preset.")
             .arg(exportCollisionNames.join(", ")),
         "HOW"},
        {"copy-images", Tr::tr("Copy the images and tilesets that the map needs into its folder.")},
        {"force", Tr::tr("Replace another level's export, or one that has been changed since.")},
        {"scale", Tr::tr("The size of a PNG, as a factor. Default: 1."), "F"}};
}

ExportSettings requestedSettings(const Arguments& args)
{
    ExportSettings settings{outputPath(args)};
    const auto choose = [&]<typename Enum>(const QString& option, Enum& value,
                                           const QStringList& names) {
        value = Enum(args.oneOf(option, names).value_or(int(value)));
    };
    choose("preset", settings.preset, exportPresetNames);
    choose("encoding", settings.encoding, encodingNames);
    choose("tilesets", settings.tilesets, exportTilesetsNames);
    choose("collision", settings.collision, exportCollisionNames);
    settings.copiesImages = args.has("copy-images");
    settings.scale =
        args.number("scale", limits::minScale, limits::maxScale).value_or(settings.scale);

    const Format& format = requireFormatOf(settings.path);
    for (const QString option : {"preset", "encoding", "tilesets", "collision", "copy-images"}) {
        if (args.has(option) && !format.has(Format::HasEngineOptions))
            warn(Tr::tr("--%1 has an effect only on TMX and TMJ").arg(option));
    }
    if (args.has("scale") && !format.has(Format::HasScale))
        warn(Tr::tr("--scale has an effect only on PNG"));
    return settings;
}

void writeWithOptions(const Arguments& args, const OpenedLevel& opened, ExportSettings settings)
{
    if (!args.has("encoding"))
        settings.encoding = opened.level().exportSettings.encoding;
    if (isProjectFile(settings.path)) {
        writeLevel(args, opened, settings);
        return;
    }
    ExportGuard guard;
    if (isProjectFile(args.operand(0)))
        guard = {ExportGuard::Scope::ProjectFiles, args.operand(0)};
    const auto write = [&] {
        std::ranges::for_each(exportLevel(opened.project, opened.level(), settings, guard), warn);
    };
    try {
        writeKeepingHandWork(args, opened, settings.path, write);
    } catch (const ExportRefused& refusal) {
        QStringList lines;
        for (const ExportConflict& conflict : refusal.conflicts()) {
            lines << conflict.message();
            guard.allowed << conflict.path;
        }
        if (!args.has("force"))
            throw Error(lines.join(u' ') + u' ' +
                        Tr::tr("Nothing was written. Use --force to replace it."));
        writeKeepingHandWork(args, opened, settings.path, write);
    }
}

} // namespace mapwright::cli
