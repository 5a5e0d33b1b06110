#pragma once

#include "core/themes/sheet_block.h"

/// Changes to a project's own themes. On failure, each function throws Error with the cause and
/// leaves the project unchanged. A built-in theme cannot be changed; ensureEditableTheme() makes an
/// editable copy.
namespace mapwright {

/// Adds a theme with an unused id and name, and returns the id. The theme is a copy of the theme
/// `original`, or has no art if there is no such theme.
MAPWRIGHT_EXPORT QString addTheme(Project& project, const QString& name,
                                  const QString& original = {});

/// Returns the id of the level's theme. A built-in theme is first replaced by a copy.
MAPWRIGHT_EXPORT QString ensureEditableTheme(Project& project, int levelId);

/// Returns the theme, for changes to its name, sprites or looks.
MAPWRIGHT_EXPORT Theme& themeToEdit(Project& project, const QString& themeId);

/// Removes the theme. Levels that used it get the project's first theme.
MAPWRIGHT_EXPORT void removeTheme(Project& project, const QString& themeId);

/// Replaces the terrain's looks with the art in `block`. Features are drawn above grounds, and
/// walls above both. The fill of the floor, or otherwise of the first suitable ground, is also
/// drawn below all other terrains, so that it shows through their transparent parts.
MAPWRIGHT_EXPORT void assignArt(Project& project, const QString& themeId, const QString& terrain,
                                const SheetBlock& block);

/// Works like assignArt(), but takes any look, such as an empty one for the mask editor to fill.
/// Only the look's kind and tiles are used.
MAPWRIGHT_EXPORT void assignLook(Project& project, const QString& themeId, const QString& terrain,
                                 const Look& art);

/// Returns the index in `theme.looks` of the topmost look that lists the terrain, or -1.
MAPWRIGHT_EXPORT int lookIndexOf(const Theme& theme, const QString& terrain);

/// Removes a terrain that is being deleted from the project's own themes.
MAPWRIGHT_EXPORT void removeTerrainFromThemes(Project& project, const QString& terrain);

/// Returns the cell size that the theme's art was made for: the size of its newest look that is not
/// built in, otherwise of its built-in art, otherwise of its rules. Returns an invalid size if the
/// theme has no art.
MAPWRIGHT_EXPORT QSize tileSizeOf(const Project& project, const Theme& theme);

/// Sets the level's tile size to tileSizeOf() its theme, if that is valid. Objects keep their
/// cells.
MAPWRIGHT_EXPORT void takeThemeTileSize(const Project& project, Level& level);

} // namespace mapwright
