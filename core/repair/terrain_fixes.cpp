#include "core/analysis/reachability.h"
#include "core/base/tr.h"
#include "core/repair/fix_evaluation.h"
#include "core/repair/fixer.h"

namespace mapwright {

namespace {

using PassageOutcome = PassageFinder::Passage::Outcome;

/// The maximum number of entrances to try. Each try runs the checks once.
constexpr unsigned maxEntrancesTried = 16;
/// The maximum size of an empty region that is filled when doors prevent connecting it.
constexpr int maxEnclosedPocketCells = 9;
/// How far to look for a wall to copy.
constexpr int wallSearchRadius = 16;

} // namespace

void Fixer::openPassage(RepairDraft& draft, const QList<QPoint>& cells, QPoint like) const
{
    openCells(draft, cells, like);
    draft.note(Tr::tr("Open a path of %n cell(s).", nullptr, int(cells.size())), cells.last());
}

std::vector<QPoint> Fixer::positionsOver(const QRegion& cells) const
{
    std::vector<QPoint> positions;
    forEachCell(navGrid().positionsOver(cells), [&](QPoint at) { positions.push_back(at); });
    return positions;
}

/// Returns the positions in an area where the character fits. If there are none, returns the
/// positions over one of the area's cells.
std::vector<QPoint> Fixer::positionsIn(const Regions& areas, int number) const
{
    std::vector<QPoint> positions;
    areas.forEachCellOf(number, [&](QPoint at) {
        if (navGrid().has(at, NavGrid::Fits) && !navGrid().has(at, NavGrid::Gate))
            positions.push_back(at);
    });
    // With this order, the search prefers the passage nearest to the middle if lengths are equal.
    const QPoint middle = areas.all()[number].bounds.center();
    std::ranges::stable_sort(positions, {},
                             [&](QPoint at) { return (at - middle).manhattanLength(); });
    const QPoint anchor = areas.all()[number].anchor;
    return positions.empty() ? positionsOver(QRect(anchor, anchor)) : positions;
}

std::optional<QPoint> Fixer::wallNear(QPoint cell) const
{
    return nearestCell(cell, wallSearchRadius, [this](QPoint at) {
        return !navGrid().has(at, NavGrid::Floor | NavGrid::Void);
    });
}

/// Opens `cells`, and adds walls where they would be open to the void.
void Fixer::openCells(RepairDraft& draft, const QList<QPoint>& cells, QPoint like) const
{
    for (const QPoint cell : cells)
        draft.open(cell, like);
    QSet<QPoint> done(cells.begin(), cells.end());
    for (const QPoint cell : cells) {
        for (const QPoint step : compassSteps) {
            const QPoint next = cell + step;
            if (navGrid().has(next, NavGrid::Void) && !done.contains(next) &&
                draft.mayChange(next) && draft.isVoid(next))
                draft.close(next, wallNear(next));
            done.insert(next);
        }
    }
}

bool Fixer::dig(const Problem& problem, const PassageFinder::Request& request)
{
    const PassageFinder::Passage passage = finder().find(request);
    m_wasBlockedByDoor |= passage.wasBlockedByDoor;
    if (passage.cells.isEmpty())
        return false;
    RepairDraft draft = m_draft;
    openPassage(draft, passage.cells, request.home);
    return adoptIfItHelps(draft, problem);
}

/// Connects a region. Fills it instead if it is empty and has fewer cells than the passage would.
bool Fixer::joinOrFill(RepairDraft& draft, int region, bool isOneOfMany)
{
    const Regions::Region& area = m_report.regions.all()[region];
    PassageFinder& passages = finder();
    if (isOneOfMany && (passages.isJoined(area.anchor) || passages.isUnjoinable(area.anchor)))
        return false;
    bool mayFill = !m_regionsWithEntities.contains(region);
    m_report.regions.forEachCellOf(
        region, [&](QPoint cell) { mayFill = mayFill && draft.mayChange(cell); });
    PassageFinder::Request request{
        positionsIn(m_report.regions, region),
        [&](QPoint at) { return canPlay(at, false) || passages.isJoined(at); }, area.anchor};
    // A level with only tiles may have no wall to copy.
    const std::optional<QPoint> wall = wallNear(area.anchor);
    if (mayFill && wall)
        request.maxCells = area.cellCount;

    const PassageFinder::Passage passage = passages.find(request);
    m_wasBlockedByDoor |= passage.wasBlockedByDoor;
    const bool isEnclosedByDoors = passage.outcome == PassageOutcome::NoPath &&
                                   passage.wasBlockedByDoor && mayFill && wall &&
                                   area.cellCount <= maxEnclosedPocketCells;
    if (passage.outcome == PassageOutcome::TooLong || isEnclosedByDoors) {
        // Postpone the fill, because a passage to another region may still come close to this one.
        if (isOneOfMany) {
            m_regionsToFill.append(region);
            return false;
        }
        return fill(draft, region);
    }
    if (passage.outcome == PassageOutcome::Found && isOneOfMany)
        passages.adopt(passage);
    if (passage.cells.isEmpty())
        return false;
    openPassage(draft, passage.cells, area.anchor);
    return true;
}

bool Fixer::fill(RepairDraft& draft, int region) const
{
    const Regions::Region& area = m_report.regions.all()[region];
    const std::optional<QPoint> wall = wallNear(area.anchor);
    bool isFilled = true;
    m_report.regions.forEachCellOf(
        region, [&](QPoint cell) { isFilled = isFilled && draft.close(cell, wall); });
    if (isFilled)
        draft.note(Tr::tr("Fill in %n cell(s).", nullptr, int(area.cellCount)), area.anchor);
    return isFilled;
}

bool Fixer::joinAllSimpleRegions()
{
    if (navGrid().isSideView())
        return false;
    RepairDraft draft = m_draft;
    bool hasDug = false;
    m_regionsToFill.clear();
    QSet<int> seen{-1};
    m_finder.reset();
    for (const Problem& problem : std::as_const(m_report.problems)) {
        if (problem.kind != ProblemKind::CutOffRegion && !isUnreachable(problem.kind))
            continue;
        const int region = m_report.regions.at(*problem.cell);
        if (!seen.contains(region) && !finder().isEntered(region) && !finder().isComplex(region))
            hasDug |= joinOrFill(draft, region, true);
        seen.insert(region);
    }
    // Reset the finder, because it has adopted passages that may not be applied to the level.
    m_finder.reset();
    bool hasFilled = false;
    for (const int region : hasDug ? QList<int>() : m_regionsToFill)
        hasFilled |= fill(draft, region);
    return (hasDug || hasFilled) && adopt(tryOut(draft));
}

bool Fixer::joinComplexRegion(int region)
{
    const Regions& regions = m_report.regions;
    QList<QPoint> entities;
    bool needsRealKeys = false;
    for (const Entity& entity : navGrid().entities()) {
        if (regions.at(entity.cell) == region) {
            entities.append(entity.cell);
            needsRealKeys |= entity.role == EntityType::Role::Key;
        }
    }
    const auto isGoal = [&](QPoint at) { return canPlay(at, needsRealKeys); };
    const Regions& compartments = finder().compartments();
    std::vector<PassageFinder::Request> requests;
    for (int number = 0; number < compartments.count(); ++number) {
        const QPoint anchor = compartments.all()[number].anchor;
        if (regions.at(anchor) == region && requests.size() < maxEntrancesTried)
            requests.push_back({positionsIn(compartments, number), isGoal, anchor});
    }
    for (const QPoint cell : std::as_const(entities)) {
        if (finder().isDeadEndDoor(cell) && requests.size() < maxEntrancesTried)
            requests.push_back({{cell}, isGoal, cell});
    }
    if (requests.empty())
        requests.push_back(
            {positionsOver(QRect(entities.first(), QSize(1, 1))), isGoal, entities.first()});

    std::optional<Trial> best;
    std::pair<std::pair<bool, qint64>, qsizetype> bestRank;
    for (PassageFinder::Request& request : requests) {
        PassageFinder::Passage passage = finder().find(request);
        if (passage.outcome != PassageOutcome::Found && needsRealKeys) {
            // A later fix can move the key in front of the door.
            request.isGoal = [this](QPoint at) { return canPlay(at, false); };
            passage = finder().find(request);
        }
        m_wasBlockedByDoor |= passage.wasBlockedByDoor;
        if (passage.cells.isEmpty())
            continue;
        RepairDraft draft = m_draft;
        openPassage(draft, passage.cells, request.home);
        std::optional<Trial> trial = tryOut(draft);
        if (!trial)
            continue;
        const std::pair rank(entranceRank(trial->report, entities), passage.cells.size());
        if (!best || rank < bestRank) {
            best = std::move(trial);
            bestRank = rank;
        }
    }
    return adopt(std::move(best));
}

bool Fixer::joinRegion(int region)
{
    if (finder().isComplex(region))
        return joinComplexRegion(region);
    RepairDraft draft = m_draft;
    return joinOrFill(draft, region, false) && adopt(tryOut(draft));
}

/// Digs from a Reachability node that is unreachable or in a trap to a node that is neither.
bool Fixer::joinZone(const Problem& problem, int node)
{
    const Reachability& reach = *m_report.reachability;
    const QPoint anchor = reach.anchorOf(node);
    const bool isTrap = problem.kind == ProblemKind::SoftLock;
    const auto isGoal = [&](QPoint at) {
        return canPlay(at, isTrap) && (!isTrap || reach.trapOf(reach.nodeAt(at)) < 0);
    };
    return dig(problem, {.seeds = node < reach.zones().count() ? positionsIn(reach.zones(), node)
                                                               : std::vector{anchor},
                         .isGoal = isGoal,
                         .home = anchor,
                         .sharesGoal = !isTrap});
}

/// Adds walls along the whole stretch of floor that borders the void and contains `first`.
bool Fixer::wallIn(RepairDraft& draft, QPoint first) const
{
    const auto isOpening = [this](QPoint cell) {
        return navGrid().has(cell, NavGrid::Floor) &&
               std::ranges::any_of(sideSteps, [&](QPoint step) {
                   return navGrid().has(cell + step, NavGrid::Void);
               });
    };
    int walls = 0;
    QSet<QPoint> seen{first};
    for (QList<QPoint> pending{first}; !pending.isEmpty();) {
        m_stop.check();
        const QPoint cell = pending.takeLast();
        for (const QPoint step : compassSteps) {
            const QPoint next = cell + step;
            if (seen.contains(next))
                continue;
            seen.insert(next);
            if (isOpening(next))
                pending.append(next);
            else if (navGrid().has(next, NavGrid::Void) && draft.isVoid(next) &&
                     draft.mayChange(next))
                walls += int(draft.close(next, wallNear(next)));
        }
    }
    if (walls > 0)
        draft.note(Tr::tr("Add a wall of %n cell(s).", nullptr, walls), first);
    return walls > 0;
}

bool Fixer::wallInAll()
{
    RepairDraft draft = m_draft;
    bool hasBuilt = false;
    for (const Problem& problem : std::as_const(m_report.problems))
        hasBuilt |= problem.kind == ProblemKind::OpenToVoid && wallIn(draft, *problem.cell);
    return hasBuilt && adopt(tryOut(draft));
}

} // namespace mapwright
