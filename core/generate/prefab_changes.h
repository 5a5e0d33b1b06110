#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Changes to the project's prefabs that the steps naming them must follow.

/// Renames the prefab at `index`, also in the steps and their room graphs. Throws Error if the name
/// is empty or taken.
MAPWRIGHT_EXPORT void renamePrefabEverywhere(Project& project, int index, const QString& name);
/// Removes the prefab at `index`, also from the steps' sets. A set that chooses nothing else keeps
/// the name, so that its step fails instead of using all prefabs.
MAPWRIGHT_EXPORT void removePrefab(Project& project, int index);

/// Adds a preset's prefabs, unless the project has equal ones. The project's steps leave out those
/// that are new. The steps of `recipe` are changed to use the preset's prefabs and no others.
void addPresetPrefabs(Project& project, const QList<Prefab>& prefabs, Recipe& recipe);

} // namespace mapwright
