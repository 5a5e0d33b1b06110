#include "editor/ui/window/opening_warnings.h"

#include "core/formats/source_files.h"
#include "core/render/image_reader.h"

#include <QDir>

namespace mapwright {

QStringList withoutMissingArt(QStringList warnings, const Project& project)
{
    QStringList missing = warnings.isEmpty() ? QStringList() : imageFilesOf(project);
    missing.removeIf([](const QString& path) { return !readImageSize(path).isEmpty(); });
    for (const Tileset& tileset : project.tilesets) {
        if (tileset.isMissing)
            missing.append(tileset.source);
    }
    warnings.removeIf([&](const QString& warning) {
        return std::ranges::any_of(missing, [&](const QString& path) {
            return warning.contains(QDir::toNativeSeparators(path));
        });
    });
    return warnings;
}

} // namespace mapwright
