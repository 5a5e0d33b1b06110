#include "core/formats/godot/level_game.h"

#include "core/base/tr.h"
#include "core/grid/steps.h"
#include "core/model/projection.h"
#include "core/movement/placement.h"
#include "core/movement/wiring.h"

namespace mapwright::godot {

QPointF centreOf(const Level& level, const QRect& cells)
{
    const Projection projection(level);
    return (projection.cellBox(cells.topLeft()).center() +
            projection.cellBox(cells.bottomRight()).center()) /
               2 +
           gridOffsetOf(level);
}

LevelGame::LevelGame(const Project& project, const Level& level, QStringList& warnings)
    : m_world(project.world.contains(level.id)
                  ? NavWorld::of(project)
                  : NavWorld::of(std::make_shared<const NavGrid>(project, level))),
      m_part(m_world.partOf(level.id))
{
    for (const NavGrid::Entity& entity : grid().entities())
        m_entities.insert(entity.ref, &entity);
    ItemLogic::LevelSites sites;
    for (const std::shared_ptr<const NavGrid>& each : m_world.grids)
        sites.emplace_back(each->levelId(), each->sites());
    m_siteRules = wiredRules(sites).mid(m_world.logic->firstSiteOf(m_part), grid().sites().size());

    addTeleporters(warnings);
    for (const WorldJoins::Crossing& crossing : m_world.joins->parts[m_part].crossings)
        addEdge(project, crossing);
}

ItemRules LevelGame::rulesOf(const NavGrid::Entity& entity) const
{
    ItemRules rules = m_siteRules.value(entity.site, entity.items);
    for (QStringList* names : {&rules.gives, &rules.needs, &rules.usesUp, &rules.toggles})
        names->replaceInStrings("\n", "/");
    return rules;
}

void LevelGame::addTeleporters(QStringList& warnings)
{
    bool isAnyBroken = !m_world.joins->parts[m_part].looseEnds.isEmpty();
    for (int index = 0; const NavGrid::Teleporter& teleporter : grid().teleporters()) {
        if (const std::optional<Spot> landing = m_world.landingOf(m_part, index++)) {
            const NavGrid& there = m_world.grid(landing->part);
            m_links.append(Link{teleporter.cells, there.levelId(), there.bodyAt(landing->at)});
        } else {
            isAnyBroken = isAnyBroken || teleporter.departure >= 0;
        }
    }
    if (isAnyBroken)
        warnings << Tr::tr("a link is left out, because its other end is missing or has no room "
                           "for the character");
}

void LevelGame::addEdge(const Project& project, const WorldJoins::Crossing& crossing)
{
    const NavGrid& there = m_world.grid(crossing.neighbour);
    const qsizetype first = m_links.size();
    forEachCell(crossing.cells, [&](QPoint cell) {
        const QPoint from = grid().positionAtEdge(cell, crossing.side);
        const std::optional<NavWorld::EdgeStep> step =
            grid().has(from, NavGrid::Fits) ? m_world.crossEdge({m_part, from}, crossing.side)
                                            : std::nullopt;
        if (!step)
            return;
        const QRect beyond = grid().bodyAt(from + sideSteps[crossing.side]);
        Link link{QRegion(beyond) - grid().traits().bounds(), there.levelId(),
                  there.bodyAt(step->to.at), crossing.side};
        if (!crossing.arrival)
            link.shift = centreOf(*project.level(link.level), link.landing) -
                         centreOf(*project.level(grid().levelId()), beyond);
        if (m_links.size() > first && m_links.last().shift == link.shift)
            m_links.last().cells += link.cells;
        else
            m_links.append(link);
    });
}

} // namespace mapwright::godot
