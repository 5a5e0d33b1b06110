#include "core/analysis/check.h"

#include "core/analysis/findings.h"
#include "core/analysis/route.h"
#include "core/generate/terrain_support.h"
#include "core/model/orphans.h"
#include "core/tr.h"

namespace mapwright {

namespace {

int mainRegionOf(const Board& board, const Regions& regions)
{
    const QList<Board::Piece> starts = board.piecesWith(EntityType::Role::Start);
    if (const int region = starts.isEmpty() ? -1 : regions.at(starts.first().cell); region >= 0)
        return region;
    const auto largest = std::ranges::max_element(regions.all(), {}, &Regions::Region::cellCount);
    return regions.count() > 0 ? int(largest - regions.all().begin()) : -1;
}

void findOmissions(const Findings& findings)
{
    const auto warn = [&](const char* kind, const QString& message, std::optional<QPoint> cell) {
        findings.add({kind, Problem::Severity::Warning, message, cell});
    };
    const Board& board = findings.board();
    const QList<Board::Piece> starts = board.piecesWith(EntityType::Role::Start);
    if (starts.isEmpty())
        warn("no_start", Tr::tr("The level has no start."), {});
    for (const Board::Piece& extra : starts.mid(1))
        warn("extra_start", Tr::tr("This is a second start; only the first one is checked."),
             extra.cell);
    if (board.piecesWith(EntityType::Role::Exit).isEmpty())
        warn("no_exit", Tr::tr("The level has no exit."), {});
    for (const Board::Teleporter& teleporter : board.teleporters()) {
        if (teleporter.target < 0)
            warn("unlinked_teleporter", Tr::tr("This teleporter has no partner to lead to."),
                 teleporter.cell);
    }
    for (const MapObject* orphan : orphanedEdits(findings.level))
        warn("orphaned_edit",
             Tr::tr("This edited entity is kept, but the recipe no longer generates it."),
             orphan->cell());
    for (const Notice& notice : findings.level.notices)
        warn("generator", notice.message, notice.cell);
}

} // namespace

bool Findings::add(Problem problem, const std::function<int(QPoint)>& areaAt) const
{
    const auto covers = [&](const IntendedProblem& mark) {
        if (mark.kind != problem.kind || mark.cell == problem.cell)
            return mark.kind == problem.kind;
        return areaAt && mark.cell && areaAt(*mark.cell) >= 0 &&
               areaAt(*mark.cell) == areaAt(*problem.cell);
    };
    const auto mark = std::ranges::find_if(level.intended, covers);
    const bool isUnmarked = mark == level.intended.end();
    if (!isUnmarked)
        problem.mark = *mark;
    (isUnmarked ? report.problems : report.intended).append(std::move(problem));
    return isUnmarked;
}

qsizetype Report::errorCount() const
{
    return std::ranges::count(problems, Problem::Severity::Error, &Problem::severity);
}

std::optional<Problem> obstacleToChecks(const Level& level)
{
    if (!supportsTerrain(level))
        return Problem{"unsupported_orientation", Problem::Severity::Error, noTerrainReason(level)};
    if (hasTerrainLayer(level) || !level.blocking.isEmpty())
        return std::nullopt;
    return Problem{"needs_blocking", Problem::Severity::Error,
                   Tr::tr("The level has no terrain, so it cannot be checked until you say which "
                          "of its layers or tiles block.")};
}

Report findProblems(const Legend& legend, const Level& level, const Stop& stop)
{
    if (const std::optional<Problem> obstacle = obstacleToChecks(level))
        return {.problems = {*obstacle}};
    Report report;
    report.board = std::make_shared<const Board>(legend, level);
    const Board& board = *report.board;
    stop.check();
    report.regions = Regions(board.traits(), level.movement.joinsCorners(), Board::Floor);
    report.mainRegion = mainRegionOf(board, report.regions);
    for (const Regions::Region& region : report.regions.all())
        report.walkableCells += region.cellCount;
    if (board.start()) {
        report.reach = std::make_shared<const Reach>(board, report.regions);
        report.reachesExit = report.reach->reachesExit();
    }
    const Findings findings{legend, level, stop, report};
    for (const auto find :
         {findEntityProblems, findAreaProblems, findOmissions, findOpeningsToVoid}) {
        stop.check();
        find(findings);
    }
    return report;
}

void addRoute(Report& report, const Legend& legend, const Level& level, const Stop& stop)
{
    if (!report.reachesExit)
        return;
    const Raster<quint8> costs = stepCosts(legend, level);
    const Route route = findRoute(*report.board, costs, stop);
    report.pathLength =
        costs.values().empty() ? route.steps : findRoute(*report.board, {}, stop).steps;
    report.pathCost = route.cost;
    report.route = route.positions;
    report.landings = route.landings;
    report.pickups = route.pickups;
}

Report checkLevel(const Legend& legend, const Level& level, const Stop& stop)
{
    Report report = findProblems(legend, level, stop);
    addRoute(report, legend, level, stop);
    return report;
}

void setIntended(Level& level, const Problem& problem, bool isIntended)
{
    const IntendedProblem mark = problem.mark.value_or(IntendedProblem{problem.kind, problem.cell});
    level.intended.removeAll(mark);
    if (isIntended)
        level.intended.append(mark);
}

} // namespace mapwright
