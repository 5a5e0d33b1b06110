#include "core/formats/tiled/tiled_formats.h"

#include "core/formats/tiled/engines/engine_limits.h"
#include "core/formats/tiled/map_export.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/formats/tiled/tiled_options.h"
#include <QFileInfo>

namespace mapwright {

void TmxFormat::read(Project& project, const QString& path, QStringList& warnings) const
{
    importTiledMap(project, path, warnings);
}

void TmxFormat::write(const ExportTask& task) const
{
    exportMap(task, syntax());
}

QList<ExportOption> TmxFormat::options(const ExportSettings& settings) const
{
    return tiledExportOptions(settings);
}

void TmxFormat::reconcile(ExportSettings& settings, bool mayChangeFormat) const
{
    if (limitsOf(settings.preset).onlySyntax.value_or(syntax()) != syntax()) {
        if (mayChangeFormat) {
            settings.path.chop(QFileInfo(settings.path).suffix().size());
            settings.path += syntax() == TiledSyntax::Xml ? "tmj" : "tmx";
        } else {
            settings.preset = ExportSettings::Preset::Tiled;
        }
    }
    const EngineLimits limits = limitsOf(settings.preset);
    if (!limits.encodings.contains(settings.encoding))
        settings.encoding =
            settings.encoding == Encoding::Xml ? Encoding::Csv : limits.fallbackEncoding;
    if (!limits.readsTilesetFiles)
        settings.tilesets = ExportSettings::Tilesets::Automatic;
}

int TmxFormat::readTileset(Project& project, const QString& path, QStringList& warnings) const
{
    return importTiledTileset(project, path, warnings);
}

} // namespace mapwright
