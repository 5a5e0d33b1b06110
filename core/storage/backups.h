#pragma once

#include "core/export.h"

#include <QString>

namespace mapwright {

/// `cave.mapwright` has `cave.backup1.mapwright`, the newest, and so on. They lie beside it, so
/// that their relative paths hold and they open as they are.
MAPWRIGHT_EXPORT QString backupPath(const QString& path, int number);

/// Makes `replaced`, the bytes that `path` held until the last save, its newest backup, and keeps
/// `count` in all. Throws Error.
MAPWRIGHT_EXPORT void keepBackup(const QString& path, const QByteArray& replaced, int count);

} // namespace mapwright
