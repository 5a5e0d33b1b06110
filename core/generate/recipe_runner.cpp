#include "core/generate/recipe_runner.h"

#include "core/generate/guarded.h"
#include "core/generate/run_memo.h"
#include "core/generate/seam.h"
#include "core/generate/step_run.h"
#include "core/generate/terrain_support.h"

namespace mapwright {

namespace {

QList<MapObject> baseObjects(const Level& level)
{
    QList<MapObject> all;
    for (const int id : {level.baseLayers.entities, level.baseLayers.shapes}) {
        if (const auto* objects = level.content<ObjectLayer>(id))
            all += objects->base.list();
    }
    return all;
}

/// The part of the level's base that its locks hold.
Base lockedBase(const Level& level)
{
    Base base{Grid<Cell>(level.size)};
    const QRect locked = level.locks.usedBounds();
    if (const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain)) {
        forEachCell(locked, [&](QPoint cell) {
            if (level.locks.at(cell) != 0)
                base.cells.set(cell, terrain->base.at(cell));
        });
    }
    std::ranges::copy_if(
        baseObjects(level), std::back_inserter(base.objects),
        [&](const MapObject& object) { return level.locks.at(object.cell()) != 0; });
    return base;
}

QVariantMap checkedParameters(const Step& step, const GeneratorInfo& info, const Legend& legend)
{
    QVariantMap values;
    for (const Parameter& parameter : info.parameters) {
        try {
            values[parameter.key] = parameter.checked(
                step.parameters.value(parameter.key, parameter.defaultValue), legend);
        } catch (const Error& error) {
            throw Error(Tr::tr("Step %1: %2").arg(step.id, error.message()));
        }
    }
    return values;
}

/// Takes a base through the stages of a level's recipe: its steps, and then its rerolls.
class StageRunner {
public:
    StageRunner(const Project& project, const Level& level, const GeneratorRegistry& generators,
                const RunOptions& options, Base base)
        : m_project(project), m_level(level), m_recipe(level.recipe), m_generators(generators),
          m_options(options), m_base(std::move(base))
    {
    }

    Base runFrom(qsizetype first)
    {
        const qsizetype stepCount = m_recipe.steps.size();
        const qsizetype end = stepCount + m_recipe.rerolls.size();
        const auto enabledFrom = [&](qsizetype index) {
            return std::ranges::count(m_recipe.steps.mid(index), true, &Step::enabled);
        };
        m_taskCount =
            enabledFrom(first) + (end - std::max(first, stepCount)) * (enabledFrom(0) + 1);
        for (m_stage = int(first); m_stage < end; ++m_stage) {
            if (m_stage < stepCount)
                runStep(m_recipe.steps[m_stage], m_recipe.seed, std::nullopt);
            else
                runReroll(m_recipe.rerolls[m_stage - stepCount]);
            if (m_options.memo)
                m_options.memo->append(m_base);
        }
        return m_base;
    }

private:
    void runStep(const Step& step, quint64 levelSeed, const std::optional<QRegion>& selection)
    {
        if (!step.enabled)
            return;
        const GeneratorRegistry::Entry& entry = m_generators.require(step.generator);
        if (entry.info.version != step.version && !selection) {
            m_base.notices.append({Tr::tr("Step %1 was set up with version %2 of its generator and "
                                          "ran with version %3, so a seed may give another level.")
                                       .arg(step.id, QString::number(step.version),
                                            QString::number(entry.info.version))});
        }
        const quint64 seed = Random::hash(levelSeed, step.id);
        runTask({entry.info.kind, checkedParameters(step, entry.info, m_project.legend),
                 step.variation == 0 ? seed : Random::hash(seed, step.variation),
                 step.area.value_or(QRegion(m_level.bounds())) & m_level.bounds(), selection,
                 m_stage},
                entry.info, [&](Generation& generation) { entry.generator->generate(generation); });
    }

    void runReroll(const Reroll& reroll)
    {
        if (reroll.levelSeed != m_recipe.seed)
            return;
        Level shown = m_level;
        adoptBase(shown, m_base);
        const QRegion area = rerolledCells(m_project.legend, shown, reroll.area);
        if (area.isEmpty())
            return;
        const Raster<Cell> before =
            shown.terrain(area.boundingRect().adjusted(-1, -1, 1, 1) & m_level.bounds());
        m_base.notices.removeIf(
            [&](const Notice& notice) { return notice.cell && area.contains(*notice.cell); });
        for (const Step& step : m_recipe.steps)
            runStep(step, reroll.seed, area);
        runTask({GeneratorInfo::Kind::Finishing, {}, reroll.seed, m_level.bounds(), area, m_stage},
                {}, [&](Generation& generation) { mendSeam(generation, area, before); });
        clearLoneWalls((reroll.area & m_level.bounds()) - area, area);
    }

    /// Of the walls that a reroll had to keep, clears those that it left standing in the void.
    void clearLoneWalls(const QRegion& kept, const QRegion& rerolled)
    {
        if (kept.isEmpty())
            return;
        Level shown = m_level;
        adoptBase(shown, m_base);
        const Raster<Cell> cells =
            shown.terrain(kept.boundingRect().adjusted(-1, -1, 1, 1) & m_level.bounds());
        const auto walkable = m_project.legend.walkableTable();
        const auto clearIfLone = [&](QPoint cell) {
            bool meetsVoid = false;
            bool meetsFloor = false;
            forEachCell(QRect(cell, cell).adjusted(-1, -1, 1, 1) & cells.bounds(), [&](QPoint at) {
                meetsVoid = meetsVoid || (cells[at].isEmpty() && rerolled.contains(at));
                meetsFloor = meetsFloor || walkable[cells[at].top()];
            });
            if (meetsVoid && !meetsFloor && m_level.locks.at(cell) == 0)
                m_base.cells.set(cell, {});
        };
        for (const QRect& rect : kept)
            forEachCell(rect, clearIfLone);
    }

    void runTask(const StepRun::Task& task, const GeneratorInfo& info,
                 const std::function<void(Generation&)>& work)
    {
        const RunOptions options{
            m_options.wantsFrames, [this, before = double(m_tasksBegun++)](double done) {
                return !m_options.progress ||
                       m_options.progress((before + done) / double(m_taskCount));
            }};
        if (task.freeCells().isEmpty())
            return;
        StepRun run(m_project, m_level, task, options, m_base);
        try {
            guarded([&] {
                work(run);
                run.finish(Tr::tr("%1 is done").arg(info.name));
            });
        } catch (const GenerationError& error) {
            throw run.placed(error, info.id);
        } catch (const Error& error) {
            throw run.placed(GenerationError(error.message()), info.id);
        }
    }

    const Project& m_project;
    const Level& m_level;
    const Recipe& m_recipe;
    const GeneratorRegistry& m_generators;
    const RunOptions& m_options;
    Base m_base;
    int m_stage = 0;
    qsizetype m_taskCount = 0;
    qsizetype m_tasksBegun = 0;
};

} // namespace

Base runRecipe(const Project& project, const Level& level, const GeneratorRegistry& generators,
               const RunOptions& options)
{
    requireTerrainSupport(level);
    const Base locked = lockedBase(level);
    QList<Base> known;
    if (options.memo) {
        options.memo->begin(project, level, locked, generators, options.wantsFrames);
        known = options.memo->results();
    }
    return StageRunner(project, level, generators, options,
                       known.isEmpty() ? locked : known.constLast())
        .runFrom(known.size());
}

Base runLastReroll(const Project& project, const Level& level, const GeneratorRegistry& generators,
                   const RunOptions& options)
{
    requireTerrainSupport(level);
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    const Base present{terrain ? terrain->base : Grid<Cell>(level.size), baseObjects(level),
                       level.notices};
    const RunOptions once{options.wantsFrames, options.progress};
    const Recipe& recipe = level.recipe;
    return StageRunner(project, level, generators, once, present)
        .runFrom(recipe.steps.size() + std::max<qsizetype>(recipe.rerolls.size() - 1, 0));
}

void adoptBase(Level& level, const Base& base)
{
    // Where there are no shapes, this shares the list and copies nothing.
    QList<MapObject> entities = base.objects;
    QList<MapObject> shapes;
    std::ranges::remove_copy_if(base.objects, std::back_inserter(shapes), &MapObject::isEntity);
    if (!shapes.isEmpty())
        entities.removeIf(std::not_fn(&MapObject::isEntity));

    level.baseTerrain().base = base.cells;
    if (!entities.isEmpty() || level.layer(level.baseLayers.entities))
        level.baseEntities().base = entities;
    if (!shapes.isEmpty() || level.layer(level.baseLayers.shapes))
        level.baseShapes().base = shapes;
    level.notices = base.notices;
}

Level levelAtFrame(const Level& level, const Frame& frame)
{
    Level shown = level;
    forEachLayer(shown.layers,
                 [&](Layer& layer) { layer.content = blankContent(layer.kind(), level.size); });
    adoptBase(shown, {frame.cells, frame.objects});
    return shown;
}

void appendStep(Recipe& recipe, const GeneratorInfo& generator)
{
    Step step{.generator = generator.id, .version = generator.version};
    step.id = firstFreeName(generator.id, "", [&](const QString& id) {
        return findBy(recipe.steps, &Step::id, id) != nullptr;
    });
    // Saving the defaults keeps the level the same if a later version changes them.
    for (const Parameter& parameter : generator.parameters)
        step.parameters[parameter.key] = parameter.defaultValue;
    recipe.steps.append(step);
}

Level levelFor(const Project& project, const GeneratorInfo& generator)
{
    const Theme* theme = project.theme(generator.theme);
    Level level = Level::blank(generator.name, generator.defaultSize,
                               theme ? theme->id : project.themes.value(0).id);
    appendStep(level.recipe, generator);
    return level;
}

} // namespace mapwright
