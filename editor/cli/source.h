#pragma once

#include "core/generate/preset.h"
#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// The installed generators. Warns of each plugin that could not be loaded.
GeneratorRegistry loadGenerators();
/// The installed presets. Warns of each file that could not be read.
QList<Preset> loadPresets();

/// The level, not run yet, that the call's first operand stands for: generator ids with commas
/// between them, a preset's name or file, or a project.
OpenedLevel openSource(const Arguments& args, const GeneratorRegistry& generators);

/// Carries out one `[STEP.]KEY=VALUE`. An example's VALUE is the path of a text map.
void setParameter(Recipe& recipe, const QString& assignment, const GeneratorRegistry& generators,
                  const Legend& legend);

} // namespace mapwright::cli
