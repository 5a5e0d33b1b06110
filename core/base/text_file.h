#pragma once

#include "core/base/export.h"

#include <QString>

namespace mapwright {

/// Works like readFile(), for files that people write or that list a few things: worlds, Tiled
/// projects, rules and room graphs. Their limit is 4 MiB.
QByteArray readSmallFile(const QString& path);

/// Returns true if readSmallFile() would not refuse the file for its size.
bool isSmallFile(const QString& path);

/// Decodes UTF-8, or the encoding that a byte order mark names. Throws Error with the cause.
QString decodeText(const QByteArray& bytes);

/// Returns the decoded text of a small file. Throws like readFile().
MAPWRIGHT_EXPORT QString readTextFile(const QString& path);

} // namespace mapwright
