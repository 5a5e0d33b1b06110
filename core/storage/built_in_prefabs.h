#pragma once

#include "core/model/project.h"

namespace mapwright {

/// The built-in prefab of that name, in the legend's own terrains and entity types.
MAPWRIGHT_EXPORT std::optional<Prefab> builtInPrefab(const Legend& legend, const QString& name);

/// The names of the built-in prefabs that the project lacks.
MAPWRIGHT_EXPORT QStringList missingBuiltInPrefabs(const Project& project);

/// Adds those, and changes no other.
MAPWRIGHT_EXPORT void restoreBuiltInPrefabs(Project& project);

} // namespace mapwright
