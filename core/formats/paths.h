#pragma once

#include <QDir>

namespace mapwright {

/// Returns true if the path is a URL, a resource or a path of another operating system. The next
/// two functions return such a path unchanged.
bool isForeignPath(const QString& path);
/// Converts a path stored in a file in `folder` to an absolute path.
QString resolvePath(const QString& path, const QDir& folder);
/// Converts a path to the form that is stored in a file in `folder`.
QString writePath(const QString& path, const QDir& folder);

} // namespace mapwright
