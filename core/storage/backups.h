#pragma once

#include "core/model/project.h"

namespace mapwright {

inline constexpr int usualBackupCount = 3;

/// `cave.mapwright` has `cave.backup1.mapwright`, the newest, and so on. They lie beside it, so
/// that their relative paths hold and they open as they are.
MAPWRIGHT_EXPORT QString backupPath(const QString& path, int number);

/// Makes `replaced`, the bytes that `path` held until the last save, its newest backup, and keeps
/// `count` in all. Throws Error.
MAPWRIGHT_EXPORT void keepBackup(const QString& path, const QByteArray& replaced, int count);

/// Saves over `path`, after backing it up if it has hand edits or cannot be opened to tell. Says
/// whether it made a backup. Throws Error.
MAPWRIGHT_EXPORT bool saveKeepingHandEdits(const Project& project, const QString& path);

/// Throws Error if the save fails. If only the backup does, it returns why.
MAPWRIGHT_EXPORT QString saveWithBackups(const Project& project, const QString& path, int count);

} // namespace mapwright
