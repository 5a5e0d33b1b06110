#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

QCommandLineOption themeOption();
QCommandLineOption terrainOption();

/// Applies the theme from `--theme` and `--terrain`, if given, and that theme's tile size. Then
/// warns about art that the level needs but the theme is missing. Call it once the terrain is
/// final.
void applyThemeOptions(const Arguments& args, OpenedLevel& opened);

} // namespace mapwright::cli
