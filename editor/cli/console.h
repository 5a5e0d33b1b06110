#pragma once

#include <QJsonDocument>
#include <QPoint>

#include <optional>

namespace mapwright::cli {

/// Writes a result to standard output, one line per string. Throws Error if the write fails.
void print(const QStringList& lines);
void print(const QJsonDocument& json);

/// Makes print() write to standard error from now on, so that standard output has only what
/// printBytes() writes.
void reserveStandardOutput();
/// Writes exactly these bytes to standard output. Throws Error if that fails, or if they are not
/// text and would go to a terminal.
void printBytes(const QByteArray& bytes);

/// Writes a message to standard error.
void printMessage(const QString& message);
void warn(const QString& message);

/// Returns the message, prefixed with the cell if one is given.
QString withPlace(const QString& message, std::optional<QPoint> cell);

} // namespace mapwright::cli
