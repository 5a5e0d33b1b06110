#pragma once

#include "core/model/project.h"
#include "editor/cli/arguments.h"

namespace mapwright::cli {

/// Returns the options that describe a game's conventions, apart from layers and tiles that block.
QList<QCommandLineOption> conventionOptions();

/// Returns the symbols that `--legend` gives for a text map at `path`.
QMap<QString, QString> givenSymbols(const Arguments& args, const QString& path);

/// Returns the conventions that conventionOptions() give, without the symbols. Throws Error for an
/// invalid value.
Conventions givenConventions(const Arguments& args, const Legend& legend);

/// Prints the options that would say what the level suggests, if it suggests anything.
void printSuggestedOptions(const Project& project, const Level& level);

/// Returns the options that give suggested conventions, quoted for a shell.
QString optionsFor(const Conventions& suggested);

} // namespace mapwright::cli
