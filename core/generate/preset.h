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
    /// The rules that a new level gets.
    Movement movement;
    /// What the level needs beyond a new project, and no levels: the terrains and entity types, the
    /// prefabs if they are not the built-in ones, and the theme and the tilesets, with their images
    /// inside.
    Project own;
    /// Empty unless the preset is a world. Then these are all its levels, with only their ids,
    /// names, sizes, themes, recipes and movement rules. The members above repeat those of the
    /// first.
    QList<Level> levels;
    World world;

    bool isWorld() const { return !levels.isEmpty(); }
    bool operator==(const Preset&) const = default;
};

/// `builtInPrefabs` are those that every new project has. Throws Error if an image cannot be read.
MAPWRIGHT_EXPORT Preset presetOf(const Project& project, const Level& level,
                                 const GeneratorRegistry& generators,
                                 const QList<Prefab>& builtInPrefabs);

/// Returns the translated description, or the names of the steps if there is no description.
MAPWRIGHT_EXPORT QString describe(const Preset& preset, const GeneratorRegistry& generators);

/// Returns the preset's recipe, with defaults for the missing parameters.
MAPWRIGHT_EXPORT Recipe recipeOf(const Preset& preset, const GeneratorRegistry& generators);

/// Returns the movement rules of an existing level after the preset is applied to it. The level
/// takes the preset's view, but keeps a jump of its own. A map of tiles stays in side view.
MAPWRIGHT_EXPORT Movement movementWith(const Preset& preset, const Level& level);

/// Returns a level with the preset's size, theme, movement and recipe, after addPresetContent().
/// Does not run the recipe.
MAPWRIGHT_EXPORT Level levelFor(Project& project, const Preset& preset,
                                const GeneratorRegistry& generators);

/// Adds the levels of a preset that is a world, with their links, beside the project's own. Returns
/// their ids. Does not run the recipes: see runLevels().
MAPWRIGHT_EXPORT QList<int> addPresetWorld(Project& project, const Preset& preset,
                                           const GeneratorRegistry& generators);

/// Adds what the recipe's generators need and the project lacks: standard entity types, the
/// terrains of side view, and the prefabs that they start with.
MAPWRIGHT_EXPORT void addStandardContent(Project& project, const Recipe& recipe,
                                         const GeneratorRegistry& generators);
/// Puts the level in side view if one of its steps needs that.
MAPWRIGHT_EXPORT void takeViewOfRecipe(Level& level, const GeneratorRegistry& generators);

/// Adds what the preset brings, unless the project has it, and returns the id of the preset's theme
/// there. A project with no levels gets exactly the preset's prefabs, if it has any. Other levels
/// do not use them. If `recipe` is given, its steps are set to use only them, and to name terrains
/// and entity types as the project does. Throws Error if the project is full.
MAPWRIGHT_EXPORT QString addPresetContent(Project& project, const Preset& preset,
                                          const GeneratorRegistry& generators,
                                          Recipe* recipe = nullptr);

} // namespace mapwright
