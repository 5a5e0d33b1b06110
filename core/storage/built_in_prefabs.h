#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Returns the built-in prefab with this name, converted to the legend's terrains and entity types.
/// Returns nullopt if the name is unknown.
MAPWRIGHT_EXPORT std::optional<Prefab> builtInPrefab(const Legend& legend, const QString& name);

/// Returns the names of the built-in prefabs that are missing from the project. Room templates
/// count only if it has any.
MAPWRIGHT_EXPORT QStringList missingBuiltInPrefabs(const Project& project);

/// Adds the missing built-in prefabs. Does not change existing prefabs.
MAPWRIGHT_EXPORT void restoreBuiltInPrefabs(Project& project);

} // namespace mapwright
