#pragma once

#include <QJsonObject>

namespace mapwright {

/// Returns the text of a project file, formatted for version control. Each object, row or other
/// small list item takes one line, so a merge never mixes the lines of two items.
QByteArray layOutProject(const QJsonObject& root);

} // namespace mapwright
