#include "core/base/file_io.h"

#include "core/base/limits.h"
#include "core/base/stored_case.h"
#include "core/base/tr.h"

namespace mapwright {

namespace {

[[noreturn]] void failToWrite(const QString& cause)
{
    throw Error(Tr::tr("cannot be written: %1").arg(cause));
}

} // namespace

QByteArray readFile(const QString& path)
{
    // Reading a pipe or a device might never end.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw Error(Tr::tr("cannot be read: it is not a plain file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("cannot be read: %1").arg(file.errorString()));
    if (file.size() > limits::fileBytes)
        throw Error(Tr::tr("is larger than the limit of %1 MiB").arg(limits::fileBytes >> 20));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error(Tr::tr("cannot be read: %1").arg(file.errorString()));
    return bytes;
}

EnsuredFolder::EnsuredFolder(const QDir& folder)
{
    for (QFileInfo missing(folder.absolutePath()); !missing.exists() && !missing.isRoot();
         missing = QFileInfo(missing.path()))
        m_made.append(missing.filePath());
    if (!QDir().mkpath(folder.absolutePath())) {
        removeUnused();
        throw Error(Tr::tr("cannot be written: the folder %1 cannot be made")
                        .arg(QDir::toNativeSeparators(folder.path())));
    }
}

void EnsuredFolder::removeUnused() const
{
    for (const QString& folder : m_made)
        QDir().rmdir(folder);
}

PendingFile::PendingFile(const QString& path, const ByteSource& source)
    : m_folder(QFileInfo(path).absoluteDir()), m_file(path)
{
    // Committing would replace a pipe or a device with a regular file.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw Error(Tr::tr("cannot be written: it is not a plain file"));
    if (!m_file.open(QIODevice::WriteOnly))
        failToWrite(m_file.errorString());
    // Qt reports no cause for a partial write, so use the system's error.
    source([this](QByteArrayView bytes) {
        if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
            failToWrite(qt_error_string());
    });
    // QSaveFile::commit() ignores a failure to write the last buffer, so flush first.
    if (!m_file.flush())
        failToWrite(qt_error_string());
}

void PendingFile::commit()
{
    if (!m_file.commit())
        failToWrite(m_file.errorString());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    PendingFile(path, sourceOf(bytes)).commit();
}

QFileInfo realFileOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return QFileInfo(withStoredCase(file.canonicalFilePath()));
    const QString folder = file.absolutePath();
    if (folder == file.absoluteFilePath())
        return QFileInfo(folder);
    return QFileInfo(QDir(realFileOf(folder).filePath()), file.fileName());
}

QString realPathOf(const QString& path)
{
    if (path.isEmpty())
        return path;
    return realFileOf(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).filePath();
}

} // namespace mapwright
