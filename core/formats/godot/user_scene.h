#pragma once

#include "core/formats/godot/scene_files.h"
#include "core/formats/godot/scene_text.h"

namespace mapwright::godot {

/// The scene that belongs to the user. It has the generated scene as its child `Level`, and
/// whatever the user adds in Godot. An export creates it once and never changes it.

/// Returns the scene as it is created. `generated` is the path of the generated scene.
QByteArray newUserScene(const QString& name, const QString& generated, const QDir& folder);

using ScenePathResolver = std::function<std::optional<QString>(const QString&)>;

/// Returns a warning for each way in which the existing scene at `path` would not show the level as
/// the editor does, or has changes to nodes that `level` no longer has.
/// `resolve` works like SceneFiles::resolve().
MAPWRIGHT_EXPORT QStringList userSceneWarnings(const QString& path, const QString& generated,
                                               const Node& level, const ScenePathResolver& resolve);

} // namespace mapwright::godot
