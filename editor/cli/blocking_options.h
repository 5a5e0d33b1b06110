#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// The options that say which of a level's layers and tiles block.
QList<QCommandLineOption> blockingOptions();

/// If any is given, they replace what the level says. Throws Error for a name that it lacks.
void applyBlockingOptions(const Arguments& args, OpenedLevel& opened);
/// The same for the levels with these indexes. A name is an error only if all of them lack it.
void applyBlockingOptions(const Arguments& args, Project& project, const QList<qsizetype>& levels);

/// Tells the user of these options, and of the layers that the level has for them.
void askWhatBlocks(const Level& level);

} // namespace mapwright::cli
