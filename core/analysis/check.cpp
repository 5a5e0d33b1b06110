#include "core/analysis/check.h"

#include "core/analysis/findings.h"
#include "core/analysis/routes.h"
#include "core/base/tr.h"
#include "core/model/terrain_support.h"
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

/// Assumes a start in the largest space if a wide character has none, so that narrow passages are
/// still found.
void assumeStartIfWide(NavGrid& navGrid)
{
    if (navGrid.isSideView() || navGrid.body().width == 1 ||
        !navGrid.entitiesWith(EntityType::Role::Start).isEmpty())
        return;
    const Regions spaces(navGrid.traits(), navGrid.connectivity(), NavGrid::Fits);
    if (spaces.count() > 0)
        navGrid.assumeStart(std::ranges::max(spaces.all(), {}, &Regions::Region::cellCount).anchor);
}

/// Returns where the player comes into a side-view level that has no start and needs none: at its
/// exits.
std::vector<QPoint> waysInOf(const NavGrid& navGrid, Goal goal)
{
    std::vector<QPoint> positions;
    if (!navGrid.isSideView() || goal != Goal::Connected ||
        !navGrid.entitiesWith(EntityType::Role::Start).isEmpty())
        return positions;
    for (const NavGrid::Entity& exit : navGrid.entitiesWith(EntityType::Role::Exit)) {
        if (const std::optional<QPoint> position = navGrid.dropOn(exit.cell, exit.cells))
            positions.push_back(*position);
    }
    return positions;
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
    const auto isLinkedAt = [&](QPoint cell) {
        return std::ranges::any_of(navGrid.entities(), [&](const NavGrid::Entity& entity) {
            return entity.isLinked && entity.cell == cell;
        });
    };
    for (const NavGrid::Entity& stairs : navGrid.entitiesWith(EntityType::Role::Stairs)) {
        if (!stairs.isLinked)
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
    if (level.rules.goal != Goal::Automatic)
        return level.rules.goal;
    if (level.rules.conventions.goal != Goal::Automatic)
        return level.rules.conventions.goal;
    if (level.recipe.steps.isEmpty() || level.generation.recipePlacesExit)
        return Goal::Exit;
    const Placement placement(definitions, level);
    QSet<QString> exitTypes;
    for (const EntityType& type : definitions.legend.entityTypes) {
        if (type.role == EntityType::Role::Exit)
            exitTypes.insert(type.key);
    }
    const auto isExit = [&](const MapObject& object) {
        return exitTypes.contains(placement.entityKeyOf(object));
    };
    bool hasExit = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        // A generated exit counts even if it was deleted or painted over.
        if (const auto* objects = layer.as<ObjectLayer>()) {
            hasExit = hasExit || std::ranges::any_of(objects->base.list(), isExit) ||
                      std::ranges::any_of(objects->paint, isExit);
        }
    });
    return hasExit ? Goal::Exit : Goal::Connected;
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
    return findProblems(definitions, level, MovementModel::of(level.rules.movement), stop);
}

Report findProblems(const Definitions& definitions, const Level& level,
                    std::shared_ptr<const MovementModel> model, const StopToken& stop)
{
    Report report{.goal = goalOf(definitions, level), .origin = level.tiled.origin};
    if (std::optional<Problem> obstacle = reasonNotCheckable(level)) {
        obstacle->preventsGoal = true;
        report.problems = {*obstacle};
        return report;
    }
    const auto navGrid =
        std::make_shared<NavGrid>(definitions, level, std::nullopt, std::move(model));
    if (report.goal == Goal::Connected)
        assumeStartIfWide(*navGrid);
    stop.check();
    report.navGrid = navGrid;
    NavWorld world = NavWorld::of(navGrid);
    const std::vector<QPoint> waysIn = waysInOf(*navGrid, report.goal);
    if (!waysIn.empty())
        world.start = Spot{0, waysIn.front()};
    report.navWorld = std::make_shared<const NavWorld>(world);
    report.regions = Regions(navGrid->traits(), navGrid->connectivity(), NavGrid::Floor);
    LevelRole role;
    if (world.start) {
        const auto areas = std::make_shared<const AreaGraph>(navGrid, report.regions, false, stop);
        std::vector<WayOut> choices;
        choices.reserve(waysIn.size());
        for (const QPoint position : waysIn)
            choices.emplace_back(
                WayOut{{areas->areaAt(waysIn.front()), areas->areaAt(position)}, 0});
        const auto proof =
            std::make_shared<const Proof>(prove(GameGraph::of(world, {areas}, {choices}), stop));
        report.reachability = std::make_shared<const Reachability>(areas, proof, 0);
        report.reachesExit = proof->reachesExit && waysIn.empty();
        if (!proof->isComplete)
            role.problems.append(notProven());
    }
    addFindings(report, definitions.legend, level, role, stop);
    return report;
}

Problem notProven()
{
    return {.kind = ProblemKind::NotProven,
            .message = Tr::tr("The game is not proven to be playable: its moves, keys, doors and "
                              "levers can be combined in too many ways to try them all."),
            .preventsGoal = true};
}

void addFindings(Report& report, const Legend& legend, const Level& level, const LevelRole& role,
                 const StopToken& stop)
{
    report.marksSetAside = std::ranges::count_if(
        level.rules.intended, [&](const IntendedProblem& mark) { return !level.isActive(mark); });
    std::vector<bool> hasWayIn = regionsWithWayIn(*report.navGrid, report.regions, report.goal);
    report.mainRegion = mainRegionOf(report, role, hasWayIn);
    // Nothing is known about the ways into a level that the player does not get to.
    if (report.isInWorld && !report.reachability)
        hasWayIn.assign(hasWayIn.size(), true);
    for (const Regions::Region& region : report.regions.all())
        report.walkableCells += region.cellCount;

    Findings findings{legend, level, stop, report, role, std::move(hasWayIn)};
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

void setIntended(Level& level, const Problem& problem, bool isIntended)
{
    const IntendedProblem mark = problem.mark.value_or(
        IntendedProblem{problem.kind, problem.cell, level.recipe.seed, level.layout()});
    level.rules.intended.removeAll(mark);
    if (isIntended)
        level.rules.intended.append(mark);
}

} // namespace mapwright
