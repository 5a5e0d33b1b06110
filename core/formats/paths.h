#pragma once

#include <QDir>

namespace mapwright {

/// Returns whether the path is a URL, a resource or a path of another operating system. The next
/// two functions leave such a path as it is.
bool isForeignPath(const QString& path);
/// Returns the absolute form of a path that a file in `folder` holds.
QString resolvePath(const QString& path, const QDir& folder);
/// Returns the form in which a file in `folder` holds that path.
QString writePath(const QString& path, const QDir& folder);

} // namespace mapwright
