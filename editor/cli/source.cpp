#include "editor/cli/source.h"

#include "core/base/file_io.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/script_steps.h"
#include "core/generate/toolkit/room_graph.h"
#include "core/generate/world_run.h"
#include "editor/cli/console.h"

namespace mapwright::cli {

namespace {

/// A parameter of one of a recipe's steps.
struct Setting {
    Step* step = nullptr;
    const Parameter* parameter = nullptr;
};

/// Returns the steps that match `stepId`, or all steps if it is empty.
QList<Step*> stepsNamed(Recipe& recipe, const QString& stepId)
{
    QList<Step*> steps;
    QStringList ids;
    for (Step& step : recipe.steps) {
        ids.append(step.id);
        if (stepId.isEmpty() || step.id.compare(stepId, Qt::CaseInsensitive) == 0)
            steps.append(&step);
    }
    if (steps.isEmpty())
        throw Error(
            Tr::tr("There is no step \"%1\"; the recipe has %2").arg(stepId, ids.join(", ")));
    return steps;
}

Setting findSetting(const QList<Step*>& steps, const QString& key,
                    const GeneratorRegistry& generators)
{
    Setting found;
    QStringList fullNames;
    QStringList keys;
    for (Step* step : steps) {
        // The plugin of a disabled step may be missing.
        if (!step->enabled && !generators.find(*step))
            continue;
        for (const Parameter& parameter : generators.require(*step).info.parameters) {
            keys.append(parameter.key);
            if (parameter.key.compare(key, Qt::CaseInsensitive) == 0) {
                found = {step, &parameter};
                fullNames.append(step->id + u'.' + parameter.key);
            }
        }
    }
    keys.removeDuplicates();
    if (fullNames.isEmpty())
        throw Error(
            keys.isEmpty()
                ? Tr::tr("There is no parameter \"%1\", nor any other").arg(key)
                : Tr::tr("There is no parameter \"%1\"; there are %2").arg(key, keys.join(", ")));
    if (fullNames.size() > 1)
        throw Error(Tr::tr("Several steps have the parameter \"%1\"; name one of %2")
                        .arg(key, fullNames.join(", ")));
    return found;
}

QVariant readGraph(const QString& path, const Parameter& parameter, const Legend& legend)
{
    return aboutFile(path, [&] {
        // The project keeps this text, and must not depend on the system that saved the file.
        const QString text = readTextFile(path).replace("\r\n", "\n");
        if (parseRoomGraph(text).rooms.isEmpty())
            throw Error(Tr::tr("the graph has no rooms"));
        return parameter.checked(text, legend);
    });
}

/// With `--level all`, the options are about the first level that has a recipe.
Source chooseLevels(const OpenedLevel& opened, const Arguments& args)
{
    Source source{opened};
    if (args.text("level") != "all" || findBy(opened.project.levels, &Level::name, "all")) {
        source.index = chooseLevel(opened.project, args).index;
        return source;
    }
    source.together = levelsWithRecipes(opened.project);
    if (!source.together.isEmpty())
        source.index =
            opened.project.level(source.together.first()) - opened.project.levels.constData();
    return source;
}

/// Returns the preset that `source` names, if any. A generator id has priority over a preset name.
std::optional<Preset> presetNamed(const QString& source, const GeneratorRegistry& generators)
{
    if (isPresetFile(source))
        return openPreset(source);
    if (source.contains(u',') || isScriptId(source))
        return std::nullopt;
    // A generator hides a preset of the user's, but not a built-in one.
    if (generators.find(source.trimmed()))
        return builtInPreset(source.trimmed());
    QStringList presetIds;
    for (const Preset& preset : loadPresets()) {
        if (preset.id.compare(source.trimmed(), Qt::CaseInsensitive) == 0)
            return preset;
        presetIds.append(preset.id);
    }
    try {
        generators.require(source);
    } catch (const Error& error) {
        if (!presetIds.isEmpty())
            throw Error(
                Tr::tr("%1. The presets are %2").arg(error.message(), presetIds.join(", ")));
    }
    return std::nullopt;
}

/// Returns the generator with that id, or else the script at that path or in the user's folder.
GeneratorInfo generatorNamed(const QString& name, const GeneratorRegistry& generators)
{
    if (!isScriptId(name))
        return generators.require(name).info;
    const bool isUsers = QFileInfo(name).fileName() == name && !QFileInfo::exists(name) &&
                         QFileInfo::exists(scriptPathOf(name));
    return declarationsOf(isUsers ? name : scriptIdOf(name));
}

} // namespace

GeneratorRegistry loadGenerators()
{
    GeneratorRegistry generators = GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    for (const QString& problem : generators.problems())
        warn(problem);
    return generators;
}

QList<Preset> loadPresets()
{
    QStringList problems;
    QList<Preset> presets = installedPresets(&problems);
    std::ranges::for_each(std::as_const(problems), warn);
    return presets;
}

Source openSource(const Arguments& args, const GeneratorRegistry& generators)
{
    const QString source = args.operand(0);
    if (!isScriptId(source) && formatOf(source)) {
        Source opened = chooseLevels(openAllLevels(args, source), args);
        // Running an empty recipe would erase the map.
        if (opened.level().recipe.steps.isEmpty())
            throw Error(Tr::tr("%1: the level \"%2\" has no recipe to run")
                            .arg(source, opened.level().name));
        return opened;
    }

    Project project = standardProject();
    if (const std::optional<Preset> preset = presetNamed(source, generators)) {
        if (!preset->isWorld()) {
            project.addLevel(levelFor(project, *preset, generators));
            return chooseLevels({project}, args);
        }
        const QList<int> ids = addPresetWorld(project, *preset, generators);
        Source world = chooseLevels({project}, args);
        world.together = ids;
        return world;
    }
    // The path of a script may have a comma in it.
    const QStringList ids =
        isScriptId(source) && QFileInfo::exists(source) ? QStringList(source) : source.split(u',');
    Level level = levelFor(project, generatorNamed(ids.first().trimmed(), generators));
    for (const QString& id : ids.mid(1))
        appendStep(level.recipe, generatorNamed(id.trimmed(), generators));
    takeViewOfRecipe(level, generators);
    project.addLevel(std::move(level));
    return chooseLevels({project}, args);
}

void setParameter(Recipe& recipe, const QString& assignment, const GeneratorRegistry& generators,
                  const Legend& legend)
{
    const qsizetype equals = assignment.indexOf(u'=');
    if (equals <= 0)
        throw Error(
            Tr::tr("%1 must be %2, not \"%3\"").arg("--set", "[STEP.]KEY=VALUE", assignment));
    const QString name = assignment.first(equals).trimmed();
    const qsizetype dot = name.lastIndexOf(u'.');
    const Setting setting = findSetting(stepsNamed(recipe, name.left(std::max<qsizetype>(dot, 0))),
                                        name.sliced(dot + 1), generators);
    const Parameter& parameter = *setting.parameter;
    const QString value = assignment.sliced(equals + 1);
    QVariant& stored = setting.step->parameters[parameter.key];
    if (parameter.type == Parameter::Type::Example)
        stored = readExample(value, parameter, legend);
    else if (parameter.type == Parameter::Type::Graph && !value.isEmpty())
        stored = readGraph(value, parameter, legend);
    else
        stored = parameter.checked(value, legend);
}

} // namespace mapwright::cli
