#include "core/formats/ldtk/ldtk_format.h"

#include "core/formats/ldtk/project_reader.h"
#include "core/formats/ldtk/project_writer.h"

namespace mapwright {

void LdtkFormat::read(const ReadTask& task) const
{
    ldtk::readProject(task.project, task.path, task.warnings);
}

void LdtkFormat::write(const ExportTask& task) const
{
    ldtk::writeProject(task.project, task.files, task.warnings);
}

void LdtkFormat::readTheme(const ReadTask& task, int levelId) const
{
    ldtk::readThemeFor(task.project, levelId, task.path, task.symbols, task.warnings);
}

} // namespace mapwright
