#include "core/autotile/wang_tiler.h"

#include "core/autotile/corners.h"

#include <numeric>

namespace mapwright {

namespace {

constexpr std::array wangCornerPlaces{1, 3, 5, 7};

} // namespace

std::optional<WangTiler> WangTiler::of(const Project& project, const Look& look)
{
    const Tileset* tileset = project.tileset(look.wang.tileset);
    if (look.kind != Look::Kind::Wang || !tileset || look.wang.set >= tileset->wangSets.size())
        return std::nullopt;
    return WangTiler(project.legend, look, *tileset, tileset->wangSets[look.wang.set]);
}

WangTiler::WangTiler(const Legend& legend, const Look& look, const Tileset& tileset,
                     const WangSet& set)
    : m_tiles(tileset, set), m_extendsBorder(look.outsideJoins)
{
    const auto addTerrainColour = [&](TerrainId id, const QString& key, int prominence) {
        const int colour = look.wang.colours.value(key);
        if (colour < 1 || colour > set.colours.size())
            return;
        m_colours[id] = quint8(colour);
        m_isOn[id] = look.on.keys.contains(key) != look.on.allBut;
        m_prominence[colour] = std::max(m_prominence[colour], prominence);
    };
    addTerrainColour(0, Legend::emptyKey.toString(), 0);
    for (const Terrain& terrain : legend.terrains)
        addTerrainColour(terrain.id, terrain.key,
                         terrain.isFeature() ? 3 : (terrain.walkable ? 1 : 2));
    rankColours(int(set.colours.size()));
}

void WangTiler::rankColours(int count)
{
    std::vector<quint8> colours(std::min(count + 1, 256));
    std::iota(colours.begin(), colours.end(), 0);
    std::ranges::stable_sort(colours, std::greater(), [this](quint8 colour) {
        return std::pair(m_tiles.depth(colour), -m_prominence[colour]);
    });
    m_background = colours.front();
    m_unmapped = m_tiles.hasBlanks() ? 0 : m_background;
    for (int height = 0; const quint8 colour : colours)
        m_heights[colour] = height++;

    std::iota(m_towardBackground.begin(), m_towardBackground.end(), 0);
    std::vector<quint8> reached{m_background};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const quint8 from = reached[next];
        for (const quint8 colour : colours) {
            if (colour == m_background || m_distances[colour] > 0 || !m_tiles.meet(from, colour))
                continue;
            m_distances[colour] = m_distances[from] + 1;
            m_towardBackground[colour] = from;
            reached.push_back(colour);
        }
    }
}

quint8 WangTiler::upperOf(quint8 colour, quint8 other) const
{

    return m_heights[colour] > m_heights[other] ? colour : other;
}

quint8 WangTiler::colourAt(const Raster<quint8>& colours, QPoint cell) const
{
    if (colours.contains(cell))
        return colours[cell];
    return m_extendsBorder ? colours[nearestCellIn(colours.bounds(), cell)] : m_unmapped;
}

quint8 WangTiler::sharedColour(std::initializer_list<quint8> colours) const
{
    const quint8 lowest =
        std::ranges::min(colours, {}, [this](quint8 colour) { return m_heights[colour]; });
    // Colours that have no transition between them both change to the background.
    const bool meetsAll = std::ranges::all_of(
        colours, [&](quint8 colour) { return colour == lowest || m_tiles.meet(colour, lowest); });
    return meetsAll ? lowest : m_background;
}

WangId WangTiler::idOnCell(const Raster<quint8>& colours, QPoint cell) const
{
    const auto at = [&](QPoint step) { return colourAt(colours, cell + step); };
    WangId id{};
    for (std::size_t side = 0; side < 4; ++side) {
        const QPoint step = sideSteps[side];
        const QPoint next = sideSteps[(side + 1) % 4];
        id[2 * side] = sharedColour({at({}), at(step)});
        if (m_tiles.kind() == WangSet::Kind::Mixed)
            id[2 * side + 1] = sharedColour({at({}), at(step), at(next), at(step + next)});
    }
    return id;
}

WangId WangTiler::idOnCorner(const Raster<quint8>& colours, QPoint corner) const
{
    WangId id{};
    for (const int place : wangCornerPlaces)
        id[place] = colourAt(colours, corner + cornerCellSteps[place / 2]);
    return id;
}

/// Returns `id` with its corners changed so that it is closer to a tile that the set has.
WangId WangTiler::substituteFor(WangId id, const WangId& wanted) const
{
    bool doAllMeet = true;
    std::optional<WangId> best;
    int bestGain = 0;
    for (const int place : wangCornerPlaces) {
        for (const int other : wangCornerPlaces) {
            doAllMeet = doAllMeet && m_tiles.meet(id[place], id[other]);
            WangId changed = id;
            changed[place] = id[other];
            // A wall drawn one cell too large is less misleading than an invisible wall.
            const int gain = m_prominence[id[other]] - m_prominence[id[place]];
            // Restoring a cell's original colour would need the missing tile again.
            if (changed[place] != wanted[place] && m_tiles.variants(changed) &&
                (!best || gain > bestGain)) {
                best = changed;
                bestGain = gain;
            }
        }
    }
    if (doAllMeet && best)
        return *best;

    // Recolouring one cell would only move the gap, so insert another colour between the colours.
    const quint8 replacedColour = id[std::ranges::max(wangCornerPlaces, {}, [&](int place) {
        return std::tuple(m_distances[id[place]], -m_prominence[id[place]], id[place]);
    })];
    for (const int place : wangCornerPlaces) {
        if (id[place] == replacedColour)
            id[place] = m_towardBackground[replacedColour];
    }
    return id;
}

/// Runs one pass, in which each cell depends only on its neighbours. Returns true if a cell
/// changed.
bool WangTiler::recolourAroundGaps(Raster<quint8>& colours, const Raster<quint8>& wanted) const
{
    const Raster<quint8> before = colours;
    forEachCell(before.bounds().adjusted(0, 0, 1, 1), [&](QPoint corner) {
        const WangId id = idOnCorner(before, corner);
        if ((id[1] == id[3] && id[3] == id[5] && id[5] == id[7]) || m_tiles.variants(id))
            return;
        const WangId detour = substituteFor(id, idOnCorner(wanted, corner));
        for (const int place : wangCornerPlaces) {
            const QPoint cell = corner + cornerCellSteps[place / 2];
            if (detour[place] != id[place] && colours.contains(cell))
                colours[cell] = detour[place];
        }
    });
    return colours != before;
}

Raster<WangTiler::Place> WangTiler::places(const TerrainLayer& terrain, const QRect& cells) const
{
    // Errors at the border of this window spread inward by one cell per pass.
    const int margin = isOnCorners() ? cornerReach : 1;
    const QRect window = cells.adjusted(-margin, -margin, margin, margin) & terrain.base.bounds();
    Raster<Place> places(isOnCorners() ? cells.adjusted(0, 0, 1, 1) : cells);
    if (window.isEmpty())
        return places;
    const Raster<Cell> read = terrain.read(window);
    Raster<quint8> colours(window);
    Raster<quint8> isOn(window);
    forEachCell(window, [&](QPoint at) {
        const Cell cell = read[at];
        const TerrainId id = m_colours[cell.top()] != 0 ? cell.top() : cell.ground;
        colours[at] = m_colours[id] != 0 ? m_colours[id] : m_unmapped;
        isOn[at] = m_isOn[id];
    });

    if (!isOnCorners()) {
        forEachCell(cells, [&](QPoint at) {
            // Where blanks are above a colour, the border between them is drawn in the blank cells.
            if (isOn[at] == 0 && colours[at] != 0)
                return;
            const WangId id = idOnCell(colours, at);
            places[at] = {id, id,
                          std::ranges::count(id, colours[at]) > 0 ? quint8{0} : colours[at]};
        });
        return places;
    }

    Raster<quint8> drawn = colours;
    for (int round = 1; round < cornerReach; ++round) {
        if (!recolourAroundGaps(drawn, colours))
            break;
    }
    forEachCell(places.bounds(), [&](QPoint at) {
        const Place place{idOnCorner(colours, at), idOnCorner(drawn, at)};
        const auto isOnCell = [&](QPoint step) { return isOn.valueOr(at + step, 0) != 0; };
        if (place.wanted != place.drawn || std::ranges::any_of(cornerCellSteps, isOnCell))
            places[at] = place;
    });
    return places;
}

} // namespace mapwright
