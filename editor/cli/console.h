#pragma once

#include <QJsonDocument>
#include <QPoint>

#include <optional>

namespace mapwright::cli {

/// Writes a result to standard output, a line each. Throws Error if it does not arrive there.
void print(const QStringList& lines);
void print(const QJsonDocument& json);

/// Writes a message to standard error.
void printMessage(const QString& message);
void warn(const QString& message);

/// The message, after the cell that it concerns if there is one.
QString withPlace(const QString& message, std::optional<QPoint> cell);

} // namespace mapwright::cli
