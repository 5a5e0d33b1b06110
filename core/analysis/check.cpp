#include "core/analysis/check.h"

#include "core/analysis/findings.h"
#include "core/analysis/level_areas.h"
#include "core/analysis/routes.h"
#include "core/base/tr.h"
#include "core/model/terrain_support.h"
#include "core/movement/export_marks.h"
#include "core/movement/named_kinds.h"

namespace mapwright {

namespace {

/// Returns, for each region, whether an exit leads into it. Under the goal Connected, the level is
/// taken to be one of many, whose exits are also its ways in.
std::vector<bool> regionsWithWayIn(const NavGrid& navGrid, const Regions& regions, Goal goal)
{
    std::vector<bool> hasWayIn(regions.count());
    for (const NavGrid::Entity& exit : goal == Goal::Connected
                                           ? navGrid.entitiesWith(EntityType::Role::Exit)
                                           : QList<NavGrid::Entity>()) {
        forEachCell(exit.cells, [&](QPoint cell) {
            if (const int region = regions.at(cell); region >= 0)
                hasWayIn[region] = true;
        });
    }
    return hasWayIn;
}

int mainRegionOf(const Report& report, const LevelRole& role, std::vector<bool> hasWayIn)
{
    const NavGrid& navGrid = *report.navGrid;
    const Regions& regions = report.regions;
    const QList<NavGrid::Entity> starts = navGrid.entitiesWith(EntityType::Role::Start);
    if (navGrid.start() && role.hasStart)
        return regions.at(*navGrid.start());
    if (const int region = starts.isEmpty() ? -1 : regions.at(starts.first().cell);
        region >= 0 && role.hasStart)
        return region;
    if (report.reachability)
        hasWayIn = report.reachability->areasEntered(regions);
    int best = regions.largest();
    const auto rank = [&](int number) {
        return std::pair(bool(hasWayIn[number]), regions.all()[number].cellCount);
    };
    for (int number = 0; number < regions.count(); ++number)
        best = rank(number) > rank(best) ? number : best;
    return best;
}

void findMissingParts(Findings& findings)
{
    const auto fail = [&](ProblemKind kind, const QString& message) {
        findings.add({.kind = kind, .message = message, .preventsGoal = true});
    };
    if (findings.report.walkableCells == 0)
        fail(ProblemKind::NoFloor, Tr::tr("No cell can be walked on."));
    for (const Problem& problem : findings.role.problems)
        findings.add(problem);
    if (findings.report.goal != Goal::Exit) {
        const NavGrid& navGrid = findings.navGrid();
        if (navGrid.isSideView() && !findings.report.isInWorld && !findings.report.reachability &&
            !navGrid.entities().isEmpty() &&
            navGrid.entitiesWith(EntityType::Role::Start).isEmpty())
            fail(ProblemKind::NoStart,
                 Tr::tr("The level has no start, so its jumps cannot be checked. Place a start."));
        return;
    }
    const bool isInWorld = findings.report.isInWorld;
    if (findings.role.hasStart &&
        findings.navGrid().entitiesWith(EntityType::Role::Start).isEmpty())
        fail(ProblemKind::NoStart,
             isInWorld ? Tr::tr("The world has no start.") : Tr::tr("The level has no start."));
    if (findings.role.hasExit && findings.navGrid().entitiesWith(EntityType::Role::Exit).isEmpty())
        fail(ProblemKind::NoExit,
             isInWorld ? Tr::tr("The world has no exit.") : Tr::tr("The level has no exit."));
}

void findWarnings(Findings& findings)
{
    const auto warn = [&](ProblemKind kind, const QString& message, std::optional<QPoint> cell) {
        findings.add({kind, message, cell});
    };
    const NavGrid& navGrid = findings.navGrid();
    const QList<NavGrid::Entity> starts = navGrid.entitiesWith(EntityType::Role::Start);
    for (const NavGrid::Entity& extra : starts.mid(findings.role.hasStart ? 1 : starts.size()))
        warn(ProblemKind::ExtraStart,
             Tr::tr("This is a second start; only the first one is checked."), extra.cell);
    // One map of an exported world still says where its links lead.
    const auto isLinked = [&](const NavGrid::Entity& entity) {
        const MapObject* object = entity.ref.id == 0 || findings.report.isInWorld
                                      ? nullptr
                                      : findObject(findings.level, entity.ref);
        return entity.isLinked ||
               (object && findBy(object->properties, &Property::name, export_marks::linkMap));
    };
    const auto isLinkedAt = [&](QPoint cell) {
        return std::ranges::any_of(navGrid.actors(), [&](const NavGrid::Entity& entity) {
            return entity.cell == cell && isLinked(entity);
        });
    };
    for (const NavGrid::Entity& stairs : navGrid.entitiesWith(EntityType::Role::Stairs)) {
        if (!isLinked(stairs))
            warn(ProblemKind::UnlinkedTeleporter,
                 Tr::tr("These stairs are not linked to anything."), stairs.cell);
    }
    for (const NavGrid::Teleporter& teleporter : navGrid.teleporters()) {
        if (teleporter.target < 0 && teleporter.departure < 0 && !isLinkedAt(teleporter.cell))
            warn(ProblemKind::UnlinkedTeleporter,
                 Tr::tr("This teleporter has no partner to lead to."), teleporter.cell);
    }

    for (const Notice& notice : findings.level.generation.notices)
        warn(ProblemKind::GeneratorWarning, notice.message, notice.cell);
}

std::optional<Report> reportIfNotCheckable(const Definitions& definitions, const Level& level)
{
    std::optional<Problem> obstacle = reasonNotCheckable(level);
    if (!obstacle)
        return std::nullopt;
    obstacle->preventsGoal = true;
    return Report{
        .goal = goalOf(definitions, level), .origin = level.tiled.origin, .problems = {*obstacle}};
}

/// Returns the report on a level by itself.
Report reportOn(const LevelAreas& areas, const Legend& legend, const Level& level,
                const StopToken& stop)
{
    Report report{.goal = areas.goal, .origin = level.tiled.origin};
    NavWorld world = NavWorld::of(areas.grid);
    if (!areas.waysIn.empty())
        world.start = Spot{0, areas.waysIn.front()};
    report.navWorld = std::make_shared<const NavWorld>(world);
    LevelRole role;
    if (areas.graph) {
        std::vector<WayOut> choices;
        choices.reserve(areas.waysIn.size());
        for (const QPoint position : areas.waysIn)
            choices.emplace_back(WayOut{
                {areas.graph->areaAt(areas.waysIn.front()), areas.graph->areaAt(position)}, 0});
        const auto proof = std::make_shared<const Proof>(
            prove(GameGraph::of(world, {areas.graph}, {choices}), stop));
        report.reachability = std::make_shared<const Reachability>(areas.graph, proof, 0);
        report.reachesExit = proof->reachesExit && areas.waysIn.empty();
        if (!proof->isComplete)
            role.problems.append(notProven());
    }
    addFindings(report, areas, legend, level, role, stop);
    return report;
}

} // namespace

int Findings::add(Problem problem, const std::function<int(QPoint)>& areaAt)
{
    const auto covers = [&](const IntendedProblem& mark) {
        if (mark.kind != problem.kind || !level.isActive(mark))
            return false;
        return mark.cell == problem.cell || (areaAt && mark.cell && areaAt(*mark.cell) >= 0 &&
                                             areaAt(*mark.cell) == areaAt(*problem.cell));
    };
    const auto mark = std::ranges::find_if(level.rules.intended, covers);
    if (mark == level.rules.intended.end() || problem.preventsGoal) {
        report.problems.append(std::move(problem));
        return int(report.problems.size()) - 1;
    }
    problem.mark = *mark;
    report.intended.append(std::move(problem));
    return -1;
}

qsizetype Report::causeCount() const
{
    return std::ranges::count_if(problems, [](const Problem& problem) {
        return problem.isError() && !problem.isConsequence;
    });
}

bool Report::has(ProblemKind kind) const
{
    return findBy(problems, &Problem::kind, kind) != nullptr;
}

qsizetype Report::errorCount() const
{
    return std::ranges::count_if(problems, &Problem::isError);
}

Goal goalOf(const Definitions& definitions, const Level& level)
{
    return goalOf(definitions, level, nullptr);
}

std::optional<Problem> reasonNotCheckable(const Level& level)
{
    if (!supportsTerrain(level))
        return Problem{ProblemKind::UnsupportedOrientation, noTerrainReason(level)};
    if (level.hasTerrainLayer() || level.hasBlockingTiles() || namesKinds(level))
        return std::nullopt;
    return Problem{ProblemKind::NeedsBlocking,
                   Tr::tr("The level has no terrain, so it cannot be checked until you choose "
                          "which of its layers or tiles block.")};
}

Report findProblems(const Definitions& definitions, const Level& level, const StopToken& stop)
{
    return findProblems(definitions, level, nullptr, stop);
}

Report findProblems(const Definitions& definitions, const Level& level,
                    std::shared_ptr<const MovementModel> model, const StopToken& stop)
{
    if (std::optional<Report> refusal = reportIfNotCheckable(definitions, level))
        return *refusal;
    return reportOn(LevelAreas::of(definitions, level, {.model = std::move(model)}, stop),
                    definitions.legend, level, stop);
}

Report LevelChecker::findProblems(const Definitions& definitions, const Level& level,
                                  const StopToken& stop)
{
    if (std::optional<Report> refusal = reportIfNotCheckable(definitions, level))
        return *refusal;
    m_areas = std::make_shared<const LevelAreas>(
        LevelAreas::of(definitions, level, {.isEdited = true, .earlier = m_areas.get()}, stop));
    return reportOn(*m_areas, definitions.legend, level, stop);
}

Problem notProven()
{
    return {.kind = ProblemKind::NotProven,
            .message = Tr::tr("The game is not proven to be playable: its moves, keys, doors and "
                              "levers can be combined in too many ways to try them all."),
            .preventsGoal = true};
}

void addFindings(Report& report, const LevelAreas& areas, const Legend& legend, const Level& level,
                 const LevelRole& role, const StopToken& stop)
{
    report.navGrid = areas.grid;
    report.regions = areas.regions;
    report.marksSetAside = std::ranges::count_if(
        level.rules.intended, [&](const IntendedProblem& mark) { return !level.isActive(mark); });
    std::vector<bool> hasWayIn = regionsWithWayIn(*report.navGrid, report.regions, report.goal);
    report.mainRegion = mainRegionOf(report, role, hasWayIn);
    // Nothing is known about the ways into a level that the player does not get to.
    if (report.isInWorld && !report.reachability)
        hasWayIn.assign(hasWayIn.size(), true);
    for (const Regions::Region& region : report.regions.all())
        report.walkableCells += region.cellCount;

    Findings findings{legend, level, stop, report, role, &areas, std::move(hasWayIn)};
    for (const auto find : {findMissingParts, findAreaProblems, findEntityProblems, findWarnings,
                            findIdleItems, findOpeningsToVoid, groupByCause}) {
        stop.check();
        find(findings);
    }
}

void addRoute(Report& report, const Definitions& definitions, const Level& level,
              const StopToken& stop)
{
    report.isRouted = true;
    if (!report.reachesExit)
        return;
    const GameGraph& graph = report.reachability->proof().graph;
    const bool hasSoftLocks = !report.reachability->traps().isEmpty();
    showRoutes(report,
               findRoutes(
                   *report.navWorld, {stepCosts(definitions.legend, level)}, hasSoftLocks,
                   [&] { return graph; }, stop),
               level.id);
}

Report checkLevel(const Definitions& definitions, const Level& level, const StopToken& stop)
{
    Report report = findProblems(definitions, level, stop);
    addRoute(report, definitions, level, stop);
    return report;
}

void addWarning(Report& report, const Level& level, Problem warning)
{

    Findings{Legend(), level, StopToken(), report, LevelRole()}.add(std::move(warning));
}

QList<Problem> withConsequences(const Report& report, const Problem& problem)
{
    const auto cause = std::ranges::find_if(report.problems, [&](const Problem& other) {
        return other.kind == problem.kind && other.cell == problem.cell;
    });
    if (cause == report.problems.end() || cause->isConsequence)
        return {problem};
    return {cause, std::find_if_not(cause + 1, report.problems.end(),
                                    std::mem_fn(&Problem::isConsequence))};
}

void setIntended(Level& level, const Problem& problem, bool isIntended)
{
    const IntendedProblem mark = problem.mark.value_or(
        IntendedProblem{problem.kind, problem.cell, level.recipe.seed, level.layout()});
    level.rules.intended.removeAll(mark);
    if (isIntended)
        level.rules.intended.append(mark);
}

} // namespace mapwright
