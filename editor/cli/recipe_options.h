#pragma once

#include "core/search/search.h"
#include "editor/cli/source.h"

/// What the commands that run a recipe share.
namespace mapwright::cli {

Command::Operand sourceOperand();
/// `--size` and `--set`.
QList<QCommandLineOption> recipeOptions();

/// The call's source, with those options carried out.
OpenedLevel openAdjustedSource(const Arguments& args, const GeneratorRegistry& generators);

/// The value of `--seeds`. Throws Error if that is no range.
std::optional<SeedRange> askedSeeds(const Arguments& args);

} // namespace mapwright::cli
