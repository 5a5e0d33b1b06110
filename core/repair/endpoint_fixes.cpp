#include "core/base/tr.h"
#include "core/grid/flood.h"
#include "core/movement/route_search.h"
#include "core/repair/fixer.h"

/// The fixes for a missing start or exit.
namespace mapwright {

namespace {

/// The maximum number of starts to try. Each try runs the checks once.
constexpr int maximumStartsTried = 16;

/// Calls `visit` for each floor cell that is connected to `first`, the nearest first.
void spreadOverFloor(const NavGrid& navGrid, QPoint first, const std::function<void(QPoint)>& visit)
{
    Raster<quint8> isSeen(navGrid.traits().bounds());
    isSeen[first] = 1;
    visit(first);
    const auto enter = [&](QPoint, QPoint to) {
        const bool isNew = navGrid.has(to, NavGrid::Floor) && std::exchange(isSeen[to], 1) == 0;
        if (isNew)
            visit(to);
        return isNew;
    };
    spread(isSeen.bounds(), {first}, enter, neighbourSteps(navGrid.connectivity()));
}

} // namespace

/// Returns null if the report has no problem of that kind, or no such entity may be added.
const EntityType* Fixer::typeToAdd(EntityType::Role role, ProblemKind kind) const
{
    const EntityType* type = m_draft.legend().entityTypeWith(role);
    return type && m_report.walkableCells > 0 && findBy(m_report.problems, &Problem::kind, kind) &&
                   m_draft.mayRestore(type->key)
               ? type
               : nullptr;
}

/// Returns the free cell farthest from the exit in each compartment of the largest region. Cells
/// with room for the character come first, and then cells are sorted by distance, farthest first.
QList<QPoint> Fixer::placesForStart()
{
    QPoint origin = m_report.regions.all()[m_report.mainRegion].anchor;
    for (const Entity& exit : navGrid().entitiesWith(EntityType::Role::Exit)) {
        if (m_report.regions.at(exit.cell) == m_report.mainRegion)
            origin = exit.cell;
    }
    struct Place {
        std::pair<bool, qint64> rank;
        QPoint cell;
    };
    QMap<int, Place> best;
    qint64 order = 0;
    const Regions& compartments = finder().compartments();
    spreadOverFloor(navGrid(), origin, [&](QPoint cell) {
        if (m_entityCells.contains(cell) || !m_draft.mayPlaceOn(cell))
            return;
        const Place place{{isPlaceForEntity(cell), ++order}, cell};
        if (Place& known = best[compartments.at(cell)]; known.rank < place.rank)
            known = place;
    });
    QList<Place> places = best.values();
    std::ranges::sort(places, std::greater(), &Place::rank);
    QList<QPoint> cells;
    for (const Place& place : places.mid(0, maximumStartsTried))
        cells.append(place.cell);
    return cells;
}

bool Fixer::uncoverEntities()
{
    if (!m_report.has(ProblemKind::NoStart) && !m_report.has(ProblemKind::NoExit) &&
        !m_report.has(ProblemKind::MissingKey))
        return false;
    RepairDraft draft = m_draft;
    return draft.uncoverEntities() && adopt(tryOut(draft));
}

bool Fixer::addStart()
{
    const EntityType* type = typeToAdd(EntityType::Role::Start, ProblemKind::NoStart);
    if (!type)
        return false;
    std::optional<Trial> best;
    for (const QPoint cell : placesForStart()) {
        RepairDraft draft = m_draft;
        draft.add(type->key, cell);
        draft.note(Tr::tr("Add %1.").arg(displayName(type->name)), cell);
        std::optional<Trial> trial = tryOut(draft);
        if (trial && !findBy(trial->report.problems, &Problem::kind, ProblemKind::NoStart) &&
            (!best || trial->report.errorCount() < best->report.errorCount()))
            best = std::move(trial);
    }
    return adopt(std::move(best));
}

bool Fixer::addExit()
{
    const EntityType* type = typeToAdd(EntityType::Role::Exit, ProblemKind::NoExit);
    if (!type || !m_report.reachability)
        return false;
    const Raster<int> distances =
        walkingDistances(*m_report.navWorld, m_report.navWorld->partOf(m_draft.level().id), m_stop);
    std::optional<QPoint> farthest;
    int greatest = 0;
    forEachCell(distances.bounds(), [&](QPoint cell) {
        if (const int distance = distances.valueOr(positionOn(cell), -1);
            distance > greatest && isPlaceForEntity(cell) && !m_entityCells.contains(cell) &&
            m_draft.mayPlaceOn(cell)) {
            farthest = cell;
            greatest = distance;
        }
    });
    if (!farthest)
        return false;
    RepairDraft draft = m_draft;
    draft.add(type->key, *farthest);
    draft.note(Tr::tr("Add %1 at the far end of the level.").arg(displayName(type->name)),
               *farthest);
    std::optional<Trial> trial = tryOut(draft);
    return trial && trial->report.reachesExit && adopt(std::move(trial));
}

} // namespace mapwright
