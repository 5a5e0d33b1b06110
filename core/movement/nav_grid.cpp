#include "core/movement/nav_grid.h"

#include "core/movement/floor_traits.h"
#include "core/movement/level_survey.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

bool goesAgainst(quint8 arrows, QPoint direction)
{
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        if ((arrows >> side & 1) != 0 && QPoint::dotProduct(sideSteps[side], direction) < 0)
            return true;
    }
    return false;
}

} // namespace

NavGrid::NavGrid(const Definitions& definitions, const Level& level,
                 const std::optional<Gateways>& gateways,
                 std::shared_ptr<const MovementModel> model)
    : m_levelId(level.id), m_movement(level.rules.movement),
      m_model(model ? std::move(model) : MovementModel::of(m_movement)), m_body(m_model->body())
{
    Raster<SideKind> sideCells;
    if (m_movement.isSideView())
        sideCells = readSideView(definitions, level, gateways.value_or(Gateways()));
    else
        readTopDown(definitions, level);
    addContent(definitions, level, gateways, sideCells);
}

NavGrid::NavGrid(std::shared_ptr<const LevelSurvey> survey, const std::optional<Gateways>& gateways)
    : m_levelId(survey->level().id), m_movement(survey->level().rules.movement),
      m_model(MovementModel::of(m_movement)), m_body(m_model->body()), m_traits(survey->traits()),
      m_mayHaveVoid(survey->mayHaveVoid()), m_survey(std::move(survey)),
      m_allEntities(std::make_shared<AllEntities>())
{
    addContent(m_survey->definitions(), m_survey->level(), gateways, {});
}

void NavGrid::addContent(const Definitions& definitions, const Level& level,
                         const std::optional<Gateways>& gateways, const Raster<SideKind>& sideCells)
{
    const Gateways ways = gateways.value_or(Gateways());
    const Legend& legend = definitions.legend;
    const Rings rings = addEntities(definitions, level, gateways.has_value());
    m_terrainNeeds = TerrainNeeds(definitions, level, m_body, m_sites);
    if (m_side) {
        addSideSites(sideCells);
        addGateTops();
    }
    addTriggers(legend);
    addTeleporters(rings, findDepartures(legend, level, ways.departures));
    addTerrainRims();
    for (const LinkEnd& end : ways.arrivals)
        m_arrivals.append(arrivalAt(legend, level, end));
    if (const Entity* start = findBy(m_entities, &Entity::role, EntityType::Role::Start))
        m_start = dropOn(start->cell, start->cells);
    for (const std::optional<QPoint>& landing : m_arrivals + QList{m_start}) {
        if (landing && (m_terrainNeeds.kindAt(*landing) != 0 ||
                        (m_side && !sideTerrain().isFoothold(*landing))))
            addTrigger(*landing).isLanding = true;
    }
    addExits(gateways || !m_triggers.isEmpty() || m_side || !m_model->isReversible());
    if (m_side)
        markSideTerrain();
}

void NavGrid::readTopDown(const Definitions& definitions, const Level& level)
{
    Raster<quint8> traits = surfaceOf(definitions, level, floorCodesFor(*m_model));
    m_mayHaveVoid = completeTraits(traits, *m_model);
    m_traits = Grid<quint8>(level.size);
    m_traits.write(traits);
}

void NavGrid::assumeStart(QPoint position)
{
    const auto makePlain = [this](QPoint at) {
        if (has(at, Fits))
            m_traits.set(at, (m_traits.at(at) & ~(Gate | Goal)) | Plain);
    };
    std::ranges::for_each(positionsWithTriggers(), makePlain);
    for (const Entity& exit : entitiesWith(EntityType::Role::Exit))
        forEachCell(positionsOver(exit.cells), makePlain);
    m_triggers.clear();
    m_terrainNeeds = {};
    m_start = position;
    m_isStartAssumed = true;
}

const NavGrid::Entity* NavGrid::entityOfSite(int site) const
{
    return site < m_siteEntities.size() ? &m_entities[m_siteEntities[site]] : nullptr;
}

bool NavGrid::hasLocks() const
{
    return std::ranges::any_of(m_sites, [](const ItemSite& site) { return site.rules.canBlock(); });
}

QList<NavGrid::Entity> NavGrid::entitiesWith(EntityType::Role role) const
{
    QList<Entity> found;
    std::ranges::copy_if(m_entities, std::back_inserter(found),
                         [&](const Entity& entity) { return entity.role == role; });
    return found;
}

const NavGrid::Triggers& NavGrid::triggersAt(QPoint position) const
{
    static const Triggers none;
    const auto found = has(position, Plain) ? m_triggers.end() : m_triggers.find(position);
    return found == m_triggers.end() ? none : *found;
}

QRect NavGrid::positionsOver(QPoint cell) const
{
    return m_body.positionsOver({cell, cell});
}

QRegion NavGrid::positionsOver(const QRegion& cells) const
{
    if (m_body.width == 1 && m_body.height == 1)
        return cells;
    QRegion positions;
    for (const QRect& rect : cells)
        positions += m_body.positionsOver(rect);
    return positions;
}

std::optional<QPoint> NavGrid::dropOn(QPoint first, const QRegion& cells) const
{
    std::optional<QPoint> position = dropOn(first);
    forEachCell(cells, [&](QPoint cell) { position = position ? position : dropOn(cell); });
    return position;
}

std::optional<QPoint> NavGrid::dropOn(QPoint cell) const
{
    const auto offCentre = [&](QPoint at) {
        const QPoint offset = 2 * (at - cell) + QPoint(m_body.width - 1, m_body.height - 1);
        return std::pair(m_side && !sideTerrain().isFoothold(at), offset.manhattanLength());
    };
    std::optional<QPoint> best;
    forEachCell(positionsOver(cell), [&](QPoint at) {
        if (has(at, Fits) && (!best || offCentre(at) < offCentre(*best)))
            best = at;
    });
    return best;
}

Regions NavGrid::regionsBetween(const QList<Entity>& gates) const
{
    Raster<quint8> cells = readTraits();
    for (const Entity& gate : gates)
        forEachCell(gate.cells & cells.bounds(), [&](QPoint cell) { cells[cell] = 0; });
    return Regions(cells, connectivity(), Floor);
}

QPoint NavGrid::positionAtEdge(QPoint along, int side) const
{
    const QPoint outward = sideSteps[side];
    // In side view the feet are beside the cell, so that characters of any height keep to one
    // floor.
    const bool isAtFeet = outward.y() > 0 || (m_side && outward.y() == 0);
    return along - QPoint(outward.x() > 0 ? m_body.width - 1 : 0, isAtFeet ? m_body.height - 1 : 0);
}

bool NavGrid::mayLeave(QPoint from, QPoint direction) const
{
    return !goesAgainst(triggersAt(from).arrows, direction);
}

std::optional<NavGrid::Move> NavGrid::moveBetween(const Triggers& here, QPoint to,
                                                  QPoint direction) const
{
    const Triggers& there = triggersAt(to);
    if (goesAgainst(here.arrows | there.arrows, direction))
        return std::nullopt;
    Move move;
    const auto teleporter = std::ranges::find_if(
        there.teleporters, [&](int index) { return !here.teleporters.contains(index); });
    if (teleporter != there.teleporters.end())
        move.teleporter = *teleporter;
    for (const int site : there.sites) {
        if (move.teleporter < 0 || m_sites[site].rules.canBlock())
            move.touches.push_back({site, here.sites.contains(site) ? Touch::Stay : Touch::Enter});
    }
    return move;
}

std::optional<NavGrid::Move> NavGrid::enter(QPoint from, QPoint to) const
{
    const Triggers& here = triggersAt(from);
    const QPoint direction = to - from;
    std::optional<Move> move =
        has(to, Plain) && !has(from, Gate) ? Move() : moveBetween(here, to, direction);
    if (!move || m_terrainNeeds.isEmpty())
        return move;

    // A character that has stepped onto a terrain, and has met nothing else, has what it needs.
    const bool isProven = here.sites.isEmpty() && !here.isLanding && move->touches.empty() &&
                          !triggersAt(to).isLanding;
    QList<QPoint> crossed{to};
    if (direction.x() != 0 && direction.y() != 0 && !m_movement.cutsCorners)
        crossed += {{from.x(), to.y()}, {to.x(), from.y()}};
    for (const QPoint at : std::as_const(crossed)) {
        for (const int site : m_terrainNeeds.sitesAt(at)) {
            if ((!isProven || !m_terrainNeeds.sitesAt(from).contains(site)) &&
                std::ranges::count(move->touches, Touch{site}) == 0)
                move->touches.push_back({site});
        }
    }
    return move;
}

std::optional<NavGrid::Move> NavGrid::enterFromOutside(QPoint to, QPoint direction) const
{
    std::optional<Move> move = moveBetween({}, to, direction);
    for (const int site : move ? m_terrainNeeds.sitesAt(to) : QList<int>())
        move->touches.push_back({site});
    return move;
}

Touches NavGrid::landOn(QPoint position) const
{
    Touches touches;
    for (const int site : triggersAt(position).sites) {
        if (const ItemRules& rules = m_sites[site].rules;
            !rules.canBlock() && !rules.gives.isEmpty())
            touches.push_back({site, Touch::Land});
    }
    return touches;
}

} // namespace mapwright
