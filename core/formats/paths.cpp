#include "core/formats/paths.h"

#include <QRegularExpression>
#include <QUrl>

namespace mapwright {

namespace {

/// If `path` leads through a symbolic link to `folder` or to a folder above it, returns it with
/// that link resolved. A relative path would otherwise leave the folder and come back through the
/// link.
QString withoutLinkTo(const QDir& folder, const QString& path)
{
    const QString inside = folder.absolutePath() + u'/';
    for (qsizetype end = path.lastIndexOf(u'/'); end > 0; end = path.lastIndexOf(u'/', end - 1)) {
        if (inside.startsWith(path.first(end + 1)))
            break;
        const QString real = QFileInfo(path.first(end)).canonicalFilePath();
        if (!real.isEmpty() && inside.startsWith(real + u'/'))
            return real + path.sliced(end);
    }
    return path;
}

} // namespace

bool isForeignPath(const QString& path)
{
    static const QRegularExpression scheme(R"(^([A-Za-z][A-Za-z0-9+.-]*)?:[/\\])");
    return path.startsWith("ext:") || // Tiled's folder of extensions
           ((QDir::isRelativePath(path) || path.startsWith(u':')) && scheme.match(path).hasMatch());
}

QString resolvePath(const QString& path, const QDir& folder)
{
    if (path.startsWith("file:/"))
        return QUrl(path).toLocalFile();
    return path.isEmpty() || isForeignPath(path) ? path
                                                 : QDir::cleanPath(folder.absoluteFilePath(path));
}

QString writePath(const QString& path, const QDir& folder)
{
    return path.isEmpty() || isForeignPath(path)
               ? path
               : folder.relativeFilePath(withoutLinkTo(folder, path));
}

} // namespace mapwright
