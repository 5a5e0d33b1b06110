#include "core/base/text_file.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"

#include <QStringDecoder>

namespace mapwright {

namespace {

constexpr qint64 smallFileMebibytes = 4;

} // namespace

QByteArray readSmallFile(const QString& path)
{
    if (!isSmallFile(path))
        throw Error(Tr::tr("is larger than the limit of %1 MiB").arg(smallFileMebibytes));
    return readFile(path);
}

bool isSmallFile(const QString& path)
{
    return QFileInfo(path).size() <= smallFileMebibytes << 20;
}

QString decodeText(const QByteArray& bytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw Error(Tr::tr("the text is not in UTF-8"));
    return text;
}

QString readTextFile(const QString& path)
{
    return decodeText(readSmallFile(path));
}

} // namespace mapwright
