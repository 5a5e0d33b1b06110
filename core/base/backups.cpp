#include "core/base/backups.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"

#include <QScopeGuard>

namespace mapwright {

namespace {

/// Writes the new backup as number 0, so the oldest backup is deleted only after the write
/// succeeds.
void writeIncomingBackup(const QString& path, const QByteArray& bytes)
{
    const QString incoming = backupPath(path, 0);
    aboutFile(incoming, [&] { writeFile(incoming, bytes); });
    QFile::setPermissions(incoming, QFile::permissions(path));
}

void rotateBackups(const QString& path, int count)
{
    QFile::remove(backupPath(path, count));
    for (int number = count; number > 0; --number)
        QFile::rename(backupPath(path, number - 1), backupPath(path, number));
}

} // namespace

QString backupPath(const QString& path, int number)
{
    const QFileInfo file = QFileInfo(path).isSymLink() ? realFileOf(path) : QFileInfo(path);
    return file.dir().filePath(file.completeBaseName() + ".backup" + QString::number(number) +
                               u'.' + file.suffix());
}

void keepBackup(const QString& path, const QByteArray& replaced, int count)
{
    if (count < 1)
        return;
    writeIncomingBackup(path, replaced);
    rotateBackups(path, count);
}

bool replaceKeepingBackup(const QString& path, const std::function<void()>& write)
{
    const auto contents = [&] { return aboutFile(path, [&] { return readFile(path); }); };
    const QByteArray replaced = QFileInfo(path).isFile() ? contents() : QByteArray();
    if (replaced.isEmpty()) {
        write();
        return false;
    }
    writeIncomingBackup(path, replaced);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(backupPath(path, 0)); });
    write();
    if (contents() == replaced)
        return false;
    // The editor may be configured to keep more backups than the default.
    int count = defaultBackupCount;
    while (QFile::exists(backupPath(path, count + 1)))
        ++count;
    rotateBackups(path, count);
    return true;
}

QString backupWarning(const QString& path)
{
    return Tr::tr("%1 may have held hand edits, so it is kept as %2")
        .arg(path, backupPath(path, 1));
}

} // namespace mapwright
