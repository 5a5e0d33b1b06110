#pragma once

#include "core/analysis/check.h"
#include "editor/cli/opened_level.h"

/// What `check` and `repair` share.
namespace mapwright::cli {

/// The movement options, the blocking options and `--level`.
QList<QCommandLineOption> checkOptions();

/// Returns the indexes of the level that `--level` names, or else of all, and gives those levels
/// the rules that the options set.
QList<qsizetype> prepareLevels(const Arguments& args, OpenedLevel& opened);

/// A message with its place in the coordinates that Tiled shows.
QString withShownPlace(const Level& level, const QString& message, std::optional<QPoint> cell);

/// The line that a level's results begin with, where there are several levels.
QString levelHeading(const Level& level);

} // namespace mapwright::cli
