#include "core/formats/project/project_format.h"

#include "core/base/file_io.h"
#include "core/formats/project/project_json.h"

namespace mapwright {

void ProjectFormat::read(const ReadTask& task) const
{
    task.project = readProject(readFile(task.path), realFileOf(task.path).dir(), &task.warnings);
}

} // namespace mapwright
