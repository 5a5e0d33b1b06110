#pragma once

#include "core/base/file_io.h"

#include <QJsonObject>

namespace mapwright {

/// Returns the text of a project file, formatted for version control. Each object, row or other
/// small list item takes one line, so a merge never mixes the lines of two items.
QByteArray layOutProject(const QJsonObject& root);

/// Calls `write` with each item that an item of a layer's base stands for.
using BaseItemExpander = std::function<void(const QJsonValue& item,
                                            const std::function<void(const QJsonValue&)>& write)>;

/// Works like the above, but gives the text to `sink` in blocks.
void layOutProject(const QJsonObject& root, const BaseItemExpander& expand, const ByteSink& sink);

} // namespace mapwright
