#pragma once

#include "core/themes/sheet_block.h"
#include "core/themes/sheet_guess.h"
#include "core/themes/wang_theme.h"

/// Functions that change a level's art in one step. A built-in theme is first replaced by a copy.
/// Each function throws Error with the cause and may leave the project partly changed, so work on a
/// copy.
namespace mapwright {

/// Sets the level's theme. Also sets the tile size that the theme was made for, and the isometric
/// grid if it was made for one. A map from Tiled keeps its tile size and grid, because its own
/// tiles depend on them.
MAPWRIGHT_EXPORT void useTheme(const Project& project, Level& level, const QString& themeId);

/// Renames a theme. Throws Error if the name is empty or used by another theme.
MAPWRIGHT_EXPORT void renameTheme(Project& project, const QString& themeId, const QString& name);

/// Switches the levels that use one of the project's own themes to the first theme, and removes it.
MAPWRIGHT_EXPORT void removeThemeAndSwitchLevels(Project& project, const QString& themeId);

/// The art to import from an image.
struct SheetPlan {
    QString path;
    SheetGrid grid;
    /// Keyed by terrain key. SheetBlock::tileset is ignored.
    QMap<QString, SheetBlock> terrains;
    /// The column and row of the sprite, keyed by entity type.
    QMap<QString, QPoint> sprites;
    /// If true, the level and other levels with the same theme get the sheet's tile size.
    bool setsTileSize = true;
    /// Invalid for none.
    QColor transparentColour;
};

/// Applies the plan and returns the id of the sheet's tileset. A plan without terrains and sprites
/// does not change the theme.
MAPWRIGHT_EXPORT int applySheet(Project& project, int levelId, const SheetPlan& plan);

/// Adds the tileset unless the project has it, and returns its id. Maps the terrains to its Wang
/// colours, replacing any earlier mapping. If `keepsOtherArt` is false, the level gets a new theme
/// in which the other terrains have no art.
MAPWRIGHT_EXPORT int applyWangColours(Project& project, int levelId, const Tileset& tileset,
                                      const ColourMapping& mapping, bool keepsOtherArt);

/// Returns the theme's mapping from terrains to the colours of this tileset.
MAPWRIGHT_EXPORT ColourMapping coloursInUse(const Theme& theme, const Tileset& tileset);

/// Sets the kind, the tiles, the symmetry and `drawsNearest` of the terrain's look from `art`. If
/// the kind does not change, the look's other settings are kept.
MAPWRIGHT_EXPORT void applyMasks(Project& project, int levelId, const QString& terrain,
                                 const Look& art);

/// Returns a tile that shows the whole block around these tiles of one tileset.
MAPWRIGHT_EXPORT TileRef spriteFromTiles(Project& project, const QList<TileRef>& tiles);

/// Adds a blocking prop whose sprite is the block around these tiles of one tileset, and returns
/// its key. It covers the block's width, and as many of its bottom rows as keep it at most square.
MAPWRIGHT_EXPORT QString addProp(Project& project, const QString& name, const QList<TileRef>& tiles,
                                 QSize cellSize);

/// Returns the ids of the visible tile layers above the generated terrain if together they cover
/// most of the level, as is common in a map from Tiled. Otherwise returns an empty list. Large
/// levels are sampled.
MAPWRIGHT_EXPORT QList<int> layersCoveringTerrain(const Level& level);

/// Returns the topmost look that lists the terrain in the level's theme, or null.
MAPWRIGHT_EXPORT const Look* lookOf(const Project& project, const Level& level,
                                    const QString& terrain);

} // namespace mapwright
