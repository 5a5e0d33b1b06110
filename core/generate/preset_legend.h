#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/project.h"

namespace mapwright {

// How terrains and entity types get from a project into a preset, and from there into another.

/// Returns the entries that the recipe names and that a new project lacks.
Legend ownLegendOf(const Legend& legend, const Recipe& recipe, const GeneratorRegistry& generators);

/// Adds the entries of `own` that the project lacks. A standard terrain of side view gives up its
/// key and its character for them, unless the project uses it. Then the entry gets another key, in
/// `own` and in `recipe` too. Throws Error if the legend is full.
void addOwnLegend(Project& project, Project& own, Recipe& recipe,
                  const GeneratorRegistry& generators);

/// Adds the standard props that `values` name, and all types for items and links if one of them is
/// named or `needsItems` is set.
void addNamedTypes(Legend& legend, const QVariantList& values, bool needsItems);

/// Changes the keys and the characters in a recipe, which are those of `own` or standard ones, to
/// what `legend` has for them.
void useEntriesOf(const Legend& legend, const Legend& own, Recipe& recipe,
                  const GeneratorRegistry& generators);

} // namespace mapwright
