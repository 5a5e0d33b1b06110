#include "core/analysis/world_check.h"

#include "core/analysis/findings.h"
#include "core/analysis/level_areas.h"
#include "core/analysis/link_problems.h"
#include "core/analysis/routes.h"
#include "core/base/tr.h"
#include "core/model/world_links.h"

namespace mapwright {

/// What is known of a level without looking at the others.
struct PreparedLevel {
    Level level;
    Gateways gateways;
    LevelAreas areas;
    /// True if an object refers into another level, so a change there may make it a link.
    bool refersOutside = false;
};

namespace {

bool isEntered(const Reachability::States& states)
{
    return std::ranges::any_of(states, [](quint8 reach) { return reach != GameGraph::Unreached; });
}

bool refersOutside(const Level& level)
{
    bool isFound = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject& object : objects ? objects->paint : QList<MapObject>())
            forEachProperty(object.properties,
                            [&](const Property& property) { isFound |= property.level != 0; });
    });
    return isFound;
}

/// Returns why the player does not get into a level that only locks keep shut. It names the items
/// that open the way, and that the player never finds.
QString whyLockedOut(const Legend& legend, const Reachability& reach)
{
    const QSet<QString> found = reach.itemsFound();
    QStringList missing;
    for (const ItemLogic::Item& item : reach.proof().graph.logic->items()) {
        const auto isOther = [&](const QString& need) { return need != item.name; };
        if (!found.contains(item.name) && !isEntered(reach.explore(isOther, isOther)))
            missing.append(legend.itemName(ItemLogic::plainName(item.name)));
    }
    if (missing.isEmpty())
        return Tr::tr("The player never has the items or moves to get into this level.");
    return Tr::tr("The way into this level needs what the player never finds: %1")
        .arg(missing.join(", "));
}

QString whyCutOff(const NavGrid& grid)
{
    if (grid.isSideView() && !grid.openEdges().isEmpty())
        return Tr::tr("The player never gets into this level: the edges that it shares with others "
                      "are closed or out of reach.");
    return Tr::tr("No link and no open edge leads from the world's start into this level.");
}

/// Returns a place from which to test that a world with no start is connected.
std::optional<Spot> anySpotIn(const AreaGraphs& levels)
{
    for (int part = 0; part < std::ssize(levels); ++part) {
        const Regions& zones = levels[part]->zones();
        if (zones.count() > 0)
            return Spot{part, zones.all()[zones.largest()].anchor};
    }
    return std::nullopt;
}

} // namespace

struct WorldChecker::State {
    Project project;
    std::vector<std::shared_ptr<const PreparedLevel>> prepared;
    AreaGraphs areas;
    QMap<int, QList<WorldLink>> objectLinks;
    std::shared_ptr<const NavWorld> world;
    /// Shared with the last state while they are equal.
    std::shared_ptr<const std::vector<std::vector<WayOut>>> waysOut;
    /// The id of the level that replaced the project's, or 0.
    int editedLevel = 0;
    /// Null if there is no start.
    std::shared_ptr<const Proof> proof;
    WorldReport report;
};

/// One check, which makes a new State from the last.
class WorldChecker::Pass {
public:
    Pass(const State* last, const Project& project, const Level* edited, const StopToken& stop)
        : m_last(last && last->project.legend == project.legend &&
                         last->project.tilesets == project.tilesets
                     ? last
                     : nullptr),
          m_project(project), m_stop(stop), m_next{project}
    {
        m_next.editedLevel = edited ? edited->id : 0;
        for (const Level& level : project.levels) {
            if (project.world.contains(level.id))
                m_levels.push_back(edited && edited->id == level.id ? edited : &level);
        }
    }

    State run()
    {
        if (m_levels.empty())
            return m_next;
        findKnownLevels();
        join();
        prepare();
        findWays();
        prove();
        report();
        return std::move(m_next);
    }

private:
    int partCount() const { return int(m_levels.size()); }

    void findKnownLevels()
    {
        m_isLaidOutAlike = m_last && m_last->prepared.size() == m_levels.size() &&
                           m_last->project.world == m_project.world;
        // During a stroke the project stays the same, so only the edited level needs comparing.
        const bool isSameProject =
            m_isLaidOutAlike && m_last->project.levels.constData() == m_project.levels.constData();
        for (int part = 0; part < partCount(); ++part) {
            const Level& level = *m_levels[part];
            if (isSameProject && level.id != m_next.editedLevel &&
                level.id != m_last->editedLevel) {
                m_next.prepared.push_back(m_last->prepared[part]);
                continue;
            }
            const int before =
                m_isLaidOutAlike ? part
                                 : (m_last && m_last->world ? m_last->world->partOf(level.id) : -1);
            const std::shared_ptr<const PreparedLevel> known =
                before < 0 ? nullptr : m_last->prepared[before];
            m_isLaidOutAlike = m_isLaidOutAlike && known->level.id == level.id &&
                               known->level.name == level.name && known->level.size == level.size &&
                               known->level.tileSize == level.tileSize &&
                               known->level.rules.movement.view == level.rules.movement.view;
            m_next.prepared.push_back(known && known->level == level ? known : nullptr);
        }
    }

    void join()
    {
        QList<WorldLink> links = m_project.world.links;
        for (int part = 0; part < partCount(); ++part) {
            const Level& level = *m_levels[part];
            if (m_next.prepared[part] && !m_next.prepared[part]->refersOutside &&
                !m_last->objectLinks.contains(level.id))
                continue;
            if (const QList<WorldLink> own = objectLinksOf(m_project, level); !own.isEmpty())
                links += m_next.objectLinks[level.id] = own;
        }
        m_isLaidOutAlike = m_isLaidOutAlike && m_last->objectLinks == m_next.objectLinks;
        m_world.joins = m_isLaidOutAlike
                            ? m_last->world->joins
                            : std::make_shared<const WorldJoins>(WorldJoins::of(m_project, links));
    }

    std::shared_ptr<const PreparedLevel> prepareLevel(const Level& level,
                                                      const Gateways& gateways) const
    {
        const int before = m_last && m_last->world ? m_last->world->partOf(level.id) : -1;
        const LevelAreas::Reading reading{.gateways = gateways,
                                          .isEdited = level.id == m_next.editedLevel,
                                          .earlier = before < 0 ? nullptr
                                                                : &m_last->prepared[before]->areas};
        return std::make_shared<const PreparedLevel>(
            PreparedLevel{level, gateways, LevelAreas::of(m_project, level, reading, m_stop),
                          refersOutside(level)});
    }

    void prepare()
    {
        bool hasSameSites = m_isLaidOutAlike;
        for (int part = 0; part < partCount(); ++part) {
            std::shared_ptr<const PreparedLevel>& prepared = m_next.prepared[part];
            const Gateways& gateways = m_world.joins->parts[part].gateways;
            m_isChanged.push_back(!prepared || !m_isLaidOutAlike);
            if (!prepared || (!m_isLaidOutAlike && prepared->gateways != gateways)) {
                m_stop.check();
                prepared = prepareLevel(*m_levels[part], gateways);
                hasSameSites = hasSameSites &&
                               prepared->areas.grid->sites() == m_last->world->grid(part).sites();
            }
            m_world.grids.push_back(prepared->areas.grid);
            m_next.areas.push_back(prepared->areas.graph);
        }
        m_world.logic = hasSameSites ? m_last->world->logic : NavWorld::logicOf(m_world.grids);
        m_world.chooseEnds(m_project.world);

        const LevelRules& rules = m_levels[m_world.startPart]->rules;
        const bool needsExit = (rules.goal == Goal::Automatic ? rules.conventions.goal
                                                              : rules.goal) != Goal::Connected &&
                               std::ranges::any_of(m_next.prepared, [](const auto& level) {
                                   return level->areas.goal == Goal::Exit;
                               });
        m_next.report.goal = needsExit ? Goal::Exit : Goal::Connected;
        if (!needsExit && !findBy(m_world.grid(m_world.startPart).actors(), &NavGrid::Entity::role,
                                  EntityType::Role::Start))
            m_world.start = anySpotIn(m_next.areas);
        m_next.world = std::make_shared<const NavWorld>(m_world);
    }

    bool leadsIntoChange(int part) const
    {
        const WorldJoins::Part& joined = m_world.joins->parts[part];
        return m_isChanged[part] ||
               std::ranges::any_of(
                   joined.crossings,
                   [this](const auto& crossing) { return m_isChanged[crossing.neighbour]; }) ||
               std::ranges::any_of(joined.destinations, [this](const auto& arrival) {
                   return m_isChanged[arrival.part];
               });
    }

    void findWays()
    {
        using Ways = std::vector<std::vector<WayOut>>;
        m_next.waysOut =
            m_isLaidOutAlike ? m_last->waysOut : std::make_shared<const Ways>(partCount());
        std::shared_ptr<Ways> changed;
        for (int part = 0; part < partCount(); ++part) {
            if (!leadsIntoChange(part))
                continue;
            std::vector<WayOut> ways = findWaysOut(m_world, m_next.areas, part);
            if (ways == (*m_next.waysOut)[part])
                continue;
            if (!changed)
                m_next.waysOut = changed = std::make_shared<Ways>(*m_next.waysOut);
            (*changed)[part] = std::move(ways);
        }
    }

    /// Returns true if the last proof still holds, as it does after most strokes.
    bool playsAlike() const
    {
        if (!m_isLaidOutAlike || !m_last->proof || m_last->world->exitPart != m_world.exitPart ||
            m_last->waysOut != m_next.waysOut)
            return false;
        const auto startOf = [](const State& state) {
            const Spot start = state.world->start.value();
            return std::tuple(start.part, state.areas[start.part]->areaAt(start.at),
                              state.world->grid(start.part).landOn(start.at));
        };
        for (int part = 0; part < partCount(); ++part) {
            if (m_isChanged[part] && !m_next.areas[part]->playsLike(*m_last->areas[part]))
                return false;
        }
        return startOf(*m_last) == startOf(m_next);
    }

    void prove()
    {
        if (m_world.start) {
            m_next.proof =
                playsAlike() ? m_last->proof
                             : std::make_shared<const Proof>(mapwright::prove(
                                   GameGraph::of(m_world, m_next.areas, *m_next.waysOut), m_stop));
        }
        m_next.report.reachesExit = m_next.proof && m_next.proof->reachesExit;
        m_next.report.startLevel = m_levels[m_world.startPart]->id;
        m_next.report.exitLevel = m_levels[m_world.exitPart]->id;
    }

    LevelRole roleOf(int part, const Reachability* reach) const
    {
        LevelRole role{part == m_world.startPart, part == m_world.exitPart,
                       findBrokenLinks(m_project, *m_levels[part], m_world, part)};
        if (role.hasStart && m_next.proof && !m_next.proof->isComplete)
            role.problems.append(notProven());
        if (reach && m_world.grid(part).isSideView())
            role.problems += findBorrowedFloor(m_world, part, *reach);
        if (!reach || !m_next.proof->graph.isComplete || isEntered(reach->reached()))
            return role;
        role.problems.append({.kind = ProblemKind::UnreachableLevel,
                              .message = isEntered(reach->unlocked())
                                             ? whyLockedOut(m_project.legend, *reach)
                                             : whyCutOff(m_world.grid(part)),
                              .preventsGoal = role.hasExit && m_next.report.goal == Goal::Exit});
        return role;
    }

    /// Returns true if the level's last report still holds.
    bool isReportKept(int part) const
    {
        const WorldReport& report = m_next.report;
        if (m_isChanged[part] ||
            ((!m_world.joins->parts[part].destinations.isEmpty() ||
              m_world.grid(part).isSideView()) &&
             leadsIntoChange(part)) ||
            std::tie(report.goal, report.startLevel, report.exitLevel, report.reachesExit) !=
                std::tie(m_last->report.goal, m_last->report.startLevel, m_last->report.exitLevel,
                         m_last->report.reachesExit))
            return false;
        if (m_next.proof == m_last->proof)
            return m_next.proof != nullptr || !leadsIntoChange(part);
        // What a level without items and without problems reports depends only on what is reached
        // in it.
        const Report& before = *m_last->report.levels[m_levels[part]->id];
        if (!m_next.proof || !m_next.proof->isComplete || !m_next.proof->fatalEdges.isEmpty() ||
            !before.reachability || !before.reachability->traps().isEmpty() || !before.isOk() ||
            !m_world.grid(part).sites().isEmpty() || leadsIntoChange(part))
            return false;
        const Reachability now(m_next.areas[part], m_next.proof, part);
        return now.reached() == before.reachability->reached() &&
               now.unlocked() == before.reachability->unlocked();
    }

    std::shared_ptr<const Report> reportOn(int part) const
    {
        const PreparedLevel& prepared = *m_next.prepared[part];
        Report report{
            .goal = m_next.report.goal, .origin = prepared.level.tiled.origin, .isInWorld = true};
        if (std::optional<Problem> obstacle = reasonNotCheckable(prepared.level)) {
            obstacle->preventsGoal = true;
            report.problems = {*obstacle};
            return std::make_shared<const Report>(std::move(report));
        }

        report.reachesExit = m_next.report.reachesExit;

        report.navWorld = m_next.world;
        if (m_next.proof)
            report.reachability =
                std::make_shared<const Reachability>(prepared.areas.graph, m_next.proof, part);
        const LevelRole role = roleOf(part, report.reachability.get());
        if (findBy(role.problems, &Problem::kind, ProblemKind::UnreachableLevel))
            report.reachability.reset();
        addFindings(report, prepared.areas, m_project.legend, prepared.level, role, m_stop);
        return std::make_shared<const Report>(std::move(report));
    }

    void report()
    {
        if (m_isLaidOutAlike)
            m_next.report.levels = m_last->report.levels;
        for (int part = 0; part < partCount(); ++part) {
            if (!isReportKept(part))
                m_next.report.levels.insert(m_levels[part]->id, reportOn(part));
        }
    }

    const State* m_last;
    const Project& m_project;
    const StopToken& m_stop;
    State m_next;
    std::vector<const Level*> m_levels;
    NavWorld m_world;
    /// True if the last state has the same levels, joined in the same way.
    bool m_isLaidOutAlike = false;
    /// For each part. All true unless m_isLaidOutAlike.
    std::vector<bool> m_isChanged;
};

WorldReport WorldChecker::check(const Project& project, const Level* edited, const StopToken& stop)
{
    m_state = std::make_shared<const State>(Pass(m_state.get(), project, edited, stop).run());
    return m_state->report;
}

void WorldChecker::addRoutes(WorldReport& report, const StopToken& stop) const
{
    report.isRouted = true;
    if (!m_state || !m_state->proof)
        return;
    const State& state = *m_state;
    GameRoutes routes;
    if (report.reachesExit) {
        StepCosts costs;
        for (const std::shared_ptr<const PreparedLevel>& prepared : state.prepared)
            costs.push_back(stepCosts(state.project.legend, prepared->level));
        // The proof and the ways out may be those of an earlier state, whose edges lie elsewhere.
        routes = findRoutes(
            *state.world, costs, !state.proof->fatalEdges.isEmpty(),
            [&] {
                std::vector<std::vector<WayOut>> waysOut(state.areas.size());
                for (int part = 0; part < std::ssize(waysOut); ++part)
                    waysOut[part] = findWaysOut(*state.world, state.areas, part);
                return GameGraph::of(*state.world, state.areas, waysOut);
            },
            stop);
    }
    report.route = routes.toExit;
    report.pathLength = routes.pathLength;
    for (auto level = report.levels.begin(); level != report.levels.end(); ++level) {
        Report routed = **level;
        routed.navWorld = routed.navGrid ? state.world : nullptr;
        showRoutes(routed, routes, level.key());
        *level = std::make_shared<const Report>(std::move(routed));
    }
}

bool WorldReport::has(ProblemKind kind) const
{
    return std::ranges::any_of(
        levels, [kind](const std::shared_ptr<const Report>& level) { return level->has(kind); });
}

qsizetype WorldReport::errorCount() const
{
    qsizetype count = 0;
    for (const std::shared_ptr<const Report>& level : levels)
        count += level->errorCount();
    return count;
}

qsizetype WorldReport::causeCount() const
{
    qsizetype count = 0;
    for (const std::shared_ptr<const Report>& level : levels)
        count += level->causeCount();
    return count;
}

Goal exportedGoalOf(const Project& project, const Level& level)
{
    const Goal own = goalOf(project, level);
    if (own == Goal::Exit || !project.world.contains(level.id) ||
        level.rules.goal != Goal::Automatic || level.rules.conventions.goal != Goal::Automatic)
        return own;
    const auto needsExit = [&](const Level& other) {
        return project.world.contains(other.id) && goalOf(project, other) == Goal::Exit;
    };
    return std::ranges::any_of(project.levels, needsExit) ? Goal::Exit : own;
}

WorldReport checkWorld(const Project& project, const StopToken& stop)
{
    WorldChecker checker;
    WorldReport report = checker.check(project, nullptr, stop);
    checker.addRoutes(report, stop);
    return report;
}

std::function<Report(const Level&)> levelCheckerIn(const Project& project, const StopToken& stop)
{
    return [project, stop, checker = WorldChecker()](const Level& level) mutable {
        if (!project.world.contains(level.id) || !std::as_const(project).level(level.id))
            return findProblems(project, level, stop);
        return *checker.check(project, &level, stop).levels.value(level.id);
    };
}

} // namespace mapwright
