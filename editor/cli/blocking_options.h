#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// Returns the options that set which layers and tiles of a level block movement.
QList<QCommandLineOption> blockingOptions();

/// Replaces the level's blocking settings if any of the options is given. Throws Error for a name
/// that the level does not have.
void applyBlockingOptions(const Arguments& args, OpenedLevel& opened);
/// Does the same for the levels with these indexes. A name is an error only if none of them has it.
void applyBlockingOptions(const Arguments& args, Project& project, const QList<qsizetype>& levels);

/// Prints a hint about these options, with the level's layers that they can name.
void printBlockingHint(const Level& level);

} // namespace mapwright::cli
