#include "core/storage/saving.h"

#include "core/base/backups.h"
#include "core/base/file_io.h"
#include "core/formats/files.h"
#include "core/storage/lost_work.h"

namespace mapwright {

bool savingLosesHandWork(const Project& project, const QString& path)
{
    try {
        QStringList warnings;
        return QFileInfo(path).isFile() &&
               (replacingLosesHandWork(openProject(path, &warnings), project) ||
                !warnings.isEmpty());
    } catch (const Error&) {
        return true;
    }
}

QString saveWithBackups(const Project& project, const QString& path, int count)
{
    QFile old(path);
    const QByteArray replaced =
        QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly) ? old.readAll() : QByteArray();
    old.close();
    saveProject(project, path);
    try {
        if (!replaced.isEmpty() && readFile(path) != replaced)
            keepBackup(path, replaced, count);
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace mapwright
