#include "core/storage/map_folder.h"

#include "core/base/error.h"
#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/formats/registry.h"
#include <QDirIterator>
#include <QRegularExpression>

namespace mapwright {

namespace {

/// Returns true if a file with the general extension `.json` has the keys of a Tiled map.
bool looksLikeMap(const QString& path)
{
    QFile file(path);
    const QByteArray bytes = file.size() <= limits::fileBytes && file.open(QIODevice::ReadOnly)
                                 ? file.readAll()
                                 : QByteArray();
    return bytes.contains("\"orientation\"") && bytes.contains("\"layers\"");
}

/// A world that cannot be read gives its own path, so that it is listed and opening it says why.
QStringList mapsOfWorld(const QString& path)
{
    const Format* format = formatOf(path);
    try {
        return format ? format->mapsListedIn(path) : QStringList();
    } catch (const Error&) {
        return {path};
    }
}

} // namespace

QStringList levelFilesIn(const QString& folder, bool hasLegend)
{
    static const QRegularExpression backup(R"(\.backup\d+\.[^.]+$)");
    QStringList maps;
    QStringList texts;
    QSet<QString> inWorlds;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        if (backup.match(path).hasMatch() ||
            (path.endsWith(u".json", Qt::CaseInsensitive) && !looksLikeMap(path)))
            continue;
        const QStringList listed = mapsOfWorld(path);
        for (const QString& map : listed)
            inWorlds.insert(realPathOf(map));
        if (formatHas(path, Format::HoldsProject | Format::SavesMaps) || !listed.isEmpty())
            maps.append(path);
        else if (formatHas(path, Format::ReadsMaps))
            texts.append(path);
    }
    maps.removeIf([&](const QString& path) {
        return isMapDocument(path) && inWorlds.contains(realPathOf(path));
    });
    if (hasLegend || maps.isEmpty())
        maps += texts;
    maps.sort();
    return maps;
}

QStringList templateFilesFor(const QString& mapPath)
{
    constexpr int maximumFiles = 20'000;
    const Format* format = formatOf(mapPath);
    const QString anchor = format ? format->settingsFilesOf(mapPath).value(0, mapPath) : mapPath;
    QStringList paths;
    QDirIterator files(QFileInfo(anchor).absolutePath(),
                       QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    for (int count = 0; count < maximumFiles && files.hasNext(); ++count) {
        if (const QString path = files.next(); templateFormatOf(path) && files.fileInfo().isFile())
            paths.append(path);
    }
    paths.sort();
    return paths;
}

} // namespace mapwright
