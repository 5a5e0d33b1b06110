#include "core/edit/wang_brush.h"

#include "core/autotile/wang_solver.h"
#include "core/grid/shapes.h"
#include "core/model/projection.h"

namespace mapwright {

namespace {

/// One stroke of a WangBrush.
class WangStroke {
public:
    WangStroke(const WangBrush& brush, Level& level, int layerId, const QRect& cells)
        : m_brush(brush), m_set(brush.tileset, brush.tileset.wangSets.at(brush.set)),
          m_colour(quint8(brush.colour)), m_tiles(level.content<TileLayer>(layerId)->tiles),
          m_solver(m_set, level, m_tiles, cells, m_set.meet(0, m_colour))
    {
    }

    void paint(const QRegion& cells)
    {
        forEachCell(cells, [&](QPoint cell) { m_solver.allow(cell, WangSolver::reach); });
        applyMask();
        const bool isWhole = m_set.kind() == WangSet::Kind::Corner || isBackground();
        forEachCell(cells, [&](QPoint cell) {
            const QPoint place = m_solver.lattice().placeOf(cell);
            if (isWhole || !wantPoints(place, [&](QPoint point) { return joins(point, cells); }))
                wantPoints(place, [](QPoint) { return true; });
        });
        forEachCell(cells, [&](QPoint cell) { m_solver.claim(cell, background()); });
        finish();
    }

    void paint(const QList<WangBrush::Spot>& spots)
    {
        QList<QPoint> cells;
        for (const auto& [cell, position] : spots) {
            const QPoint point = WangLattice::pointOf(m_solver.lattice().placeOf(cell), position);
            m_solver.want(point, m_colour);
            WangLattice::forEachTileAt(
                point, [&](QPoint place, int) { cells.append(m_solver.lattice().cellAt(place)); });
        }
        for (const QPoint cell : std::as_const(cells))
            m_solver.allow(cell, WangSolver::reach - 1);
        applyMask();
        for (const QPoint cell : std::as_const(cells))
            m_solver.claim(cell, background());
        finish();
    }

private:
    void applyMask()
    {
        if (!m_brush.mask.isEmpty())
            m_solver.forbid([this](QPoint cell) { return !shapes::covers(m_brush.mask, cell); });
    }

    void finish()
    {
        m_solver.solve();
        m_solver.solveRest();
        m_solver.write(m_tiles, m_brush.seed);
    }

    int colourCount() const { return int(m_brush.tileset.wangSets[m_brush.set].colours.size()); }

    /// Returns true if the other colours are drawn on this one, so that painting it erases them.
    bool isBackground() const
    {
        for (int other = 0; other <= colourCount(); ++other) {
            if (other != m_colour && m_set.depth(other) >= m_set.depth(m_colour))
                return false;
        }
        return true;
    }

    /// Returns the colour for the parts of a new tile that nothing else decides.
    quint8 background() const
    {
        if (m_set.meet(0, m_colour))
            return 0;
        int deepest = m_colour;
        for (int other = 1; other <= colourCount(); ++other) {
            if (m_set.meet(other, m_colour) && m_set.depth(other) > m_set.depth(deepest))
                deepest = other;
        }
        return quint8(deepest);
    }

    /// Returns true if each tile at the point is under the stroke or already has the colour.
    bool joins(QPoint point, const QRegion& cells) const
    {
        bool doAllJoin = true;
        WangLattice::forEachTileAt(point, [&](QPoint place, int) {
            const std::optional<WangId> id = m_solver.idAt(place);
            const QPoint cell = m_solver.lattice().cellAt(place);
            doAllJoin = doAllJoin && (shapes::covers(cells, cell) ||
                                      (id && std::ranges::count(*id, m_colour) > 0));
        });
        return doAllJoin;
    }

    /// Queues the tile's points that pass the test, and returns whether there are any.
    bool wantPoints(QPoint place, const std::function<bool(QPoint)>& isWanted)
    {
        bool hasAny = false;
        for (int position = 0; position < std::ssize(ringSteps); ++position) {
            if (const QPoint point = WangLattice::pointOf(place, position);
                m_set.uses(position) && isWanted(point)) {
                m_solver.want(point, m_colour);
                hasAny = true;
            }
        }
        return hasAny;
    }

    const WangBrush& m_brush;
    WangTiles m_set;
    quint8 m_colour;
    Grid<TileRef>& m_tiles;
    WangSolver m_solver;
};

} // namespace

void WangBrush::paint(Level& level, int layerId, const QRegion& cells) const
{
    const QRegion inside = mask.isEmpty() ? cells & level.bounds() : cells & mask & level.bounds();
    if (!inside.isEmpty())
        WangStroke(*this, level, layerId, inside.boundingRect()).paint(inside);
}

void WangBrush::paint(Level& level, int layerId, const QList<Spot>& spots) const
{
    QList<Spot> inside = spots;
    inside.removeIf([&](const Spot& spot) { return !level.bounds().contains(spot.cell); });
    QRect cells;
    for (const Spot& spot : std::as_const(inside))
        cells |= QRect(spot.cell, spot.cell);
    if (!inside.isEmpty())
        WangStroke(*this, level, layerId, cells).paint(inside);
}

WangBrush::Spot WangBrush::spotNear(const Level& level, QPoint cell, QPointF pixel) const
{
    const WangTiles tiles(tileset, tileset.wangSets.at(set));
    const Projection projection(level);
    const WangLattice lattice(level);
    const auto distanceOf = [&](int position) {
        const QPointF point = (projection.cellBox(cell).center() +
                               projection.cellBox(lattice.neighbour(cell, position)).center()) /
                              2;
        return std::pair(!tiles.uses(position), QLineF(point, pixel).length());
    };
    return {cell, std::ranges::min({0, 1, 2, 3, 4, 5, 6, 7}, {}, distanceOf)};
}

QRegion WangBrush::matchingCells(const Level& level, int layerId, QPoint sample,
                                 bool onlyJoined) const
{
    const WangTiles tiles(tileset, tileset.wangSets.at(set));
    Raster<TileRef> cells = level.content<TileLayer>(layerId)->tiles.read(level.bounds());
    const TileRef sampled = cells.valueOr(sample, {});
    if (const std::optional<WangId> id = tiles.idOf(sampled))
        std::ranges::replace_if(
            cells.values(), [&](TileRef tile) { return tiles.idOf(tile) == id; }, sampled);
    const Raster<quint8> same = shapes::sameAs(cells, sample);
    return onlyJoined ? shapes::joinedTo(same, sample) : shapes::fromMask(same);
}

std::optional<int> WangBrush::colourOf(TileRef tile) const
{
    const std::optional<WangId> id = WangTiles(tileset, tileset.wangSets.at(set)).idOf(tile);
    if (!id)
        return std::nullopt;
    return std::ranges::max(
        *id, {}, [&](quint8 each) { return each == 0 ? 0 : std::ranges::count(*id, each); });
}

} // namespace mapwright
