#pragma once

#include "core/analysis/check.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/opened_level.h"

/// Helpers shared by `check` and `repair`.
namespace mapwright::cli {

/// Returns the movement options, the blocking options and `--level`.
QList<QCommandLineOption> checkOptions();

/// Returns the index of the level that `--level` names, or of all levels without that option.
/// Applies the rules from the options to those levels.
QList<qsizetype> prepareLevels(const Arguments& args, OpenedLevel& opened,
                               BlockingOptions& blocking);

/// Returns the message with its position, in the coordinates that Tiled shows.
QString withShownPlace(const Level& level, const QString& message, std::optional<QPoint> cell);

/// Returns the heading for a level's results, used when there are several levels.
QString levelHeading(const Level& level);

} // namespace mapwright::cli
