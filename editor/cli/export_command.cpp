#include "core/formats/files.h"
#include "core/formats/tile_data.h"
#include "core/model/limits.h"
#include "core/tr.h"
#include "editor/cli/console.h"
#include "editor/cli/subject.h"

namespace mapwright::cli {

namespace {

Exit runExport(const Call& call)
{
    ExportSettings settings{outputPath(call)};
    if (const std::optional<int> encoding = call.oneOf("encoding", encodingNames()))
        settings.encoding = Encoding(*encoding);
    settings.scale =
        call.number("scale", limits::leastScale, limits::greatestScale).value_or(settings.scale);

    const FileFormat format = requireFormatOf(settings.path);
    if (call.has("encoding") && format != FileFormat::Tmx && format != FileFormat::Tmj)
        warn(Tr::tr("--encoding has an effect only on TMX and TMJ"));
    if (call.has("scale") && format != FileFormat::Png)
        warn(Tr::tr("--scale has an effect only on PNG"));
    writeSubject(openSubject(call), settings);
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        Tr::tr("Write a level in another format. Runs no generator."),
        {inputOperand()},
        {{"encoding",
          Tr::tr("How TMX and TMJ store tiles: %1. Default: csv.").arg(encodingNames().join(", ")),
          "NAME"},
         {"scale", Tr::tr("The size of a PNG, as a factor. Default: 1."), "F"},
         levelOption(),
         outputOption()},
        runExport};
}

} // namespace mapwright::cli
