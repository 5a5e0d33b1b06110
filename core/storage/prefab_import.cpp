#include "core/storage/prefab_import.h"

#include "core/base/file_io.h"
#include "core/formats/files.h"
#include "core/prefabs/prefab_edits.h"

namespace mapwright {

Project withMapForPrefab(Project project, const QString& path, QStringList& warnings)
{
    project.levels.clear();
    importMap(project, path, warnings);
    aboutFile(path, [&] { requirePrefabSize(project.levels.constFirst().size); });
    const QFileInfo file(path);
    const QString name = file.completeBaseName().simplified();
    project.levels.first().name = name.isEmpty() ? file.fileName() : name;
    return project;
}

} // namespace mapwright
