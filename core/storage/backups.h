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

/// Backs the file up if it is a project with hand edits, and says whether it was. Throws Error if
/// the backup fails.
MAPWRIGHT_EXPORT bool backUpHandEdits(const QString& path);

/// Throws Error if the save fails. If only the backup does, it returns why.
MAPWRIGHT_EXPORT QString saveWithBackups(const Project& project, const QString& path, int count);

} // namespace mapwright
