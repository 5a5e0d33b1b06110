#pragma once

#include "core/search/search.h"
#include "editor/cli/source.h"

/// Helpers shared by the commands that run a recipe.
namespace mapwright::cli {

Command::Operand sourceOperand();
/// Returns `--size` and `--set`.
QList<QCommandLineOption> recipeOptions();

/// Opens the source operand and applies the recipe options to it.
Source openAdjustedSource(const Arguments& args, const GeneratorRegistry& generators);

/// Returns the value of `--seeds`. Throws Error if it is not a valid range.
std::optional<SeedRange> requestedSeeds(const Arguments& args);

} // namespace mapwright::cli
