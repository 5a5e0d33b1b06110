#include "core/generate/toolkit/side_site.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/movement/side_reach.h"

namespace mapwright {

QList<Parameter> SideSite::parameters()
{
    return {
        Parameter::integer(
            "margin", 1, 0, 8, Tr::tr("Jump margin"),
            Tr::tr("The level can also be played with a jump that is lower and shorter by this "
                   "many cells. With 0, it may take the whole jump.")),
        Parameter::terrain("wall", "wall", Tr::tr("Ground"),
                           Tr::tr("The terrain of all that is solid."))
            .advanced(),
        Parameter::terrain("floor", "floor", Tr::tr("Air"), Tr::tr("The terrain of open space."))
            .advanced(),
    };
}

SideSite::SideSite(Generation& generation)
    : m_generation(generation),
      m_movements{withWeakerJump(generation.movement(), generation.integer("margin"))},
      m_kinds(generation.fixed().bounds()), m_held(generation.fixed())
{
    using enum SideKind;
    const Legend& legend = generation.legend();
    if (m_movements.first() != generation.movement())
        m_movements.append(generation.movement());
    for (const Terrain& terrain : legend.terrains)
        m_kindOf[terrain.id] = terrain.sideKind();

    const Cell air = legend.placed(generation.terrain("floor"), {});
    const Cell wall = legend.placed(generation.terrain("wall"), air);
    if (m_kindOf[air.top()] != Air || m_kindOf[wall.top()] != Solid)
        throw GenerationError(Tr::tr("the terrain of its ground must be solid in side view, and "
                                     "that of its air must be air"));
    if (!legend.terrainWith(Platform) || !legend.terrainWith(Ladder))
        throw GenerationError(
            Tr::tr("the project needs a terrain that is a platform, and one that is a ladder"));
    m_cells.fill(air);
    m_cells[std::size_t(Solid)] = wall;
    for (const SideKind kind : {Platform, Ladder, Water, Deadly}) {
        if (const Terrain* terrain = legend.terrainWith(kind))
            m_cells[std::size_t(kind)] = legend.placed(terrain->id, air);
    }

    std::ranges::transform(generation.cells().values(), m_kinds.values().begin(),
                           [this](Cell cell) { return m_kindOf[cell.top()]; });
    for (const MapObject& object : generation.objects())
        addObstacle(object);
}

QRect SideSite::bodyAt(QPoint place) const
{
    const Movement& movement = m_movements.first();
    const int height = movement.side.characterHeight;
    return {place.x(), place.y() + 1 - height, movement.width, height};
}

Raster<SideKind> SideSite::kindsIn(const QRect& window) const
{
    Raster<SideKind> kinds(window & bounds());
    forEachCell(kinds.bounds(), [&](QPoint cell) { kinds[cell] = m_kinds[cell]; });
    return kinds;
}

void SideSite::fill(const QRect& cells, SideKind kind)
{
    forEachCell(cells.isEmpty() ? QRect() : cells & bounds(),
                [&](QPoint at) { write(at, m_cells[std::size_t(kind)]); });
}

void SideSite::put(QPoint cell, Cell ofPrefab)
{
    const Legend& legend = m_generation.legend();
    const auto isOf = [&](Terrain::Role role) {
        const Terrain* terrain = legend.terrainWith(role);
        return terrain && terrain->id == ofPrefab.ground;
    };
    Cell ground{ofPrefab.ground};
    if (isOf(Terrain::Role::Wall))
        ground = m_cells[std::size_t(SideKind::Solid)];
    else if (isOf(Terrain::Role::Floor))
        ground = m_cells[std::size_t(SideKind::Air)];
    write(cell, ofPrefab.feature == 0 ? ground : legend.placed(ofPrefab.feature, ground));
}

void SideSite::hold(const QRect& cells)
{
    forEachCell(cells & bounds(), [this](QPoint cell) { m_held[cell] = 1; });
}

void SideSite::addObstacle(const MapObject& object)
{
    const EntityType* type =
        object.isEntity() ? m_generation.legend().entityType(object.type) : nullptr;
    if (!type || !type->isProp || !type->blocks)
        return;
    const QRect cells = m_generation.legend().withTypeSize(object).cells() & bounds();
    forEachCell(cells, [this](QPoint cell) { m_kinds[cell] = SideKind::Solid; });
    hold(cells);
}

void SideSite::write(QPoint at, Cell cell)
{
    if (isFree(at)) {
        m_generation.cells()[at] = cell;
        m_kinds[at] = m_kindOf[cell.top()];
    }
}

} // namespace mapwright
