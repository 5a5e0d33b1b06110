#pragma once

#include <QMap>
#include <QString>

#include <optional>

class QWidget;

namespace mapwright {

/// If the file is a text map that cannot be read without a legend, asks what its characters or
/// numbers mean, and returns that as Conventions::symbols. Returns an empty map for any other file,
/// and nullopt if the user cancels.
std::optional<QMap<QString, QString>> askForUnknownSymbols(QWidget& parent, const QString& path);

} // namespace mapwright
