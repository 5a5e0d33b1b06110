#pragma once

#include "core/themes/sheet_block.h"
#include "core/themes/sheet_guess.h"
#include "core/themes/wang_theme.h"

/// Gives a level other art in one step. A built-in theme is first replaced by a copy. Each throws
/// Error with the cause, and may then have changed the project, so work on a copy.
namespace mapwright {

/// The level also takes the tile size that the theme was made for, and the isometric grid if it was
/// made for one. A map from Tiled keeps both, since its own tiles depend on them.
MAPWRIGHT_EXPORT void useTheme(const Project& project, Level& level, const QString& themeId);

/// Throws Error if the name is empty or another theme's.
MAPWRIGHT_EXPORT void renameTheme(Project& project, const QString& themeId, const QString& name);

/// Removes a theme of the project's own, after its levels have changed to the first theme.
MAPWRIGHT_EXPORT void removeThemeFromLevels(Project& project, const QString& themeId);

/// What to take from an image.
struct SheetPlan {
    QString path;
    SheetGrid grid;
    /// By terrain key. Their `tileset` does not count.
    QMap<QString, SheetBlock> terrains;
    /// By entity type: the column and row of its sprite.
    QMap<QString, QPoint> sprites;
    /// Whether the level takes the sheet's tile size, as do others that its theme changes with.
    bool setsTileSize = true;
};

/// Returns the id of the sheet's tileset. A plan without terrains and sprites only adds that.
MAPWRIGHT_EXPORT int applySheet(Project& project, int levelId, const SheetPlan& plan);

/// Adds the tileset unless the project has it, draws the terrains in those of its colours in place
/// of any earlier mapping, and returns its id. Without `keepsOtherArt` the level gets a new theme,
/// in which the other terrains have no art.
MAPWRIGHT_EXPORT int applyWangColours(Project& project, int levelId, const Tileset& tileset,
                                      const ColourMapping& mapping, bool keepsOtherArt);

/// The colours that the theme has from that tileset.
MAPWRIGHT_EXPORT ColourMapping coloursInUse(const Theme& theme, const Tileset& tileset);

/// Gives the terrain the kind, the tiles and the `drawsNearest` of `art`. While the kind stays, so
/// does all else about its look.
MAPWRIGHT_EXPORT void applyMasks(Project& project, int levelId, const QString& terrain,
                                 const Look& art);

/// The ids of the visible tile layers over the generated terrain, if together they cover most of
/// the level, as those of a map from Tiled usually do. Large levels are sampled.
MAPWRIGHT_EXPORT QList<int> layersCoveringTerrain(const Level& level);

/// The topmost look that names the terrain in the level's theme, or null.
MAPWRIGHT_EXPORT const Look* lookOf(const Project& project, const Level& level,
                                    const QString& terrain);

} // namespace mapwright
