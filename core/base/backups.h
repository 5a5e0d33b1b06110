#pragma once

#include "core/base/export.h"

#include <QString>

namespace mapwright {

inline constexpr int defaultBackupCount = 3;

/// `cave.mapwright` has `cave.backup1.mapwright`, the newest, and so on. They lie beside it, so
/// that their relative paths hold and they open as they are.
MAPWRIGHT_EXPORT QString backupPath(const QString& path, int number);

/// Makes `replaced`, the bytes that `path` held until the last save, its newest backup, and keeps
/// `count` in all. Throws Error.
MAPWRIGHT_EXPORT void keepBackup(const QString& path, const QByteArray& replaced, int count);

/// Runs `write`, which replaces the file at `path`, and keeps what that held as its newest backup,
/// unless the bytes stay the same. Returns whether it made a backup. Throws Error, and then leaves
/// the file and its backups as they were.
MAPWRIGHT_EXPORT bool replaceKeepingBackup(const QString& path, const std::function<void()>& write);

/// Says where replaceKeepingBackup() has kept the file.
MAPWRIGHT_EXPORT QString backupWarning(const QString& path);

} // namespace mapwright
