#pragma once

#include "core/model/project.h"

#include <QImage>

namespace mapwright {

class TileArt;

/// A tile that a level needs, but that is missing from a Wang set of its theme.
struct MAPWRIGHT_EXPORT MissingTransition {
    /// What is drawn instead.
    enum class Fallback {
        /// Nearby cells are drawn in another colour, so that all seams match.
        Recoloured,
        /// The most similar tile is drawn, although it does not match its neighbours.
        NearestTile,
        /// The cell is drawn like its surroundings, since the set cannot show it alone.
        NotShown,
    };
    static constexpr int maxPlaces = 100;

    QString setName;
    WangId id{};
    Fallback fallback = Fallback::Recoloured;
    /// A description of the colours, clockwise from the top.
    QString colours;
    qint64 count = 0;
    /// The first positions, in reading order. A corner tile is listed as the cell at its bottom
    /// right.
    QList<QPoint> places;
    /// The set's tileset, and its index there.
    int tileset = 0;
    int set = 0;
    /// For NotShown, the colour of the cell.
    int lostColour = 0;

    /// Returns a description as a sentence, with the first few positions.
    QString message() const;
};

/// Returns the tiles that the level's terrain needs and its theme does not have. Safe on any
/// thread.
MAPWRIGHT_EXPORT QList<MissingTransition> missingTransitions(const Project& project,
                                                             const Level& level);

/// Returns a square picture of the missing tile, put together from the plain tiles of its colours.
MAPWRIGHT_EXPORT QImage sketchOf(const MissingTransition& gap, TileArt& art, int side);

/// Returns the level's terrains that its theme draws as a plain colour.
MAPWRIGHT_EXPORT QList<Terrain> terrainsWithoutArt(const Project& project, const Level& level);

} // namespace mapwright
