#pragma once

#include <QJsonValue>
#include <QStringList>

/// From the text of a JSON file to its value, with the faults that merging leaves in a text.
namespace mapwright {

/// Throws Error with the line of the first git conflict marker in `bytes`, if there is one.
void requireNoConflictMarkers(const QByteArray& bytes);

/// Throws Error with the line and column if `bytes` is not JSON.
QJsonValue parseJson(const QByteArray& bytes);

/// Like parseJson(), but accepts a comma too few or too many at the end of a line, which is what
/// keeping both sides of a merge conflict leaves. Warns of each key that an object has twice.
QJsonValue parseEditedJson(const QByteArray& bytes, QStringList& warnings);

} // namespace mapwright
