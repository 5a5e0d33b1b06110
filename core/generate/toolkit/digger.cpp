#include "core/generate/toolkit/digger.h"

#include <QSet>

namespace mapwright {

namespace {

QRect blockAround(QPoint cell)
{
    return {cell - QPoint(1, 1), QSize(3, 3)};
}

} // namespace

Digger::Digger(Generation& generation, const TunnelStyle& style, const QRect& box)
    : m_legend(generation.legend()), m_cells(generation.cells()), m_fixed(generation.fixed()),
      m_style(style), m_box(box & m_cells.bounds()), m_walkable(m_legend.walkableTable()),
      m_hardness(generation.random().next(), 4)
{
    for (const Terrain& terrain : m_legend.terrains)
        m_needsItem[terrain.id] = ItemRules::in(terrain.fields).canBlock();
    if (const Terrain* bridge = m_legend.terrain(style.bridge); bridge && bridge->walkable)
        m_spanned = m_walkable[bridge->ground] ? 0 : bridge->ground;
}

TerrainId Digger::defaultBridge(const Legend& legend)
{
    for (const Terrain& terrain : legend.terrains) {
        if (terrain.isFeature() && terrain.walkable && !legend.isWalkable({terrain.ground}))
            return terrain.id;
    }
    return 0;
}

Raster<quint8> Digger::walkable() const
{
    Raster<quint8> mask(m_box);
    forEachCell(m_box, [&](QPoint cell) { mask[cell] = quint8(isWalkable(cell)); });
    return mask;
}

Raster<TunnelCost> Digger::tunnelCosts() const
{
    Raster<TunnelCost> tunnelCosts(m_box);
    forEachCell(m_box, [&](QPoint cell) {
        tunnelCosts[cell] = m_style.body.width == 1 ? tunnelCostAt(cell) : bodyCostAt(cell);
    });
    return tunnelCosts;
}

TunnelCost Digger::bodyCostAt(QPoint position) const
{
    constexpr int maximumCost = 127;
    const QRect body = m_style.body.at(position);
    if (!m_box.contains(body))
        return {};
    TunnelCost tunnelCosts;
    int cost = 0;
    bool isPossible = true;
    forEachCell(body, [&](QPoint cell) {
        const TunnelCost part = tunnelCostAt(cell);
        isPossible = isPossible && part.cost != 0;
        cost += part.cost - 1;
        tunnelCosts.bend = std::max(tunnelCosts.bend, part.bend);
    });
    // Prefer widening an existing passage to digging a second one.
    const int weight = isWalkable(position) ? 4 * m_style.body.width : m_style.body.width;
    tunnelCosts.cost = quint8(isPossible ? std::min(maximumCost, 1 + cost / weight) : 0);
    return tunnelCosts;
}

void Digger::clearSpaceAt(QPoint cell)
{
    std::optional<QPoint> best;
    int bestCost = 0;
    forEachCell(m_style.body.positionsOver({cell, cell}), [&](QPoint position) {
        const int cost = bodyCostAt(position).cost;
        if (cost != 0 && (!best || cost < bestCost)) {
            best = position;
            bestCost = cost;
        }
    });
    if (best)
        dig({*best});
}

TunnelCost Digger::tunnelCostAt(QPoint cell) const
{
    constexpr int lastResort = 127;
    const auto makeCost = [](qint64 cost, bool keepsStraight) {
        return TunnelCost{quint8(cost),
                          keepsStraight ? TunnelCost::Bend::Costly : TunnelCost::Bend::Free};
    };
    if (isWalkable(cell))
        return makeCost(1, false);
    if (m_fixed[cell] != 0)
        return {};
    if (isExposed(cell))
        return makeCost(lastResort, true);
    // Empty cells cost less than walls, so a corridor crosses a room's wall and never follows it.
    if (m_cells[cell].isEmpty())
        return makeCost(4, true);
    if (isBridged(m_cells[cell]))
        return makeCost(30, true);
    const qint64 hardness = m_hardness.at(cell);
    const qint64 extra = 100 * hardness * hardness / SmoothNoise::range / SmoothNoise::range;
    const qint64 wandering = m_style.wander.of(extra);
    return makeCost(20 - m_style.wander.of(14) + wandering, m_style.wander.of(Share::whole) == 0);
}

bool Digger::isExposed(QPoint cell) const
{
    if (!m_cells.bounds().contains(blockAround(cell)))
        return true;
    return std::ranges::any_of(sideSteps, [&](QPoint step) {
        return m_fixed[cell + step] != 0 && m_cells[cell + step].isEmpty();
    });
}

QRect Digger::dig(const std::vector<QPoint>& tunnel)
{
    const auto isGround = [this](QPoint cell) { return m_walkable[m_cells[cell].ground]; };
    const auto first = std::ranges::find_if(tunnel, isGround);
    const auto firstWalkable = std::ranges::find_if(m_legend.terrains, [](const Terrain& terrain) {
        return terrain.walkable && !terrain.isFeature();
    });
    TerrainId ground = firstWalkable != m_legend.terrains.end() ? firstWalkable->id : 0;
    // Prefer the ground of a free end: a painted or locked room may not match its surroundings.
    if (m_fixed[tunnel.back()] == 0 && isGround(tunnel.back()))
        ground = m_cells[tunnel.back()].ground;
    else if (first != tunnel.end())
        ground = m_cells[*first].ground;

    const int back = (m_style.width - 1) / 2;
    QRect changed;
    for (const QPoint cell : tunnel) {
        const QRect square(cell - QPoint(back, back), QSize(m_style.width, m_style.width));
        forEachCell(square, [&](QPoint at) {
            if (isFree(at) && !isWalkable(at) &&
                (m_style.body.at(cell).contains(at) || !isExposed(at)))
                open(at, ground);
        });
        changed |= square.adjusted(-1, -1, 1, 1);
    }
    return changed;
}

void Digger::open(QPoint cell, TerrainId ground)
{
    Cell& opened = m_cells[cell];
    if (isBridged(opened)) {
        opened = {m_spanned, m_style.bridge};
    } else {
        opened = {m_walkable[opened.ground] ? opened.ground : ground};
        if (m_style.floor != 0)
            opened = m_legend.placed(m_style.floor, opened);
    }
    line(cell);
}

void Digger::line(QPoint cell)
{
    forEachCell(blockAround(cell), [&](QPoint at) {
        if (m_style.wall != 0 && isFree(at) && m_cells[at].isEmpty())
            m_cells[at] = m_legend.placed(m_style.wall, {});
    });
}

bool Digger::fillPocket(QPoint cell)
{
    QList<QPoint> pocket{cell};
    QSet<QPoint> seen{cell};
    Cell filling;
    for (qsizetype next = 0; next < pocket.size(); ++next) {
        for (const QPoint step : sideSteps) {
            const QPoint at = pocket[next] + step;
            if (!m_box.contains(at) || seen.contains(at))
                continue;
            seen.insert(at);
            if (!isWalkable(at))
                filling = filling.isEmpty() ? m_cells[at] : filling;
            else if (isFree(at))
                pocket.append(at);
        }
    }
    if (filling.isEmpty())
        return false;
    for (const QPoint at : std::as_const(pocket))
        m_cells[at] = filling;
    return true;
}

} // namespace mapwright
