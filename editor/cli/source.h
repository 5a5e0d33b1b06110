#pragma once

#include "core/generate/preset.h"
#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// Loads the installed generators. Prints a warning for each plugin that fails to load.
GeneratorRegistry loadGenerators();
/// Loads the installed presets. Prints a warning for each file that cannot be read.
QList<Preset> loadPresets();

/// A project, with the level that the options are about.
struct Source : OpenedLevel {
    /// The ids of the levels to generate together. Empty if only the one level is generated.
    QList<int> together;
};

/// Returns the level for the first operand, without running its recipe. The operand is a
/// comma-separated list of generator ids and scripts, a preset's name or file, or a project. All
/// levels are generated together for a preset that is a world, and with `--level all`.
Source openSource(const Arguments& args, const GeneratorRegistry& generators);

/// Applies one `[STEP.]KEY=VALUE`. For an example parameter, VALUE is the path of a text map.
void setParameter(Recipe& recipe, const QString& assignment, const GeneratorRegistry& generators,
                  const Legend& legend);

} // namespace mapwright::cli
