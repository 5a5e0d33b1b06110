#pragma once

#include <QStringList>

namespace mapwright {

/// Returns the items of a list that a user has typed, without spaces around them and without empty
/// items.
inline QStringList splitList(const QString& text, QChar separator = u',')
{
    QStringList items;
    for (const QString& item : text.split(separator)) {
        if (!item.trimmed().isEmpty())
            items.append(item.trimmed());
    }
    return items;
}

} // namespace mapwright
