#pragma once

#include "core/base/export.h"

#include <QString>

namespace mapwright {

inline constexpr int defaultBackupCount = 3;

/// Returns the path of a backup. The newest backup of `cave.mapwright` is `cave.backup1.mapwright`.
/// Backups are in the same folder as the file, so their relative paths stay valid and they can be
/// opened directly.
MAPWRIGHT_EXPORT QString backupPath(const QString& path, int number);

/// Stores `replaced`, the contents of `path` before the last save, as the newest backup. Keeps
/// `count` backups in total. Throws Error.
MAPWRIGHT_EXPORT void keepBackup(const QString& path, const QByteArray& replaced, int count);

/// Runs `write`, which replaces the file at `path`, and keeps the old contents as the newest backup
/// if they changed. Returns true if a backup was made. On failure, throws Error and leaves the file
/// and its backups unchanged.
MAPWRIGHT_EXPORT bool replaceKeepingBackup(const QString& path, const std::function<void()>& write);

/// Returns a message that tells the user where replaceKeepingBackup() stored the old file.
MAPWRIGHT_EXPORT QString backupWarning(const QString& path);

} // namespace mapwright
