#pragma once

#include "core/model/project.h"

/// Creates themes from the Wang sets in Tiled's tilesets.
namespace mapwright {

/// Maps a terrain key, or Legend::emptyKey, to a case-insensitive colour name. A name of the form
/// `Set/Colour` is looked up only in that set.
using ColourMapping = QMap<QString, QString>;

/// Returns the names of all the tileset's colours. A name that is in several sets gets its set's
/// name as a prefix.
MAPWRIGHT_EXPORT QStringList wangColourNames(const Tileset& tileset);

/// Maps terrains to colours by name, such as Brick for a wall and Sand for a floor.
MAPWRIGHT_EXPORT ColourMapping coloursByName(const Legend& legend, const Tileset& tileset);

/// Guesses a colour for as many of the level's terrains as possible. Matches by name first, and
/// then assigns the remaining colours to the grounds; the background colour goes to a floor or to
/// water. Never guesses colours that have no transition for terrains that touch.
MAPWRIGHT_EXPORT ColourMapping guessColours(const Legend& legend, const Level& level,
                                            const Tileset& tileset);

/// Replaces the looks of the mapped terrains with the tileset's Wang sets, in one of the project's
/// own themes. Each set that is needed gets a layer. On failure, throws an Error that lists the
/// available colours or terrains, and leaves the project unchanged.
MAPWRIGHT_EXPORT void assignWangColours(Project& project, const QString& themeId, int tilesetId,
                                        const ColourMapping& mapping);

/// Works like assignWangColours(), but with one set whose colours are given by number.
MAPWRIGHT_EXPORT void assignWangSet(Project& project, const QString& themeId,
                                    const WangSource& source);

/// Adds a theme that has only these colours and the entity sprites of the theme `spritesFrom`, and
/// returns its id. Throws like assignWangColours().
MAPWRIGHT_EXPORT QString addWangTheme(Project& project, int tilesetId, const ColourMapping& mapping,
                                      const QString& spritesFrom = {});

/// Returns the terrains that the level's cells use, in legend order.
MAPWRIGHT_EXPORT QList<Terrain> terrainsIn(const Legend& legend, const Level& level);

} // namespace mapwright
