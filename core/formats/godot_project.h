#pragma once

#include "core/base/export.h"

#include <QDir>

namespace mapwright {

/// The start of a path from the folder of a Godot project.
inline constexpr QLatin1StringView resourceScheme("res://");

/// Returns the nearest folder that has a `project.godot`, from `folder` upward, or an empty string.
QString projectFolderAround(const QDir& folder);

/// Returns the `res://` path of a scene, given that or the file's own path. Throws Error if it is
/// no scene of a Godot project. An empty text stays empty.
MAPWRIGHT_EXPORT QString godotScenePath(const QString& text);

} // namespace mapwright
