#pragma once

#include <QJsonValue>
#include <QStringList>

struct QJsonParseError;

/// Parses JSON text, and handles the errors that a git merge can leave in it.
namespace mapwright {

/// Throws Error with the line of the first git conflict marker in `bytes`, if there is one.
void requireNoConflictMarkers(const QByteArray& bytes);

/// Returns JSON text in UTF-8. PowerShell, for one, saves it in UTF-16 with a byte order mark.
QByteArray jsonInUtf8(const QByteArray& bytes);

/// Throws Error with the line, the column and the cause of a failure to parse `bytes`.
[[noreturn]] void refuseJson(const QByteArray& bytes, const QJsonParseError& error);

/// Throws Error with the line and column if `bytes` is not JSON.
QJsonValue parseJson(const QByteArray& bytes);

/// Works like parseJson(), but accepts a missing or extra comma at the end of a line. This happens
/// when both sides of a merge conflict are kept. Warns about each duplicate key in an object.
QJsonValue parseEditedJson(const QByteArray& bytes, QStringList& warnings);

} // namespace mapwright
