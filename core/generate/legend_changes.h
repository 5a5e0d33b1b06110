#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/project.h"

/// Changes to a project's vocabulary that keep its levels and prefabs sound.
namespace mapwright {

/// Removes a terrain, and puts `replacement` wherever cells, prefabs, features and recipes use it.
/// That is a terrain of the same sort, or 0 to clear the cells. Throws Error for the last ground.
MAPWRIGHT_EXPORT void removeTerrain(Project& project, const GeneratorRegistry& generators,
                                    TerrainId id, TerrainId replacement);

/// Removes an entity type. Its entities become `replacement`, or are deleted if that is empty; a
/// step that cannot do without it is then disabled.
MAPWRIGHT_EXPORT void removeEntityType(Project& project, const GeneratorRegistry& generators,
                                       const QString& key, const QString& replacement);

/// Changes the `type` that games see, in all that refers to it. Throws Error if the new key is
/// empty or taken.
MAPWRIGHT_EXPORT void rekeyEntityType(Project& project, const GeneratorRegistry& generators,
                                      const QString& key, const QString& newKey);

/// Changes the character of the terrain or entity type that has `character`, also in the examples
/// of steps. Throws Error unless `text` is one visible character that nothing else uses.
MAPWRIGHT_EXPORT void changeCharacter(Project& project, const GeneratorRegistry& generators,
                                      char32_t character, const QString& text);

/// Whether removing it would change anything but the legend's own list.
MAPWRIGHT_EXPORT bool isTerrainUsed(const Project& project, const GeneratorRegistry& generators,
                                    TerrainId id);
MAPWRIGHT_EXPORT bool isEntityTypeUsed(const Project& project, const GeneratorRegistry& generators,
                                       const QString& key);

} // namespace mapwright
