#include "core/repair/repair.h"

#include "core/repair/mender.h"
#include "core/repair/verdicts.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// Far more than any level has needed; it only keeps two fixes from undoing each other for ever.
constexpr int mostRepairRounds = 100;

using ProblemPlaces = QSet<std::pair<QString, QPoint>>;

std::pair<QString, QPoint> placeOf(const Problem& problem)
{
    return {problem.kind, problem.cell.value_or(QPoint(-1, -1))};
}

ProblemPlaces placesOf(const Report& report)
{
    ProblemPlaces places;
    for (const Problem& problem : report.problems)
        places.insert(placeOf(problem));
    return places;
}

bool mendOneByOne(Mender& mender)
{
    bool hasMended = false;
    ProblemPlaces open = placesOf(mender.report());
    for (const Problem& problem : QList(mender.report().problems)) {
        if (problem.severity == Problem::Severity::Error && open.contains(placeOf(problem)) &&
            mender.mend(problem)) {
            hasMended = true;
            open = placesOf(mender.report());
        }
    }
    return hasMended;
}

void mendAll(Mender& mender)
{
    for (int round = 0; round < mostRepairRounds && mender.report().board; ++round) {
        if (!mender.freeAllEntities() && !mender.joinAllSimpleRegions() && !mendOneByOne(mender) &&
            !mender.wallInAll())
            return;
    }
}

/// Where a problem follows from a key's, that is the one to fix.
bool mendOne(Mender& mender, const Problem& problem)
{
    if (!listsProblem(mender.report(), problem))
        return false;
    if (mender.mend(problem))
        return true;
    return mender.followsFromKey(problem) &&
           std::ranges::any_of(QList(mender.report().problems), [&](const Problem& other) {
               return mender.concernsKey(other) && mender.mend(other);
           });
}

QString reasonFor(const Mender& mender, const Problem& problem, bool isForEdits)
{
    if (isForEdits)
        return Tr::tr("A fix would have to change paint or something locked.");
    if (!isRepairable(problem))
        return Tr::tr("There is no automatic fix for this.");
    if (mender.followsFromKey(problem))
        return Tr::tr("It waits for a key that could not be brought within reach.");
    return mender.wasStoppedByDoor(problem) ? Tr::tr("A fix would open a way around a locked door.")
                                            : Tr::tr("No small change to the level fixes it.");
}

Repair repairOne(const Legend& legend, const Level& level, const RepairOptions& options)
{
    const Problem& problem = *options.only;
    Mender careful({legend, {level}, false}, options.stop);
    if (mendOne(careful, problem))
        return careful.repair();
    Mender bold({legend, {level}, true}, options.stop);
    const bool isFixable = mendOne(bold, problem);
    if (isFixable && options.mayTouchEdits)
        return bold.repair();
    return {.level = level,
            .leftovers = {{problem, reasonFor(bold, problem, isFixable)}},
            .isHeldBackByEdits = isFixable};
}

Repair repairAll(const Legend& legend, const Level& level, const RepairOptions& options)
{
    Mender careful({legend, {level}, false}, options.stop);
    mendAll(careful);
    if (std::ranges::none_of(careful.report().problems, isRepairable) && careful.report().isOk())
        return careful.repair();
    Mender bold({legend, careful.repair(), true}, options.stop);
    mendAll(bold);

    const Mender& chosen = options.mayTouchEdits ? bold : careful;
    Repair repair = chosen.repair();
    repair.isHeldBackByEdits = repair.steps.size() < bold.repair().steps.size();
    const ProblemPlaces unfixable = placesOf(bold.report());
    for (const Problem& problem : chosen.report().problems) {
        if (problem.severity == Problem::Severity::Error)
            repair.leftovers.append(
                {problem, reasonFor(chosen, problem, !unfixable.contains(placeOf(problem)))});
    }
    return repair;
}

qsizetype countUnseenCells(const Level& before, const Repair& repair)
{
    const Level& after = repair.level;
    QList<int> shown;
    for (const PlacedLayer& placed : before.placedLayers()) {
        if (placed.visible && placed.layer->as<TileLayer>())
            shown.append(placed.layer->id);
    }
    const auto looksAsBefore = [&](QPoint cell) {
        return before.terrainAt(cell) == after.terrainAt(cell) &&
               std::ranges::all_of(shown, [&](int id) {
                   return before.content<TileLayer>(id)->tiles.at(cell) ==
                          after.content<TileLayer>(id)->tiles.at(cell);
               });
    };
    // Without a Blocking only terrain changes, and a cell may have been closed and opened again.
    return before.blocking.isEmpty()
               ? 0
               : std::ranges::count_if(repair.opened + repair.closed, looksAsBefore);
}

} // namespace

bool isRepairable(const Problem& problem)
{
    static const QStringList kinds{"cut_off_region", "unreachable_exit", "unreachable_entity",
                                   "entity_in_wall", "narrow_passage",   "open_to_void",
                                   "missing_key",    "key_behind_door",  "key_cycle",
                                   "soft_lock"};
    return kinds.contains(problem.kind);
}

Repair repairLevel(const Legend& legend, const Level& level, const RepairOptions& options)
{
    Repair repair =
        options.only ? repairOne(legend, level, options) : repairAll(legend, level, options);
    repair.unseenCells = countUnseenCells(level, repair);
    return repair;
}

} // namespace mapwright
