#include "core/formats/tiled/tiled_formats.h"

#include "core/formats/tiled/map_export.h"
#include "core/formats/tiled/read/tiled_import.h"

namespace mapwright {

void TmxFormat::read(Project& project, const QString& path, QStringList& warnings) const
{
    importTiledMap(project, path, warnings);
}

void TmxFormat::write(const ExportTask& task) const
{
    exportMap(task, TiledSyntax::Xml);
}

void TmjFormat::write(const ExportTask& task) const
{
    exportMap(task, TiledSyntax::Json);
}

} // namespace mapwright
