#pragma once

#include "core/themes/sheet_block.h"

/// Changes to a project's own themes. Each throws Error with the cause, and then leaves the project
/// as it was. A built-in theme cannot be changed: ownTheme() gives a copy that can.
namespace mapwright {

/// Adds a theme under a free id and name, and returns the id. It is a copy of the theme `original`,
/// or has no art if there is no such theme.
MAPWRIGHT_EXPORT QString addTheme(Project& project, const QString& name,
                                  const QString& original = {});

/// The id of the level's theme, after the level has been given a copy if that was built in.
MAPWRIGHT_EXPORT QString ownTheme(Project& project, int levelId);

/// The theme itself, for changes to its name, its sprites or its looks.
MAPWRIGHT_EXPORT Theme& themeToEdit(Project& project, const QString& themeId);

/// Its levels take the project's first theme.
MAPWRIGHT_EXPORT void removeTheme(Project& project, const QString& themeId);

/// Draws the terrain with that block in place of its earlier looks. Features go over grounds and
/// walls over both. The fill of the floor, or else of the first ground that suits, is also laid
/// under all other terrains, so that it shows through their transparent parts.
MAPWRIGHT_EXPORT void assignArt(Project& project, const QString& themeId, const QString& terrain,
                                const SheetBlock& block);

/// The same with a look of any origin, such as one without tiles for a mask editor to fill. Only
/// its kind and its tiles count.
MAPWRIGHT_EXPORT void assignLook(Project& project, const QString& themeId, const QString& terrain,
                                 const Look& art);

/// The index in `theme.looks` of the topmost look that names the terrain, or -1.
MAPWRIGHT_EXPORT int lookIndexOf(const Theme& theme, const QString& terrain);

/// Takes a terrain that is being deleted out of the project's own themes.
MAPWRIGHT_EXPORT void forgetTerrain(Project& project, const QString& terrain);

/// The cell size that the theme's art was made for: that of its newest look which is not built in,
/// else that of its built-in art. Invalid if it has no art.
MAPWRIGHT_EXPORT QSize tileSizeOf(const Project& project, const Theme& theme);

/// Gives the level the tileSizeOf() its theme, if there is one. Objects keep their cells.
MAPWRIGHT_EXPORT void takeThemeTileSize(const Project& project, Level& level);

} // namespace mapwright
