#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/project.h"

/// Changes to a project's legend that keep its levels and prefabs valid.
namespace mapwright {

/// Removes a terrain and replaces it in all cells, prefabs, features and recipes. `replacement` is
/// a terrain of the same kind (ground or feature), or 0 to clear the cells. Throws Error if the
/// terrain is the last ground.
MAPWRIGHT_EXPORT void removeTerrain(Project& project, const GeneratorRegistry& generators,
                                    TerrainId id, TerrainId replacement);

/// Removes an entity type. Its entities get the type `replacement`. If that is empty, they are
/// deleted, and steps that require the type are disabled.
MAPWRIGHT_EXPORT void removeEntityType(Project& project, const GeneratorRegistry& generators,
                                       const QString& key, const QString& replacement);

/// Changes the key of an entity type (the `type` that games see) and all references to it. Throws
/// Error if the new key is empty or in use.
MAPWRIGHT_EXPORT void rekeyEntityType(Project& project, const GeneratorRegistry& generators,
                                      const QString& key, const QString& newKey);

/// Changes the character of the terrain or entity type that has `character`, also in the examples
/// of steps. Throws Error unless `text` is one visible character that nothing else uses.
MAPWRIGHT_EXPORT void changeCharacter(Project& project, const GeneratorRegistry& generators,
                                      char32_t character, const QString& text);

/// Returns true if removing the entry would change anything except the legend's list.
MAPWRIGHT_EXPORT bool isTerrainUsed(const Project& project, const GeneratorRegistry& generators,
                                    TerrainId id);
MAPWRIGHT_EXPORT bool isEntityTypeUsed(const Project& project, const GeneratorRegistry& generators,
                                       const QString& key);

} // namespace mapwright
