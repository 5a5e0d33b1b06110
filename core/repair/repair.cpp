#include "core/repair/repair.h"

#include "core/analysis/world_check.h"
#include "core/base/tr.h"
#include "core/edit/hand_work.h"
#include "core/edit/in_place_run.h"
#include "core/movement/export_marks.h"
#include "core/movement/surface.h"
#include "core/repair/fix_evaluation.h"
#include "core/repair/fixer.h"

namespace mapwright {

namespace {

/// Far more rounds than any level has needed. The limit only stops two fixes from undoing each
/// other forever.
constexpr int maxRepairRounds = 100;

using ProblemPlaces = QSet<std::pair<int, QPoint>>;

std::pair<int, QPoint> problemPlaceOf(const Problem& problem)
{
    return {int(problem.kind), problem.cell.value_or(QPoint(-1, -1))};
}

ProblemPlaces problemPlacesOf(const Report& report)
{
    ProblemPlaces places;
    for (const Problem& problem : report.problems)
        places.insert(problemPlaceOf(problem));
    return places;
}

bool fixOneByOne(Fixer& fixer, Passages passages)
{
    constexpr qsizetype manyProblems = 100;
    if (passages == Passages::MayChange && !fixer.hasPassages())
        return false;
    bool hasFixed = false;
    ProblemPlaces open = problemPlacesOf(fixer.report());
    for (const Problem& problem : QList(fixer.report().problems)) {
        if (problem.isError() && problem.cell && open.contains(problemPlaceOf(problem)) &&
            fixer.fix(problem, passages)) {
            hasFixed = true;
            // The fix may have let a wide character through a gate. Each problem behind it would
            // cost a check of its own.
            if (fixer.report().problems.size() > manyProblems)
                fixer.widenAllPassages();
            open = problemPlacesOf(fixer.report());
        }
    }
    return hasFixed;
}

/// Returns true if it has fixed anything.
bool fixSome(Fixer& fixer)
{
    // The exit is added late, when it is known how far the player can go.
    return fixer.report().navGrid &&
           (fixer.uncoverEntities() || fixer.freeAllEntities() || fixer.addStart() ||
            fixer.widenAllGates() || fixer.joinAllSimpleRegions() || fixer.widenAllPassages() ||
            fixer.climbToAll() || fixer.climbToNeighbours() || fixer.climbOutOfAll() ||
            fixOneByOne(fixer, Passages::Keep) || fixOneByOne(fixer, Passages::MayChange) ||
            fixer.addExit() || fixer.wallInAll());
}

void fixAll(Fixer& fixer)
{
    for (int round = 0; round < maxRepairRounds; ++round) {
        if (!fixSome(fixer))
            return;
    }
}

/// Fixes one problem. If a problem with a key is its cause, fixes that problem instead.
bool fixOne(Fixer& fixer, const Problem& problem)
{
    if (!listsProblem(fixer.report(), problem))
        return false;
    const auto fix = [&](const Problem& one) {
        return fixer.fix(one, Passages::Keep) || fixer.fix(one, Passages::MayChange);
    };
    if (fix(problem))
        return true;
    return fixer.followsFromKey(problem) &&
           std::ranges::any_of(QList(fixer.report().problems), [&](const Problem& other) {
               return fixer.isAboutKey(other) && fix(other);
           });
}

QString reasonFor(const Fixer& fixer, const Problem& problem, bool isForEdits)
{
    if (isForEdits)
        return Tr::tr("A fix would have to change paint or something locked.");
    if (!isRepairable(problem))
        return Tr::tr("There is no automatic fix for this.");
    if (fixer.followsFromKey(problem))
        return Tr::tr("It needs a key that could not be made reachable.");
    if (fixer.wasStoppedByDoor(problem))
        return fixer.repair().level.rules.movement.isSideView()
                   ? Tr::tr("A fix would open a way that is meant to need an item.")
                   : Tr::tr("A fix would open a way around a locked door.");
    if (fixer.lacksPieces(problem))
        return Tr::tr("The level has no platform or ladder that a fix could use.");
    return Tr::tr("No small change to the level fixes it.");
}

Repair repairOne(const Definitions& definitions, const Level& level, const LevelCheck& check,
                 const RepairOptions& options)
{
    const Problem& problem = *options.only;
    Fixer keepingEdits({definitions, {level}, false}, check, options.stop);
    if (fixOne(keepingEdits, problem))
        return keepingEdits.repair();
    Fixer touchingEdits({definitions, {level}, true}, check, options.stop);
    const bool isFixable = fixOne(touchingEdits, problem);
    if (isFixable && options.mayTouchEdits)
        return touchingEdits.repair();
    return {.level = level,
            .leftovers = {{problem, reasonFor(touchingEdits, problem, isFixable)}},
            .isBlockedByEdits = isFixable};
}

Repair repairAll(const Definitions& definitions, const Level& level, const LevelCheck& check,
                 const RepairOptions& options)
{
    // A draft lists all props, which is not worth it for a level that needs nothing. In side view,
    // a level without problems may still need a climb to its neighbours.
    std::optional<Report> first = check(level);
    if (!level.rules.movement.isSideView() && first->isOk() &&
        std::ranges::none_of(std::as_const(first->problems), isRepairable))
        return {level};
    const LevelCheck checkAgain = [&](const Level& changed) {
        std::optional<Report> known = std::exchange(first, std::nullopt);
        return known ? std::move(*known) : check(changed);
    };
    Fixer keepingEdits({definitions, {level}, false}, checkAgain, options.stop);
    fixAll(keepingEdits);
    if (std::ranges::none_of(keepingEdits.report().problems, isRepairable) &&
        keepingEdits.report().isOk())
        return keepingEdits.repair();
    Fixer touchingEdits({definitions, keepingEdits.repair(), true}, check, options.stop);
    fixAll(touchingEdits);

    const Fixer& chosen = options.mayTouchEdits ? touchingEdits : keepingEdits;
    Repair repair = chosen.repair();
    repair.isBlockedByEdits = repair.steps.size() < touchingEdits.repair().steps.size();
    const ProblemPlaces unfixable = problemPlacesOf(touchingEdits.report());
    for (const Problem& problem : chosen.report().problems) {
        if (problem.isError())
            repair.leftovers.append(
                {problem,
                 reasonFor(chosen, problem, !unfixable.contains(problemPlaceOf(problem)))});
    }
    return repair;
}

Repair refuse(const Level& level, const LevelCheck& check, const RepairOptions& options)
{
    Repair repair{level};
    const QList<Problem> problems = options.only ? QList{*options.only} : check(level).problems;
    for (const Problem& problem : problems) {
        if (options.only || problem.isError())
            repair.leftovers.append({problem, reasonNotRepairable(level)});
    }
    return repair;
}

/// Makes the changes to generated tiles a part of what the recipe drew, so that they belong to the
/// seed.
void addToFill(const Legend& legend, const Level& before, TileFill& fill, const Repair& repair)
{
    const auto isGenerated = [&](QPoint cell) {
        return !fill.base.at(cell).isEmpty() && before.locks.at(cell) == 0 &&
               std::ranges::none_of(std::as_const(fill.layers), [&](const FilledLayer& filled) {
                   const auto* layer = before.content<TileLayer>(filled.layer);
                   return layer && filled.isHandWork(cell, layer->tiles.at(cell));
               });
    };
    QList<QPoint> generated;
    forEachCell(fill.base.usedBounds(), [&](QPoint cell) {
        if (isGenerated(cell))
            generated.append(cell);
    });
    for (const auto& [cells, role] :
         {std::pair(repair.opened, Terrain::Role::Floor), {repair.closed, Terrain::Role::Wall}}) {
        const Terrain* terrain = legend.terrainWith(role);
        for (const QPoint cell : cells) {
            if (terrain && isGenerated(cell))
                fill.base.set(cell, {terrain->id});
        }
    }
    for (FilledLayer& filled : fill.layers) {
        const auto* layer = repair.level.content<TileLayer>(filled.layer);
        for (const QPoint cell : layer ? generated : QList<QPoint>())
            filled.generated.set(cell, layer->tiles.at(cell));
    }
}

qsizetype countUnseenCells(const Definitions& definitions, const Level& before,
                           const Repair& repair)
{
    // Without blocking tiles, only terrain changes, so no change is unseen. A cell that looks the
    // same was closed and then opened again.
    if (!before.hasBlockingTiles())
        return 0;
    const Level& after = repair.level;
    const Placement placement(definitions, before);
    QList<std::pair<int, QPoint>> shown;
    for (const PlacedLayer& placed : before.placedLayers()) {
        // A game does not draw its collision layer, even if the map shows it.
        if (!placed.visible || !placed.layer->as<TileLayer>() ||
            placed.layer->name.contains(u"colli", Qt::CaseInsensitive))
            continue;
        for (const QPoint shift : placement.tileShifts(placed.offset))
            shown.append({placed.layer->id, shift});
    }
    return std::ranges::count_if(repair.opened + repair.closed + repair.built, [&](QPoint cell) {
        return drawnTerrain(before, {cell, cell}) == drawnTerrain(after, {cell, cell}) &&
               std::ranges::all_of(shown, [&](const std::pair<int, QPoint>& layer) {
                   const auto& [id, shift] = layer;
                   return before.content<TileLayer>(id)->tiles.at(cell - shift) ==
                          after.content<TileLayer>(id)->tiles.at(cell - shift);
               });
    });
}

Repair repairWith(const Definitions& definitions, const Level& level, const LevelCheck& check,
                  const RepairOptions& options)
{
    if (!reasonNotRepairable(level).isEmpty())
        return refuse(level, check, options);
    Repair repair = options.only ? repairOne(definitions, level, check, options)
                                 : repairAll(definitions, level, check, options);
    repair.unseenCells = countUnseenCells(definitions, level, repair);
    if (repair.level.fill)
        addToFill(definitions.legend, level, *repair.level.fill, repair);
    recordRepair(level, repair.level);
    if (level.hasOnlyTiles())
        numberGeneratedObjects(repair.level);
    return repair;
}

} // namespace

bool hasFixableError(const Definitions& definitions, const Level& level, const StopToken& stop)
{
    const LevelCheck check = [&](const Level& changed) {
        return findProblems(definitions, changed, stop);
    };
    Fixer fixer({definitions, {level}, false}, check, stop);
    return !fixer.report().isOk() && fixSome(fixer);
}

bool isRepairable(const Problem& problem)
{
    return infoOf(problem.kind).isRepairable;
}

QString reasonNotRepairable(const Level& level)
{
    if (!export_marks::usesExportedCollision(level))
        return {};
    return Tr::tr("This map was exported from the level \"%1\" of a Mapwright project, and its art "
                  "cannot be redrawn here. Repair that project and export it again.")
        .arg(export_marks::valueOf(level.properties, export_marks::levelName).toString());
}

Repair repairLevel(const Definitions& definitions, const Level& level, const RepairOptions& options)
{
    return repairWith(
        definitions, level,
        [&](const Level& changed) { return findProblems(definitions, changed, options.stop); },
        options);
}

Repair repairLevel(const Project& project, const Level& level, const RepairOptions& options)
{
    return repairWith(project, level, levelCheckerIn(project, options.stop), options);
}

} // namespace mapwright
