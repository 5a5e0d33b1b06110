#include "core/autotile/wang_solver.h"

#include "core/autotile/wang_search.h"

#include "core/autotile/variants.h"
#include <ranges>

namespace mapwright {

namespace {

constexpr int wangPositions = std::tuple_size_v<WangId>;

} // namespace

WangSolver::WangSolver(const WangTiles& set, const Level& level, const Grid<TileRef>& tiles,
                       const QRect& cells, bool usesBlanks)
    : m_set(set), m_ids(set.ids()), m_lattice(level), m_bounds(level.bounds()),
      m_usesBlanks(usesBlanks)
{
    // The outermost ring is fixed, so every point of a tile that may change has all its tiles here.
    constexpr int margin = reach + 2;
    const QRect places =
        m_lattice.placesOf(cells & m_bounds).adjusted(-margin, -margin, margin, margin);
    m_tiles = Raster<Tile>(places);
    m_points = Raster<Point>(
        QRect(2 * places.topLeft() - QPoint(1, 1), 2 * places.bottomRight() + QPoint(1, 1)));
    forEachCell(places, [&](QPoint place) {
        const QPoint cell = m_lattice.cellAt(place);
        const TileRef tile = tiles.at(cell);
        const std::optional<WangId> id = tile.isNull() && usesBlanks ? WangId{} : set.idOf(tile);
        if (id && m_bounds.contains(cell))
            m_tiles[place] = {*id, id, true};
    });
}

void WangSolver::allow(QPoint cell, int distance)
{
    const QPoint centre = m_lattice.placeOf(cell);
    forEachCell(QRect(centre, centre).adjusted(-distance, -distance, distance, distance),
                [&](QPoint place) {
                    const int ring = std::max(std::abs(place.x() - centre.x()),
                                              std::abs(place.y() - centre.y()));
                    m_tiles[place].ring = std::min(m_tiles[place].ring, quint8(ring));
                });
}

void WangSolver::forbid(const std::function<bool(QPoint)>& isFixed)
{
    forEachCell(m_tiles.bounds(), [&](QPoint place) {
        if (m_tiles[place].ring != fixed && isFixed(m_lattice.cellAt(place)))
            m_tiles[place].ring = fixed;
    });
}

std::optional<WangId> WangSolver::idAt(QPoint place) const
{
    return m_tiles[place].isInSet ? std::optional(m_tiles[place].id) : std::nullopt;
}

void WangSolver::want(QPoint point, quint8 colour)
{
    if (!m_points[point].wanted) {
        m_points[point].wanted = colour;
        m_queue.append(point);
    }
}

bool WangSolver::isValid(const Tile& tile) const
{
    return tile.id == WangId{} ? m_usesBlanks : m_set.variants(tile.id) != nullptr;
}

/// Sets the point in all its tiles. Returns false if one of them may not change.
bool WangSolver::recolour(QPoint point, quint8 colour)
{
    bool isAllowed = true;
    WangLattice::forEachTileAt(point, [&](QPoint place, int position) {
        Tile& tile = m_tiles[place];
        if (!tile.isInSet || tile.id[position] == colour)
            return;
        isAllowed = isAllowed && tile.ring <= m_maximumRing;
        m_changes.push_back({place, position, std::exchange(tile.id[position], colour)});
    });
    return isAllowed;
}

void WangSolver::rollBack(std::size_t changeCount)
{
    for (; m_changes.size() > changeCount; m_changes.pop_back())
        m_tiles[m_changes.back().place].id[m_changes.back().position] = m_changes.back().colour;
}

/// Returns the positions of the tile whose colours the current attempt cannot change.
QList<int> WangSolver::keptPositionsOf(QPoint place) const
{
    std::array<bool, wangPositions> isKept{};
    // Changing each point at most once in an attempt makes the search end.
    for (const Change& change : m_changes)
        isKept[change.position] |= change.place == place;
    QList<int> positions;
    for (int position = 0; position < wangPositions; ++position) {
        const QPoint point = WangLattice::pointOf(place, position);
        WangLattice::forEachTileAt(point, [&](QPoint other, int) {
            isKept[position] |= m_tiles[other].isInSet && m_tiles[other].ring > m_maximumRing;
        });
        if (isKept[position] || m_points[point].isHeld)
            positions.append(position);
    }
    return positions;
}

/// Returns how much it disturbs the map to give the tile these colours, or nullopt if it must not
/// get them.
std::optional<int> WangSolver::costOf(QPoint place, const WangId& candidate) const
{
    const Tile& tile = m_tiles[place];
    int cost = 0;
    for (int position = 0; position < wangPositions; ++position) {
        const quint8 colour = candidate[position];
        if (colour == tile.id[position])
            continue;
        const Point& point = m_points[WangLattice::pointOf(place, position)];
        if (colour == 0 && !m_usesBlanks)
            return std::nullopt;
        if (point.wanted != colour)
            cost += m_set.meet(colour, tile.id[position]) && colour != 0 ? 2 : 3;
    }
    return cost;
}

/// Makes the tiles of this change and all later changes valid, with the cheapest candidates first.
bool WangSolver::mendFrom(std::size_t change)
{
    while (change < m_changes.size() && isValid(m_tiles[m_changes[change].place]))
        ++change;
    if (change == m_changes.size())
        return true;

    const QPoint place = m_changes[change].place;
    std::vector<std::pair<int, WangId>> candidates;
    const WangId before = m_tiles[place].id;
    const QList<int> kept = keptPositionsOf(place);
    for (const WangId& id : std::as_const(m_ids)) {
        const auto isSame = [&](int position) { return id[position] == before[position]; };
        if (const std::optional<int> cost =
                std::ranges::all_of(kept, isSame) ? costOf(place, id) : std::nullopt)
            candidates.emplace_back(*cost, id);
    }
    std::ranges::sort(candidates);

    const std::size_t changeCount = m_changes.size();
    for (const auto& [cost, id] : candidates) {
        if (--m_stepsLeft < 0)
            return false;
        bool isAllowed = true;
        for (int position = 0; position < wangPositions && isAllowed; ++position)
            isAllowed = id[position] == before[position] ||
                        recolour(WangLattice::pointOf(place, position), id[position]);
        if (isAllowed && mendFrom(change + 1))
            return true;
        rollBack(changeCount);
    }
    return false;
}

/// Makes the change and mends the tiles around it, as near to the painted cells as possible.
/// Returns false, and changes nothing, if that fails.
bool WangSolver::attempt(const std::function<bool()>& change)
{
    constexpr int maximumSteps = 200;
    for (m_maximumRing = 1; m_maximumRing <= reach; ++m_maximumRing) {
        m_changes.clear();
        m_stepsLeft = maximumSteps;
        if (change() && mendFrom(0)) {
            for (const Change& made : m_changes) {
                const QPoint point = WangLattice::pointOf(made.place, made.position);
                if (!m_points[point].wanted)
                    m_detours.append({point, made.colour});
            }
            return true;
        }
        rollBack(0);
    }
    return false;
}

void WangSolver::claim(QPoint cell, quint8 background)
{
    const QPoint place = m_lattice.placeOf(cell);
    Tile& tile = m_tiles[place];
    if (tile.isInSet || tile.ring == fixed || !m_bounds.contains(cell))
        return;
    int lastUsed = 0;
    for (int position = 0; position < wangPositions; ++position) {
        if (!m_set.uses(position))
            continue;
        lastUsed = position;
        const QPoint point = WangLattice::pointOf(place, position);
        tile.id[position] = m_points[point].wanted.value_or(background);
        WangLattice::forEachTileAt(point, [&](QPoint other, int otherPosition) {
            if (m_tiles[other].isInSet)
                tile.id[position] = m_tiles[other].id[otherPosition];
        });
    }
    tile.isInSet = true;
    // A change at a position that the set does not use has the tile checked, and leaves its points
    // free.
    const int marker = m_set.kind() == WangSet::Kind::Mixed ? lastUsed : lastUsed ^ 1;
    tile.isInSet = attempt([&] {
        m_changes.push_back({place, marker, tile.id[marker]});
        // The neighbours may have disagreed about a point.
        for (int position = 0; position < wangPositions; ++position) {
            if (m_set.uses(position) &&
                !recolour(WangLattice::pointOf(place, position), tile.id[position]))
                return false;
        }
        return true;
    });
}

void WangSolver::solve()
{
    // In a blob set, a corner can have a colour only after both its edges have it.
    std::ranges::stable_partition(m_queue,
                                  [](QPoint point) { return (point.x() & point.y() & 1) == 0; });
    // A point that fails may succeed once its neighbours are painted.
    for (qsizetype left = m_queue.size() + 1;
         m_queue.size() < std::exchange(left, m_queue.size());) {
        m_queue.removeIf([this](QPoint point) {
            Point& state = m_points[point];
            if (!state.isHeld)
                state.isHeld = attempt([&] { return recolour(point, *state.wanted); });
            return state.isHeld;
        });
    }
    m_hasUnpainted = !std::exchange(m_queue, {}).isEmpty();
    restoreUnneeded();
}

/// Returns the ring of the point's nearest tile and the point's colour, or nullopt if it must not
/// change in the current attempt.
std::optional<std::pair<int, quint8>> WangSolver::freePointAt(QPoint point) const
{
    std::optional<std::pair<int, quint8>> found;
    bool isFree = !m_points[point].isHeld;
    WangLattice::forEachTileAt(point, [&](QPoint place, int position) {
        const Tile tile = m_tiles.valueOr(place, {});
        if (!tile.isInSet)
            return;
        const std::pair<int, quint8> own(tile.ring, tile.id[position]);
        // A seam that was there before stays, unless it is painted over.
        isFree = isFree && m_set.uses(position) && tile.ring <= m_maximumRing &&
                 (!found || found->second == own.second || m_points[point].wanted);
        found = std::min(own, found.value_or(own));
    });
    return isFree ? found : std::nullopt;
}

/// Returns false, and changes nothing, if the wanted colours do not fit within the maximum ring.
bool WangSolver::searchWithinRing()
{
    std::vector<std::pair<std::pair<int, quint8>, QPoint>> free;
    forEachCell(m_points.bounds(), [&](QPoint point) {
        if (const auto found = freePointAt(point))
            free.emplace_back(*found, point);
    });
    std::ranges::stable_sort(free, {}, [](const auto& each) { return each.first.first; });

    WangSearch search(m_ids);
    Raster<int> indexes(m_points.bounds(), -1);
    for (const auto& [state, point] : free) {
        const std::optional<quint8> wanted = m_points[point].wanted;
        WangSearch::Colours allowed;
        if (wanted)
            allowed.set(*wanted);
        else
            allowed.set().set(0, m_usesBlanks || state.second == 0);
        indexes[point] = search.addPoint(allowed, state.second);
    }
    forEachCell(m_tiles.bounds(), [&](QPoint place) {
        WangSearch::Points points;
        for (int position = 0; position < wangPositions; ++position)
            points[position] = indexes[WangLattice::pointOf(place, position)];
        if (m_tiles[place].isInSet && std::ranges::max(points) >= 0)
            search.addTile(m_tiles[place].id, points);
    });

    const std::optional<std::vector<quint8>> colours = search.run();
    if (!colours)
        return false;
    for (const auto& [state, point] : free) {
        recolour(point, (*colours)[indexes[point]]);
        m_points[point].isHeld = m_points[point].wanted.has_value();
    }
    return true;
}

void WangSolver::solveRest()
{
    for (m_maximumRing = 1; m_hasUnpainted && m_maximumRing <= reach; ++m_maximumRing)
        m_hasUnpainted = !searchWithinRing();
}

/// Undoes the detours that only the order of painting made necessary.
void WangSolver::restoreUnneeded()
{
    m_maximumRing = reach;
    const auto detours = std::exchange(m_detours, {});
    for (const auto& [point, colour] : detours | std::views::reverse) {
        m_changes.clear();
        m_stepsLeft = 0;
        if (m_points[point].isHeld || !recolour(point, colour) || !mendFrom(0))
            rollBack(0);
    }
}

void WangSolver::write(Grid<TileRef>& tiles, quint64 seed,
                       const std::function<bool(TileRef)>& isUnwanted) const
{
    forEachCell(m_tiles.bounds(), [&](QPoint place) {
        const Tile& tile = m_tiles[place];
        const QPoint cell = m_lattice.cellAt(place);
        if (!tile.isInSet || !isValid(tile) ||
            (tile.before == tile.id &&
             !(tile.ring == 0 && isUnwanted && isUnwanted(tiles.at(cell)))))
            return;
        QList<TileVariant> variants = *m_set.variants(tile.id);
        const auto isAvoided = [&](const TileVariant& variant) {
            return isUnwanted && isUnwanted(variant.tile);
        };
        if (!std::ranges::all_of(std::as_const(variants), isAvoided))
            variants.removeIf(isAvoided);
        else if (tile.before == tile.id)
            return;
        tiles.set(cell, pickVariant(variants, seed, 0, cell));
    });
}

} // namespace mapwright
