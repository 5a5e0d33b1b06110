#pragma once

#include "core/model/project.h"

/// Makes themes of the Wang sets in Tiled's tilesets.
namespace mapwright {

/// By terrain key, or Legend::emptyKey: the name of a colour, whatever its letter case. Written as
/// `Set/Colour` it is looked for in that set alone.
using ColourMapping = QMap<QString, QString>;

/// The names of all the tileset's colours, each with its set's if several sets have it.
MAPWRIGHT_EXPORT QStringList wangColourNames(const Tileset& tileset);

/// The colours whose names say what they are, such as Brick for a wall and Sand for a floor.
MAPWRIGHT_EXPORT ColourMapping coloursByName(const Legend& legend, const Tileset& tileset);

/// A colour for as many of the level's terrains as possible: by name, and then for its grounds
/// from the colours that are left, the one that the others lie on going to a floor or to water.
/// Terrains that touch are never guessed to have colours with no transition between them.
MAPWRIGHT_EXPORT ColourMapping guessColours(const Legend& legend, const Level& level,
                                            const Tileset& tileset);

/// Draws those terrains with the tileset's Wang sets in place of their earlier looks, in one of the
/// project's own themes. Each set that is needed gets a layer. Throws Error, naming the colours or
/// terrains that there are, and then leaves the project as it was.
MAPWRIGHT_EXPORT void assignWangColours(Project& project, const QString& themeId, int tilesetId,
                                        const ColourMapping& mapping);

/// The same with one set, whose colours are given by number.
MAPWRIGHT_EXPORT void assignWangSet(Project& project, const QString& themeId,
                                    const WangSource& source);

/// Adds a theme of nothing but those colours and the entity sprites of the theme `spritesFrom`,
/// and returns its id. Throws like assignWangColours().
MAPWRIGHT_EXPORT QString addWangTheme(Project& project, int tilesetId, const ColourMapping& mapping,
                                      const QString& spritesFrom = {});

/// The terrains that some cell of the level has, in the legend's order.
MAPWRIGHT_EXPORT QList<Terrain> terrainsIn(const Legend& legend, const Level& level);

} // namespace mapwright
