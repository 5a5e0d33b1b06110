#include "core/formats/file_io.h"

#include "core/model/limits.h"
#include "core/tr.h"

#include <QSaveFile>

namespace mapwright {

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

void writeFile(const QString& path, const QByteArray& bytes)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    if (!folder.mkpath("."))
        throw Error(Tr::tr("cannot be written: the folder %1 cannot be made")
                        .arg(QDir::toNativeSeparators(folder.path())));
    QSaveFile file(path);
    // commit() overlooks a failure to write the last buffer, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw Error(Tr::tr("cannot be written: %1").arg(file.errorString()));
}

} // namespace mapwright
