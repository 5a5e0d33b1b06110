#include "core/edit/vacated_cells.h"

#include "core/base/lookup.h"
#include "core/grid/shapes.h"

namespace mapwright {

namespace {

Cell commonestAround(const TerrainLayer& terrain, const QRegion& cells)
{
    QRegion ring;
    for (const QPoint step : sideSteps)
        ring += cells.translated(step);
    QHash<std::pair<TerrainId, TerrainId>, int> counts;
    Cell commonest;
    int most = 0;
    forEachCell((ring - cells) & terrain.base.bounds(), [&](QPoint at) {
        if (const Cell cell = terrain.at(at); ++counts[{cell.ground, cell.feature}] > most) {
            ++most;
            commonest = cell;
        }
    });
    return commonest;
}

/// A move that follows another is merged with it, so that nudging adds no retouch for each key.
void recordMove(Level& level, Patch patch)
{
    QList<Retouch>& retouches = level.recipe.retouches;
    if (!retouches.isEmpty() && retouches.constLast().isMove &&
        retouches.constLast().levelSeed == level.recipe.seed &&
        retouches.constLast().layout == level.layout()) {
        const QRegion area = patch.area();
        for (const Patch::CellChange& change :
             retouches.takeLast().repair.value_or(Patch()).cells) {
            if (!shapes::covers(area, change.at))
                patch.cells.append(change);
        }
    }
    retouches.append({.area = patch.area(),
                      .levelSeed = level.recipe.seed,
                      .repair = patch,
                      .layout = level.layout(),
                      .isMove = true});
}

} // namespace

void refillVacated(const Level& before, Level& level, const QRegion& cells)
{
    constexpr qint64 maxRecordedCells = qint64{256} * 256;
    const auto* shown = before.content<TerrainLayer>(before.baseLayers.terrain);
    const std::optional<MapContent>& start = before.generation.history.start;
    if (!shown || !start || before.recipe.steps.isEmpty() || before.fill)
        return;
    const QRegion vacated = cells & level.bounds();
    bool isOnlyPaint = true;
    bool isImported = false;
    qint64 count = 0;
    forEachCell(vacated, [&](QPoint at) {
        ++count;
        isImported = isImported || !start->cells.at(at).isEmpty();
        isOnlyPaint = isOnlyPaint && before.locks.at(at) == 0 &&
                      (shown->paint.at(at) != Cell::untouched() || shown->base.at(at).isEmpty());
    });

    TerrainLayer& terrain = level.baseTerrain();
    if (isOnlyPaint) {
        forEachCell(vacated, [&](QPoint at) { terrain.paint.set(at, Cell::untouched()); });
        return;
    }
    const Cell filling = commonestAround(*shown, vacated);
    const bool isPainted = isImported || count > maxRecordedCells;
    Patch patch;
    forEachCell(vacated, [&](QPoint at) {
        terrain.paint.set(at, isPainted ? filling : Cell::untouched());
        if (isPainted)
            return;
        terrain.base.set(at, filling);
        patch.cells.append({at, filling});
    });
    if (!patch.isEmpty())
        recordMove(level, patch);
}

} // namespace mapwright
