#pragma once

#include <QString>

namespace mapwright {

/// Returns the absolute path of an existing file with each name spelt as the file system stores it.
/// Windows finds a file by its name in any letter case, and by its 8.3 name. Elsewhere this returns
/// `path`.
QString withStoredCase(const QString& path);

} // namespace mapwright
