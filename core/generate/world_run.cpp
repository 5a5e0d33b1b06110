#include "core/generate/world_run.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/edit/hand_work.h"
#include "core/generate/floor_plan.h"
#include "core/generate/joining.h"
#include "core/generate/levels_apart.h"
#include "core/generate/linked_rooms.h"
#include "core/model/world_geometry.h"

namespace mapwright {

namespace {

/// Returns a seed that is short enough to write down.
quint64 seedOfLevel(quint64 seed, qsizetype index)
{
    constexpr quint64 limit = 1'000'000;
    return index == 0 ? seed : Random::hash(seed, quint64(index)) % limit;
}

/// Removes the generated terrain that a new seed replaces, so that no neighbour lines up with it.
void clearGeneratedTerrain(const Project& project, Level& level,
                           const GeneratorRegistry& generators)
{
    if (level.fill)
        return;
    forEachCell(generatedCells(level, generators) & level.bounds(),
                [&, &cells = level.baseTerrain().base](QPoint cell) {
                    if (level.locks.at(cell) == 0)
                        cells.set(cell, {});
                });
    MapContent base = baseOf(level);
    const QSet<QString> props = project.legend.propKeys();
    base.objects.removeIf([&](const MapObject& object) {
        return props.contains(object.type) && level.locks.at(object.cell()) == 0;
    });
    setBase(level, base);
}

/// Returns true if the level's base changed.
bool joinLevel(Project& project, int levelId, const GeneratorRegistry& generators)
{
    Level level = *std::as_const(project).level(levelId);
    const QRegion generated = level.fill ? QRegion() : generatedCells(level, generators);
    if (generated.isEmpty())
        return false;
    const MapContent before = baseOf(level);
    MapContent base = before;
    QList<Patch> unrecorded;
    RunRecord* run = findBy(level.generation.history.runs, &RunRecord::seed, level.recipe.seed);
    HandWork handWork = handWorkOf(project, level);
    handWork.intended += linkedRoomMarks(project, level, generators);
    joinToWorld(project, level, generated, handWork, openingsOf(project, level, generators),
                {base, run && !run->stages.isEmpty() ? run->stages.last().adjustments : unrecorded,
                 level.generation.notices});
    if (base != before)
        setBase(level, base);
    if (level != *std::as_const(project).level(levelId))
        *project.level(levelId) = level;
    return base != before;
}

/// Returns true if an edit has made a cell of the borders walkable, or has blocked one in a level
/// without a recipe.
bool hasNewEdge(const Legend& legend, const Level& before, const Level& after,
                const QList<Border>& borders)
{
    if (borders.isEmpty() || before.size != after.size || before.layers == after.layers)
        return false;
    const auto isCrossable = crossableTable(legend);
    bool isNew = false;
    for (const Border& border : borders) {
        const Raster<Cell> old = before.terrain(border.cells);
        const Raster<Cell> now = after.terrain(border.cells);
        forEachCell(border.cells, [&](QPoint cell) {
            const bool isOpen = isCrossable[now[cell].top()];
            isNew = isNew || (isOpen != isCrossable[old[cell].top()] &&
                              (isOpen || after.recipe.steps.isEmpty()));
        });
    }
    return isNew;
}

} // namespace

QList<int> levelsWithRecipes(const Project& project)
{
    QList<int> ids;
    for (const Level& level : project.levels) {
        if (findBy(level.recipe.steps, &Step::enabled, true))
            ids.append(level.id);
    }
    return ids;
}

QList<LevelRun> runLevels(Project project, const QList<int>& levelIds, quint64 seed,
                          const GeneratorRegistry& generators, const RunOptions& options)
{
    const Project before = project;
    for (const int id : levelIds) {
        if (!neighboursOf(before, id).isEmpty())
            clearGeneratedTerrain(before, *project.level(id), generators);
    }
    QList<LevelRun> runs;
    for (const int id : levelIds) {
        const auto progress = [&](double done) {
            return !options.progress ||
                   options.progress((double(runs.size()) + done) / double(levelIds.size()));
        };
        Level level = *before.level(id);
        level.recipe.seed = seedOfLevel(seed, runs.size());
        try {
            const Base base = runRecipe(project, level, generators,
                                        {.progress = progress, .printed = options.printed});
            adoptBase(level, base);
            runs.append({id, level.recipe.seed, base});
        } catch (const GenerationError& error) {
            throw GenerationError(level.name + ": " + error.message());
        } catch (const Error& error) {
            throw Error(level.name + ": " + error.message());
        }
        *project.level(id) = level;
    }
    return runs;
}

void adoptRuns(Project& project, const QList<LevelRun>& runs, const GeneratorRegistry& generators)
{
    QList<int> ids;
    for (const LevelRun& run : runs) {
        Level& level = *project.level(run.level);
        level.recipe.seed = run.seed;
        adoptBase(level, run.base);
        ids.append(run.level);
    }
    joinLevels(project, ids, generators);
}

void joinLevels(Project& project, const QList<int>& levelIds, const GeneratorRegistry& generators)
{
    QList<int> waiting = levelIds;
    const auto addNeighbours = [&](int id) {
        for (const int neighbour : neighboursOf(project, id)) {
            if (!waiting.contains(neighbour))
                waiting.append(neighbour);
        }
    };
    std::ranges::for_each(levelIds, addNeighbours);
    // A level that cannot meet an opening digs elsewhere, and then its neighbour has to follow.
    constexpr int maxChanges = 3;
    QHash<int, int> changes;
    while (!waiting.isEmpty()) {
        const int id = waiting.takeFirst();
        if (joinLevel(project, id, generators) && ++changes[id] < maxChanges)
            addNeighbours(id);
    }
}

void joinChangedLevels(Project& project, const Project& before, const GeneratorRegistry& generators)
{
    if (project.world.isEmpty() && before.world.isEmpty())
        return;
    keepLevelsApart(project, before, generators);
    QHash<int, QList<Border>> borders;
    QHash<int, QList<Border>> formerBorders;
    for (const Border& border : bordersOf(project))
        borders[border.level].append(border);
    for (const Border& border : bordersOf(before))
        formerBorders[border.level].append(border);
    const auto linksAt = [](const World& world, int id) {
        QList<WorldLink> links = world.links;
        links.removeIf(
            [&](const WorldLink& link) { return link.from.level != id && link.to.level != id; });
        return links;
    };
    QList<int> changed;
    for (const Level& level : std::as_const(project.levels)) {
        const Level* former = before.level(level.id);
        if (!former || borders.value(level.id) != formerBorders.value(level.id) ||
            hasNewEdge(project.legend, *former, level, borders.value(level.id)) ||
            linksAt(project.world, level.id) != linksAt(before.world, level.id))
            changed.append(level.id);
    }
    joinLevels(project, changed, generators);
}

} // namespace mapwright
