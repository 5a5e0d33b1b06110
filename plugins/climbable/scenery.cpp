#include "scenery.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/grid/steps.h"

namespace mapwright::climbing {

namespace {

constexpr QPoint down(0, 1);

class Scenery {
public:
    explicit Scenery(Generation& generation) : m_generation(generation), m_cells(generation.cells())
    {
        for (const Terrain& terrain : generation.legend().terrains) {
            m_kinds[terrain.id] = terrain.sideKind();
            m_isPlain[terrain.id] = !ItemRules::in(terrain.fields).canBlock();
        }
    }

    void drainWater(Cell air)
    {
        std::vector<QPoint> waiting;
        forEachCell(m_cells.bounds(), [&](QPoint cell) { waiting.push_back(cell); });
        while (!waiting.empty()) {
            const QPoint cell = waiting.back();
            waiting.pop_back();
            const auto leaks = [&](QPoint step) {
                return step.y() >= 0 && kindAt(cell + step) != SideKind::Solid &&
                       kindAt(cell + step) != SideKind::Water;
            };
            if (!mayRemove(cell, SideKind::Water) || std::ranges::none_of(sideSteps, leaks))
                continue;
            m_cells[cell] = air;
            for (const QPoint step : sideSteps)
                waiting.push_back(cell + step);
        }
    }

    void clearAir(Cell air)
    {
        forEachCell(m_cells.bounds(), [&](QPoint cell) {
            if (mayRemove(cell, SideKind::Air) && kindAt(cell + down) != SideKind::Solid)
                m_cells[cell] = air;
        });
    }

    /// A prop on a wall hangs there.
    void removeProps()
    {
        for (const MapObject& object : QList(m_generation.objects())) {
            const QPoint foot = object.cells().bottomLeft();
            const SideKind under = kindAt(foot + down);
            if (object.isEntity() && !needsReaching(m_generation.legend(), object) &&
                kindAt(foot) != SideKind::Solid && under != SideKind::Solid &&
                under != SideKind::Platform)
                m_generation.moveObject(object, std::nullopt);
        }
    }

private:
    SideKind kindAt(QPoint cell) const
    {
        return m_cells.contains(cell) ? m_kinds[m_cells[cell].top()] : SideKind::Solid;
    }

    bool mayRemove(QPoint cell, SideKind kind) const
    {
        return kindAt(cell) == kind && m_isPlain[m_cells[cell].top()] &&
               m_generation.fixed()[cell] == 0;
    }

    Generation& m_generation;
    Raster<Cell>& m_cells;
    std::array<SideKind, 256> m_kinds{};
    std::array<bool, 256> m_isPlain{};
};

} // namespace

void removeFloatingScenery(Generation& generation)
{
    Scenery scenery(generation);
    if (const Terrain* air = generation.legend().terrainWith(Terrain::Role::Floor);
        air && air->sideKind() == SideKind::Air) {
        scenery.drainWater({air->id});
        scenery.clearAir({air->id});
    }
    scenery.removeProps();
}

} // namespace mapwright::climbing
