#include "core/formats/project/project_format.h"

#include "core/base/file_io.h"
#include "core/formats/project/project_json.h"

namespace mapwright {

void ProjectFormat::read(Project& project, const QString& path, QStringList& warnings) const
{
    project = readProject(readFile(path), realFileOf(path).dir(), &warnings);
}

} // namespace mapwright
