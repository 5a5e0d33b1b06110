#pragma once

#include "core/base/file_io.h"
#include "core/formats/json_node.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright {

inline constexpr int projectFormatVersion = 2;

/// Returns the content of a project file. The same project always produces the same bytes. Paths
/// are written relative to `folder`. Throws Error if the file would be too large to open again.
MAPWRIGHT_EXPORT QByteArray writeProject(const Project& project, const QDir& folder);
/// Works like the above, but gives the content to `sink` in blocks, and so needs little memory.
void writeProject(const Project& project, const QDir& folder, const ByteSink& sink);

/// Reads a project in the current or an older format. The result has at least one level. Throws
/// Error with the location and the cause. Adds to `warnings` the keys that were ignored and the
/// merge problems that were fixed.
MAPWRIGHT_EXPORT Project readProject(const QByteArray& bytes, const QDir& folder,
                                     QStringList* warnings = nullptr);

/// Writes the project's own tilesets and themes. Built-in ones are part of the program and are not
/// stored.
void writeOwnArt(QJsonObject& root, const Project& project, const QDir& folder);
void readOwnArt(const JsonNode& root, Project& project, const QDir& folder);

} // namespace mapwright
