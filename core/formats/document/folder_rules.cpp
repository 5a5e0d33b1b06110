#include "core/formats/document/folder_rules.h"

#include "core/base/file_io.h"
#include "core/base/text_file.h"
#include "core/formats/project/conventions_json.h"
#include "core/formats/project/project_layout.h"
#include "core/model/project.h"
#include "core/model/side_view.h"

namespace mapwright {

QString folderRulesPathFor(const QString& mapPath)
{
    const QDir own = QFileInfo(mapPath).absoluteDir();
    for (QDir folder = own;;) {
        if (QFileInfo(folder.filePath(folderRulesName)).isFile())
            return folder.filePath(folderRulesName);
        if (folder.isRoot() || !folder.cdUp())
            return own.filePath(folderRulesName);
    }
}

Conventions readFolderRules(const QString& mapPath)
{
    const QString path = folderRulesPathFor(mapPath);
    if (!QFileInfo::exists(path))
        return {};
    return aboutFile(path, [&] {
        const JsonNode root = JsonNode::parse(readSmallFile(path));
        root.keys();
        Conventions conventions = readConventions(root);
        // A rule with a typing error must not give a verdict as if it were not there.
        if (const QStringList unknown = root.takeUnreadKeys(); !unknown.isEmpty())
            throw Error(Tr::tr("%1: there is no such rule").arg(unknown.first()));
        return conventions;
    });
}

void takeSharedMovement(Project& project, Level& level, const Conventions& shared)
{
    if (shared.movement && !level.tiled.carriesRules && level.rules.movement == Movement())
        setMovement(project, level, *shared.movement);
}

QByteArray folderRulesFile(const Conventions& conventions)
{
    return layOutProject(writeConventions(conventions));
}

} // namespace mapwright
