#include "core/base/stored_case.h"

#ifdef Q_OS_WIN
#include <QDir>
#include <QFileInfo>

#include <windows.h>
#endif

namespace mapwright {

QString withStoredCase(const QString& path)
{
#ifdef Q_OS_WIN
    const QFileInfo file(path);
    if (!file.isNativePath() || file.fileName().isEmpty())
        return path;
    WIN32_FIND_DATAW found;
    const HANDLE search =
        FindFirstFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), &found);
    // The root of a network share is in no folder's list.
    if (search == INVALID_HANDLE_VALUE)
        return path;
    FindClose(search);
    return QDir(withStoredCase(file.path())).filePath(QString::fromWCharArray(found.cFileName));
#else
    return path;
#endif
}

} // namespace mapwright
