#include "core/generate/recipe_runner.h"

#include "core/generate/guarded.h"
#include "core/generate/step_run.h"
#include "core/generate/terrain_support.h"

namespace mapwright {

namespace {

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
    for (const int id : {level.baseLayers.entities, level.baseLayers.shapes}) {
        if (const auto* objects = level.content<ObjectLayer>(id)) {
            std::ranges::copy_if(
                objects->base, std::back_inserter(base.objects),
                [&](const MapObject& object) { return level.locks.at(object.cell()) != 0; });
        }
    }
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

} // namespace

Base runRecipe(const Project& project, const Level& level, const GeneratorRegistry& generators,
               const RunOptions& options)
{
    requireTerrainSupport(level);
    QList<Step> steps = level.recipe.steps;
    steps.removeIf([](const Step& step) { return !step.enabled; });

    Base base = lockedBase(level);
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const Step& step = steps.at(index);
        const GeneratorRegistry::Entry& entry = generators.require(step.generator);
        if (entry.info.version != step.version) {
            base.notices.append({Tr::tr("Step %1 was set up with version %2 of its generator and "
                                        "ran with version %3, so a seed may give another level.")
                                     .arg(step.id, QString::number(step.version),
                                          QString::number(entry.info.version))});
        }
        const RunOptions stepOptions{options.wantsFrames, [&](double done) {
                                         return !options.progress ||
                                                options.progress((double(index) + done) /
                                                                 double(steps.size()));
                                     }};
        StepRun run(project, level, step, entry.info.kind,
                    checkedParameters(step, entry.info, project.legend), stepOptions, base);
        if (run.cells().bounds().isEmpty())
            continue;
        try {
            guarded([&] {
                entry.generator->generate(run);
                run.finish();
            });
        } catch (const GenerationError& error) {
            throw run.placed(error, step.generator);
        } catch (const Error& error) {
            throw GenerationError(
                Tr::tr("The generator \"%1\" failed: %2").arg(step.generator, error.message()));
        }
    }
    return base;
}

void adoptBase(Level& level, const Base& base)
{
    QList<MapObject> entities;
    QList<MapObject> shapes;
    for (const MapObject& object : base.objects)
        (object.isEntity() ? entities : shapes).append(object);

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
