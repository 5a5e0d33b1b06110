#pragma once

#include "editor/cli/subject.h"

namespace mapwright::cli {

QCommandLineOption themeOption();
QCommandLineOption terrainOption();

/// Gives the level the theme that `--theme` and `--terrain` ask for, if any, with that theme's tile
/// size. Then warns of what the level needs and its theme lacks. Call it once the terrain is final.
void applyThemeOptions(const Call& call, Subject& subject);

} // namespace mapwright::cli
