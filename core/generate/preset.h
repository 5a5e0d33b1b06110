#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/project.h"

namespace mapwright {

/// A recipe apart from any level, with the size and the theme that suit it.
struct Preset {
    /// Its file's name, less the extension.
    QString id;
    QString name;
    QString description;
    QSize size;
    QString theme;
    Recipe recipe;
    /// The terrains and entity types that the steps name and that not every project has, with the
    /// grounds of such features.
    Legend own;

    bool operator==(const Preset&) const = default;
};

MAPWRIGHT_EXPORT Preset presetOf(const Project& project, const Level& level,
                                 const GeneratorRegistry& generators);

/// Its description, translated, or else the names of its steps.
MAPWRIGHT_EXPORT QString describe(const Preset& preset, const GeneratorRegistry& generators);

/// The preset's recipe, with the defaults of the parameters that it leaves out.
MAPWRIGHT_EXPORT Recipe recipeOf(const Preset& preset, const GeneratorRegistry& generators);

/// A level of the preset's size, theme and recipe, not run yet.
MAPWRIGHT_EXPORT Level levelFor(const Project& project, const Preset& preset,
                                const GeneratorRegistry& generators);

/// Gives `legend` those of `own` whose keys it lacks. Throws Error if it has no room for them.
MAPWRIGHT_EXPORT void addMissing(Legend& legend, const Legend& own);

} // namespace mapwright
