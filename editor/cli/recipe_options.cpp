#include "editor/cli/recipe_options.h"

#include "core/base/tr.h"
#include "core/edit/resize.h"
#include "core/edit/world_edits.h"
#include "core/formats/files.h"
#include "core/formats/registry.h"
#include "core/generate/needed_size.h"
#include "core/generate/preset.h"
#include "core/generate/script_steps.h"
#include "core/generate/world_run.h"
#include "editor/cli/movement_options.h"

namespace mapwright::cli {

Command::Operand sourceOperand()
{
    return {
        "SOURCE",
        Tr::tr(
            "A generator's id or a Lua script, several joined by commas, a preset's name or file, "
            "or a project or Tiled map, whose recipe is run again with its paint and locks kept.")};
}

QList<QCommandLineOption> recipeOptions()
{
    const QList<QCommandLineOption> own{
        {"size", Tr::tr("The size in cells. Default: the source's, grown to fit a graph."), "WxH"},
        {"set",
         Tr::tr("Set a parameter; may be repeated. Name the STEP by its id if several have the "
                "KEY."),
         "[STEP.]KEY=VALUE"}};
    return own + movementOptions();
}

Source openAdjustedSource(const Arguments& args, const GeneratorRegistry& generators)
{
    Source opened = openSource(args, generators);
    const QList<int> ids = opened.together + QList{opened.level().id};
    for (const int id : ids)
        loadScripts(opened.project.level(id)->recipe);
    const Project before = opened.project;
    Level& level = opened.level();
    resizeForReroll(level, args.size("size").value_or(level.size));

    for (const QString& assignment : args.texts("set"))
        setParameter(level.recipe, assignment, generators, opened.project.legend);

    applyMovementOptions(args, opened.project, ids);
    for (const int id : ids)
        addStandardContent(opened.project, opened.project.level(id)->recipe, generators);
    // The size of a saved level is the user's own choice, until its recipe changes.
    if (!args.has("size") && (args.has("set") || !formatOf(args.operand(0))))
        resizeForReroll(level, sizeToFit(opened.project, level, level.recipe, generators));
    if (level.size != before.level(level.id)->size) {
        keepWorldInStep(before, opened.project);
        joinChangedLevels(opened.project, before, generators);
    }
    return opened;
}

std::optional<SeedRange> requestedSeeds(const Arguments& args)
{
    const std::optional<QString> text = args.text("seeds");
    const std::optional<SeedRange> seeds = text ? SeedRange::parse(*text) : std::nullopt;
    if (text && !seeds) {
        throw Error(Tr::tr("%1 must be %2, not \"%3\"")
                        .arg("--seeds",
                             Tr::tr("a range of unsigned 64-bit numbers such as 1..1000, the "
                                    "lower one first"),
                             *text));
    }
    return seeds;
}

} // namespace mapwright::cli
