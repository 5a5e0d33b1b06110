#include "core/storage/backups.h"

#include "core/edit/level_edits.h"
#include "core/formats/file_io.h"
#include "core/formats/files.h"
#include "core/formats/project_json.h"

namespace mapwright {

namespace {

bool mayHoldHandEdits(const QString& path)
{
    try {
        return std::ranges::any_of(openProject(path).levels, hasHandEdits);
    } catch (const Error&) {
        return true;
    }
}

} // namespace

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

bool saveKeepingHandEdits(const Project& project, const QString& path)
{
    return aboutFile(path, [&] {
        const QByteArray bytes = writeProject(project, QFileInfo(path).absoluteDir());
        const QByteArray replaced = QFileInfo(path).isFile() ? readFile(path) : QByteArray();
        const bool isKept = !replaced.isEmpty() && replaced != bytes && mayHoldHandEdits(path);
        if (isKept)
            keepBackup(path, replaced, usualBackupCount);
        writeFile(path, bytes);
        return isKept;
    });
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
