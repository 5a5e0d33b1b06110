#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

QCommandLineOption themeOption();
QCommandLineOption terrainOption();

/// Gives the level the theme that `--theme` and `--terrain` ask for, if any, with that theme's tile
/// size. Then warns of what the level needs and its theme lacks. Call it once the terrain is final.
void applyThemeOptions(const Arguments& args, OpenedLevel& opened);

} // namespace mapwright::cli
