#include "core/formats/godot_project.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace mapwright {

QString projectFolderAround(const QDir& folder)
{
    for (QFileInfo at(QDir::cleanPath(folder.absolutePath())); at.path() != at.filePath();
         at.setFile(at.path())) {
        if (QDir(at.filePath()).exists("project.godot"))
            return at.filePath();
    }
    return {};
}

QString godotScenePath(const QString& text)
{
    QString path = text.trimmed();
    if (path.isEmpty())
        return path;
    if (!path.endsWith(".tscn", Qt::CaseInsensitive) && !path.endsWith(".scn", Qt::CaseInsensitive))
        throw Error(
            Tr::tr("%1 is not a Godot scene. Its name must end in .tscn or .scn.").arg(path));
    if (path.startsWith(resourceScheme))
        return path;
    const QFileInfo file(QDir::fromNativeSeparators(path));
    const QString project = projectFolderAround(file.absoluteDir());
    if (project.isEmpty())
        throw Error(
            Tr::tr("%1 is not in a Godot project. Choose a scene that is, or type its res:// path.")
                .arg(path));
    return resourceScheme + QDir(project).relativeFilePath(file.absoluteFilePath());
}

} // namespace mapwright
