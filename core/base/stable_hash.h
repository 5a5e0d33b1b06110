#pragma once

#include <QCryptographicHash>
#include <QString>
#include <QtEndian>

namespace mapwright {

/// Returns a hash that can be stored in a file: unlike qHash(), it is the same on every machine.
inline quint32 stableHash(const QString& text)
{
    const QByteArray digest = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5);
    return qFromBigEndian<quint32>(digest.constData());
}

} // namespace mapwright
