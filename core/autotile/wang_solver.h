#pragma once

#include "core/autotile/wang_lattice.h"
#include "core/autotile/wang_tiles.h"
#include <functional>

namespace mapwright {

/// Changes the colours of the Wang tiles on a tile layer, one point at a time. See WangLattice.
///
/// Every change leads from tiles that the set has to tiles that the set has, and changes a point in
/// all tiles that meet there. So no change can make a seam mismatch. If a tile is missing from the
/// set, the nearest points are recoloured until all tiles exist. If that fails, the point stays as
/// it is.
///
/// Tiles that are not in the set are not changed, unless they are claimed.
class MAPWRIGHT_EXPORT WangSolver {
public:
    /// The maximum distance of a changed tile from the cells that are painted, in steps of the
    /// lattice.
    static constexpr int reach = 3;

    /// Reads the tiles within reach of `cells`. With `usesBlanks`, an empty cell is a tile that has
    /// no colours. `set` must outlive the solver.
    WangSolver(const WangTiles& set, const Level& level, const Grid<TileRef>& tiles,
               const QRect& cells, bool usesBlanks);

    const WangLattice& lattice() const { return m_lattice; }

    /// Lets the tile on `cell` change, and those up to `distance` away if that is necessary.
    void allow(QPoint cell, int distance);
    /// Forbids any change to the tiles of the cells for which `isFixed` returns true.
    void forbid(const std::function<bool(QPoint cell)>& isFixed);

    /// Returns the colours of the tile on `place`, or nullopt if it is not in the set.
    std::optional<WangId> idAt(QPoint place) const;

    /// Queues a colour for a point. The first colour for a point counts.
    void want(QPoint point, quint8 colour);
    /// Gives an allowed cell a tile of the set, if it has none and one fits. A point that has no
    /// colour from a neighbour or from want() gets `background`.
    void claim(QPoint cell, quint8 background);
    /// Paints the queued points. Later calls do not change them again.
    void solve();
    /// Paints the points that the last solve() could not, all at once. Changes nothing if that
    /// fails.
    void solveRest();
    /// Keeps later calls of solve() from changing the point.
    void hold(QPoint point) { m_points[point].isHeld = true; }

    /// Writes the tiles whose colours have changed. A variant depends only on the seed and the
    /// cell. Variants for which `isUnwanted` returns true are avoided, and replaced on the allowed
    /// cells.
    void write(Grid<TileRef>& tiles, quint64 seed,
               const std::function<bool(TileRef)>& isUnwanted = {}) const;

private:
    static constexpr quint8 fixed = 255;

    struct Tile {
        WangId id{};
        std::optional<WangId> before;
        bool isInSet = false;
        /// The distance from the nearest painted cell, or `fixed`.
        quint8 ring = fixed;
    };

    struct Point {
        std::optional<quint8> wanted;
        bool isHeld = false;
    };

    /// One colour of one tile, as it was before the current attempt changed it.
    struct Change {
        QPoint place;
        int position = 0;
        quint8 colour = 0;
    };

    bool isValid(const Tile& tile) const;
    bool recolour(QPoint point, quint8 colour);
    void rollBack(std::size_t changeCount);
    QList<int> keptPositionsOf(QPoint place) const;
    std::optional<int> costOf(QPoint place, const WangId& candidate) const;
    bool mendFrom(std::size_t change);
    bool attempt(const std::function<bool()>& change);
    void restoreUnneeded();
    std::optional<std::pair<int, quint8>> freePointAt(QPoint point) const;
    bool searchWithinRing();

    const WangTiles& m_set;
    QList<WangId> m_ids;
    WangLattice m_lattice;
    QRect m_bounds;
    bool m_usesBlanks;
    Raster<Tile> m_tiles;
    Raster<Point> m_points;
    QList<QPoint> m_queue;
    bool m_hasUnpainted = false;
    /// The points that were recoloured only to avoid a missing tile, with their earlier colours.
    QList<std::pair<QPoint, quint8>> m_detours;

    // The state of the current attempt.
    std::vector<Change> m_changes;
    int m_maximumRing = 0;
    int m_stepsLeft = 0;
};

} // namespace mapwright
