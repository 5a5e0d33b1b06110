#include "core/storage/backups.h"

#include "core/formats/file_io.h"

namespace mapwright {

QString backupPath(const QString& path, int number)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + ".backup" + QString::number(number) +
                               u'.' + file.suffix());
}

void keepBackup(const QString& path, const QByteArray& replaced, int count)
{
    if (count < 1)
        return;
    // The oldest goes only once the newest is safely written.
    const QString incoming = backupPath(path, 0);
    aboutFile(incoming, [&] { writeFile(incoming, replaced); });
    QFile::setPermissions(incoming, QFile::permissions(path));
    QFile::remove(backupPath(path, count));
    for (int number = count; number > 0; --number)
        QFile::rename(backupPath(path, number - 1), backupPath(path, number));
}

} // namespace mapwright
