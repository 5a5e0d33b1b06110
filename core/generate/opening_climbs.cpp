#include "core/generate/opening_climbs.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/movement/side_cells.h"
#include "core/repair/climb_search.h"

namespace mapwright {

namespace {

Raster<SideKind> kindsWithGatesShut(const Legend& legend, const FloorPlan& plan)
{
    std::array<SideKind, 256> kindOf{};
    for (const Terrain& terrain : legend.terrains)
        kindOf[terrain.id] = passableKindOf(terrain);
    Raster<SideKind> kinds(plan.bounds());
    forEachCell(plan.bounds(), [&](QPoint cell) { kinds[cell] = kindOf[plan.cellAt(cell).top()]; });
    const QSet<QString> obstacles = legend.propKeys(true);
    for (const MapObject& entity : plan.entities()) {
        if (obstacles.contains(entity.type) || isGate(legend, entity))
            forEachCell(entity.cells() & plan.bounds(),
                        [&](QPoint cell) { kinds[cell] = SideKind::Solid; });
    }
    return kinds;
}

class OpeningClimbs {
public:
    OpeningClimbs(const Legend& legend, const Movement& movement, const FloorPlan& plan,
                  MapContent& base)
        : m_legend(legend), m_plan(plan), m_base(base),
          m_table(kindsWithGatesShut(legend, plan),
                  SideTerrain(kindsWithGatesShut(legend, plan), movement), movement,
                  {quint8(~JumpArcs(movement).movesWithItems())}),
          m_search(m_table,
                   [this](QPoint cell, ClimbSearch::Piece piece) { return priceOf(cell, piece); },
                   {})
    {
    }

    void run(QPoint position, std::optional<QPoint> other)
    {
        const QPoint end = feetIn(position);
        giveFoothold(end);
        const std::optional<QPoint> hub = hubFor(end, other);
        if (!hub || !terrain().isFoothold(end))
            return;
        const auto build = [this](const ClimbSearch::Climb& climb) {
            for (const Perch perch : climb.perches)
                put(perch);
        };
        m_search.addSource(*hub);
        m_search.leadTo({QRect(end, end)}, build);

        // The passage may be a pit itself, or lead to some.
        m_search.leadOut(
            ClimbSearch::footholdsFrom(m_table, {end}, {}), [&](QPoint at) { return at == *hub; },
            build);
    }

private:
    const SideTerrain& terrain() const { return m_table.terrain(); }

    /// Returns the position of a character on the bottom of the plan's square body.
    QPoint feetIn(QPoint position) const
    {
        const QRect square = m_plan.body().at(position);
        const Body body = terrain().body();
        const bool isAtRight = square.right() == m_plan.bounds().right();
        return {isAtRight ? square.right() - body.width + 1 : square.left(),
                square.top() == 0 ? 0 : square.bottom() - body.height + 1};
    }

    const Terrain* terrainOf(Perch piece) const
    {
        return m_legend.terrainWith(piece.kind == Perch::Ladder ? SideKind::Ladder
                                                                : SideKind::Platform);
    }

    bool mayBuild(Perch piece) const
    {
        return piece.kind != Perch::Position && terrainOf(piece) &&
               m_plan.has(piece.at, FloorPlan::Free) && m_table.cells()[piece.at] == SideKind::Air;
    }

    int priceOf(QPoint cell, ClimbSearch::Piece piece) const
    {
        using enum ClimbSearch::Piece;
        if (!mayBuild({piece == Platform ? Perch::Platform : Perch::Ladder, cell}))
            return 0;
        return ClimbSearch::cellPrice / (piece == LadderRung ? 8 : 1);
    }

    bool put(Perch piece)
    {
        if (!mayBuild(piece))
            return false;
        m_table.build(piece);
        m_base.cells.set(piece.at, m_legend.placed(terrainOf(piece)->id, m_plan.cellAt(piece.at)));
        return true;
    }

    /// At the top and the bottom edge the character changes levels on a ladder.
    void giveFoothold(QPoint end)
    {
        const QRect body = terrain().body().at(end);
        const bool isAtSide = body.left() == 0 || body.right() == m_plan.bounds().right();
        if (!isAtSide && (body.top() == 0 || body.bottom() == m_plan.bounds().bottom()))
            forEachCell(QRect(body.topLeft(), body.bottomLeft()), [this](QPoint cell) {
                put({Perch::Ladder, cell});
            });
        else if (!terrain().isFoothold(end))
            put({Perch::Platform, body.bottomLeft() + QPoint(0, 1)});
    }

    std::optional<QPoint> hubFor(QPoint end, std::optional<QPoint> other) const
    {
        Raster<quint8> fits(terrain().bounds());
        forEachCell(fits.bounds(), [&](QPoint at) { fits[at] = quint8(terrain().fits(at)); });
        const Regions spaces(fits);
        QList<QPoint> candidates;
        for (const MapObject& entity : m_plan.entities()) {
            const QPoint at = entity.cells().bottomLeft() - QPoint(0, terrain().body().height - 1);
            if (needsReaching(m_legend, entity))
                candidates.insert(
                    m_legend.roleOf(entity.type) == EntityType::Role::Start ? 0 : candidates.size(),
                    at);
        }
        if (other)
            candidates.append(feetIn(*other));
        const auto found = std::ranges::find_if(std::as_const(candidates), [&](QPoint at) {
            return at != end && terrain().isFoothold(at) && spaces.at(at) == spaces.at(end);
        });
        return found == candidates.cend() ? std::nullopt : std::optional(*found);
    }

    const Legend& m_legend;
    const FloorPlan& m_plan;
    MapContent& m_base;
    LeapTable m_table;
    ClimbSearch m_search;
};

} // namespace

MapContent withClimbsTo(const Legend& legend, const Movement& movement, const FloorPlan& plan,
                        MapContent base, QPoint position, std::optional<QPoint> other)
{
    OpeningClimbs(legend, movement, plan, base).run(position, other);
    return base;
}

} // namespace mapwright
