#pragma once

#include "core/generate/generator_registry.h"
#include "editor/cli/subject.h"

namespace mapwright::cli {

/// The installed generators. Warns of each plugin that could not be loaded.
GeneratorRegistry loadGenerators();

/// The level, not run yet, that the call's first operand stands for: generator ids with commas
/// between them, or a project.
Subject openSource(const Call& call, const GeneratorRegistry& generators);

/// Carries out one `[STEP.]KEY=VALUE`.
void setParameter(Recipe& recipe, const QString& assignment, const GeneratorRegistry& generators,
                  const Legend& legend);

} // namespace mapwright::cli
