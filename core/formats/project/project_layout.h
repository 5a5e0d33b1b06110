#pragma once

#include <QJsonObject>

namespace mapwright {

/// The text of a project file, laid out for version control: each object, row and other small item
/// of a list has one line, so a merge never mixes the lines of two of them.
QByteArray layOutProject(const QJsonObject& root);

} // namespace mapwright
