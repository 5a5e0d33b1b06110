#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Carries art from one project to another in a *package*: a project without levels whose tilesets
/// need no files.

/// Gives the package each of `source`'s own tilesets that its legend, themes and prefabs use, with
/// the images inside. Throws Error if one cannot be read.
void packArt(Project& package, const Project& source);
/// Adds the package's tilesets to `target`, unless it has them, and changes the package to use
/// their ids there.
void unpackArt(Project& package, Project& target);
/// Returns the id of a theme that equals `wanted` apart from its id and name, and adds it if there
/// is none.
QString findOrAddTheme(Project& project, Theme wanted);

} // namespace mapwright
