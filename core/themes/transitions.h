#pragma once

#include "core/model/project.h"

namespace mapwright {

/// A tile that a level needs and a Wang set of its theme lacks.
struct MAPWRIGHT_EXPORT MissingTransition {
    /// What is drawn instead.
    enum class Fallback {
        /// Cells nearby are drawn in another colour, so that all seams fit.
        Recoloured,
        /// The most alike tile, which does not fit its neighbours.
        NearestTile,
        /// The cell is drawn like its surroundings, since the set cannot show it alone.
        NotShown,
    };
    static constexpr int maxPlaces = 100;

    QString setName;
    WangId id{};
    Fallback fallback = Fallback::Recoloured;
    /// The colours in words, clockwise from the top.
    QString colours;
    qint64 count = 0;
    /// The first of them, in reading order. A corner tile is at the cell to its bottom right.
    QList<QPoint> places;

    /// All of this as a sentence, with the first few places.
    QString message() const;
};

/// Empty if the level's theme has every tile that its terrain needs. Safe on any thread.
MAPWRIGHT_EXPORT QList<MissingTransition> missingTransitions(const Project& project,
                                                             const Level& level);

/// The level's terrains that its theme draws as a plain colour.
MAPWRIGHT_EXPORT QList<Terrain> terrainsWithoutArt(const Project& project, const Level& level);

} // namespace mapwright
