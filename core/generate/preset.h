#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/project.h"

namespace mapwright {

/// A recipe that is independent of any level, with a recommended size and theme.
struct Preset {
    /// The file name without its extension.
    QString id;
    QString name;
    QString description;
    QSize size;
    QString theme;
    Recipe recipe;
    /// The non-standard terrains and entity types that the steps use, and the grounds of those
    /// terrains that are features.
    Legend own;

    bool operator==(const Preset&) const = default;
};

MAPWRIGHT_EXPORT Preset presetOf(const Project& project, const Level& level,
                                 const GeneratorRegistry& generators);

/// Returns the translated description, or the names of the steps if there is no description.
MAPWRIGHT_EXPORT QString describe(const Preset& preset, const GeneratorRegistry& generators);

/// Returns the preset's recipe, with defaults for the missing parameters.
MAPWRIGHT_EXPORT Recipe recipeOf(const Preset& preset, const GeneratorRegistry& generators);

/// Returns a level with the preset's size, theme and recipe. Does not run the recipe.
MAPWRIGHT_EXPORT Level levelFor(const Project& project, const Preset& preset,
                                const GeneratorRegistry& generators);

/// Adds the entries of `own` whose keys are missing from `legend`. Throws Error if `legend` is
/// full.
MAPWRIGHT_EXPORT void addMissing(Legend& legend, const Legend& own);

} // namespace mapwright
