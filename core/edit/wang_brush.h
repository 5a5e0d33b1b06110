#pragma once

#include "core/model/level.h"
#include "core/model/tileset.h"
#include <QRegion>

namespace mapwright {

/// Paints one colour of a Wang set in place, on an ordinary tile layer. It changes the tiles under
/// a stroke and next to it. Where the set lacks a transition, it reaches up to WangSolver::reach
/// cells. It never leaves a mismatched seam, and never replaces a tile beside the stroke that is
/// not in the set.
struct MAPWRIGHT_EXPORT WangBrush {
    /// One corner or edge of the tile on a cell.
    struct Spot {
        QPoint cell;
        /// An index into a WangId.
        int position = 0;

        bool operator==(const Spot&) const = default;
    };

    Tileset tileset;
    /// An index into the tileset's Wang sets.
    int set = 0;
    /// Counted from 1. 0 erases, if the set has tiles with blank parts.
    int colour = 1;
    /// The cells that may change. If the mask is empty, all cells may change.
    QRegion mask;
    /// Chooses among the variants of a tile.
    quint64 seed = 0;

    /// A corner set gets the colour on all corners of the cells. In the other sets the cells are
    /// joined to each other, and to neighbours that have the colour, so that a stroke can draw a
    /// road.
    void paint(Level& level, int layerId, const QRegion& cells) const;
    /// Paints only these corners or edges.
    void paint(Level& level, int layerId, const QList<Spot>& spots) const;

    /// Returns the corner or edge of the cell's tile that is nearest to `pixel`, a pixel of the
    /// layer.
    Spot spotNear(const Level& level, QPoint cell, QPointF pixel) const;
    /// Works like matchingCells(), but tiles with the same colours count as equal.
    QRegion matchingCells(const Level& level, int layerId, QPoint sample, bool onlyJoined) const;
    /// Returns the colour that the tile has most of, or nullopt if it is not in the set.
    std::optional<int> colourOf(TileRef tile) const;
};

} // namespace mapwright
