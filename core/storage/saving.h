#pragma once

#include "core/base/backups.h"
#include "core/model/project.h"

namespace mapwright {

/// Returns true if saving `project` over the file at `path` would lose hand work. Also returns true
/// if the file cannot be read completely, because it may contain hand work.
MAPWRIGHT_EXPORT bool savingLosesHandWork(const Project& project, const QString& path);

struct SaveOptions {
    /// The project as its files had it when they were last read or written. A tileset's file is
    /// saved only if the tileset has been edited since.
    Project baseline;
    /// True if the file at the path is the document's own, and not one that it replaces.
    bool isOwnFile = true;
    int backups = defaultBackupCount;
};

/// Saves the project as a project file or as a map document, with the tileset files that were
/// edited. No file is replaced until all have been written. Throws Error if saving fails, and
/// returns warnings.
///
/// A project's old file is backed up. A map's is only if it is not changed in place, because a
/// team's folder is no place for backups.
MAPWRIGHT_EXPORT QStringList saveDocument(const Project& project, const QString& path,
                                          const SaveOptions& options);

/// Returns the files that a map document is read from, except for images. Some may not exist.
MAPWRIGHT_EXPORT QStringList filesOfMapDocument(const Project& project, const QString& path);

/// Returns true if saving the tileset would not change its file. Returns false if the file cannot
/// be read.
MAPWRIGHT_EXPORT bool matchesItsFile(const Tileset& tileset);

} // namespace mapwright
