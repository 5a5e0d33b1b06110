#include "core/formats/tiled/tiled_options.h"

#include "core/base/tr.h"
#include "core/formats/shared_options.h"
#include "core/formats/tiled/engines/engine_limits.h"
#include "core/formats/tiled/engines/map_draft.h"
#include "core/formats/value_names.h"

namespace mapwright {

namespace {

QList<ExportOption::Choice> labelled(const QStringList& keys, const QStringList& labels)
{
    QList<ExportOption::Choice> choices;
    for (qsizetype index = 0; index < keys.size(); ++index)
        choices.append({keys[index], labels.value(index)});
    return choices;
}

QList<ExportOption::Choice> encodingChoices(const EngineLimits& limits)
{
    QStringList labels{Tr::tr("CSV, which every engine reads"),
                       "Base64",
                       "Base64 + zlib",
                       "Base64 + gzip",
                       "Base64 + Zstandard",
                       Tr::tr("One XML element for each cell")};
    for (int index = 0; index < labels.size(); ++index) {
        if (!limits.encodings.contains(Encoding(index)))
            labels[index].clear();
    }
    return labelled(encodingNames, labels);
}

QList<ExportOption::Choice> tilesetChoices(const EngineLimits& limits)
{
    const QString embedded = Tr::tr("Embedded in the map");
    if (!limits.readsTilesetFiles)
        return labelled(exportTilesetsNames, {embedded});
    return labelled(exportTilesetsNames, {Tr::tr("Refer to those that have a file, embed the rest"),
                                          embedded, Tr::tr("In files of their own")});
}

} // namespace

QList<ExportOption> tiledExportOptions(const ExportSettings& settings)
{
    const EngineLimits limits = limitsOf(settings.preset);
    QList<ExportOption> options{
        ExportOption{
            .key = "preset",
            .label = Tr::tr("Engine"),
            .toolTip = Tr::tr("Writes walls and entities as its loader needs them, and "
                              "warns of what it will get wrong."),
            .usage =
                "Make a map that this engine loads: %1. Default: tiled, and love for a .lua file.",
            .choices = labelled(exportPresetNames,
                                {"Tiled", "Phaser", "Godot (YATI)", "Unity (SuperTiled2Unity)",
                                 "libGDX", "Excalibur", "melonJS", "LÖVE (STI)"})}
            .storedIn(&ExportSettings::preset),
        ExportOption{.key = "encoding",
                     .label = Tr::tr("Encoding"),
                     .usage = "How a map stores tiles: %1. Default: the level's own, at first csv.",
                     .choices = encodingChoices(limits)}
            .storedIn(&ExportSettings::encoding),
        ExportOption{
            .key = "tilesets",
            .label = Tr::tr("Tilesets"),
            .usage = "Where tilesets go: %1. Default: auto, which embeds those that have no file.",
            .choices = tilesetChoices(limits)}
            .storedIn(&ExportSettings::tilesets),
        ExportOption{
            .key = "collision",
            .label = Tr::tr("Collision"),
            .usage = "How collision is written: %1. Default: auto, which depends on the preset.",
            .choices = labelled(exportCollisionNames,
                                {Tr::tr("What suits the engine"), Tr::tr("A hidden tile layer"),
                                 Tr::tr("Merged rectangles"), Tr::tr("None")})}
            .storedIn(&ExportSettings::collision),
        ExportOption{.key = "copy-images",
                     .type = ExportOption::Type::Flag,
                     .label = Tr::tr("Copy the images beside the map"),
                     .toolTip = Tr::tr(
                         "The folder can then be moved. Built-in art is always written there."),
                     .usage = "Copy the images and tilesets that the map needs into its folder."}
            .storedIn(&ExportSettings::copiesImages),
    };
    if (!limits.padsTiles)
        options << extrusionOption();
    return options << omittedLayersOption(omittableLayerNames);
}

} // namespace mapwright
