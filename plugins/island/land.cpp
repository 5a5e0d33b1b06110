#include "plugins/island/land.h"

#include "core/generate/smooth_noise.h"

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
    const QSize size = m_generation.cells().size();
    const SmoothNoise bays(seed, std::max(2, std::min(size.width(), size.height()) / 4));
    // Distances are from the map's centre, with its edge at `rim`.
    constexpr qint64 rim = SmoothNoise::range;
    const auto offset = [](qint64 place, int side) { return (2 * place + 1 - side) * rim / side; };

    Cells found;
    forEachCell(QRect({}, size), [&](QPoint at) {
        const qint64 x = offset(at.x(), size.width());
        const qint64 y = offset(at.y(), size.height());
        const qint64 shore = rim - bayDepth.of(bays.at(at));
        if (m_uses[at] == Use::Plain && x * x + y * y > shore * shore)
            found.push_back(at);
    });
    return found;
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

void Land::settle(const Cells& cells, const QString& entityType)
{
    for (const QPoint cell : cells) {
        m_uses[cell] = Use::Taken;
        m_generation.addObject(MapObject::entity(entityType, cell));
    }
}

} // namespace mapwright::island
