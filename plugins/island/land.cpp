#include "land.h"

#include "core/grid/mask.h"
#include "core/grid/smooth_noise.h"

namespace mapwright::island {

Land::Land(Generation& generation)
    : m_generation(generation), m_land(generation.legend().placed(generation.terrain("land"), {})),
      m_water(generation.legend().placed(generation.terrain("water"), m_land)),
      m_uses(generation.cells().bounds().adjusted(-1, -1, 1, 1), Use::Sea)
{
    Raster<Cell>& cells = generation.cells();
    const Raster<quint8>& fixed = generation.fixed();
    const TerrainId water = m_water.top();
    forEachCell(cells.bounds(), [&](QPoint at) {
        Cell& cell = cells[at];
        if (fixed[at] == 0) {
            cell = m_land;
            m_uses[at] = Use::Plain;
        } else if (!cell.isEmpty() && cell.ground != water && cell.feature != water) {
            m_uses[at] = Use::Taken;
        }
    });
}

Land::Cells Land::plainCells(bool wantsInland) const
{
    Cells found;
    forEachCell(m_generation.cells().bounds(), [&](QPoint at) {
        const auto isLand = [&](QPoint step) { return m_uses[at + step] != Use::Sea; };
        if (m_uses[at] == Use::Plain && std::ranges::all_of(sideSteps, isLand) == wantsInland)
            found.push_back(at);
    });
    return found;
}

Land::Cells Land::outsideOval(quint64 seed, Share bayDepth) const
{
    const QRect full = m_generation.fullBounds();
    const QSize size = full.size();
    const Raster<quint8> shore = aroundLockedLand(seed);
    const SmoothNoise bays(seed, std::max(2, std::min(size.width(), size.height()) / 4));
    // Distances are measured from the map's centre. The edge is at distance `rim`.
    constexpr qint64 rim = SmoothNoise::range;
    const auto offset = [](qint64 place, int side) { return (2 * place + 1 - side) * rim / side; };

    Cells found;
    forEachCell(shore.bounds(), [&](QPoint at) {
        const QPoint place = at - full.topLeft();
        const qint64 x = offset(place.x(), size.width());
        const qint64 y = offset(place.y(), size.height());
        const qint64 radius = rim - bayDepth.of(bays.at(place));
        if (m_uses[at] == Use::Plain && shore[at] == 0 && x * x + y * y > radius * radius)
            found.push_back(at);
    });
    return found;
}

Raster<quint8> Land::aroundLockedLand(quint64 seed) const
{
    constexpr int narrowest = 2;
    constexpr int widest = 5;
    const SmoothNoise widths(~seed, widest);
    const Raster<quint8>& fixed = m_generation.fixed();
    Raster<quint8> near(fixed.bounds());
    forEachMarked(fixed, fixed.bounds(), [&](QPoint at) {
        const auto isFree = [&](QPoint step) { return fixed.valueOr(at + step, 1) == 0; };
        if (m_uses[at] != Use::Taken || (fixed[at] & Generation::Locked) == 0 ||
            std::ranges::none_of(sideSteps, isFree))
            return;
        const int width = narrowest + widths.at(at) * (widest - narrowest + 1) / SmoothNoise::range;
        forEachCell(
            QRect(at, at).adjusted(-width, -width, width, width) & near.bounds(), [&](QPoint cell) {
                near[cell] |= quint8(QPoint::dotProduct(cell - at, cell - at) <= width * width);
            });
    });
    return near;
}

void Land::flood(const Cells& cells)
{
    for (const QPoint cell : cells) {
        m_uses[cell] = Use::Sea;
        m_generation.cells()[cell] = m_water;
    }
}

void Land::cover(const Cells& cells, TerrainId terrain)
{
    const Cell covered = m_generation.legend().placed(terrain, m_land);
    for (const QPoint cell : cells) {
        m_uses[cell] = Use::Taken;
        m_generation.cells()[cell] = covered;
    }
}

void Land::placeSettlements(const Cells& cells, const QString& entityType)
{
    for (const QPoint cell : cells) {
        m_uses[cell] = Use::Taken;
        if (!entityType.isEmpty())
            m_generation.addObject(MapObject::entity(entityType, cell));
    }
}

} // namespace mapwright::island
