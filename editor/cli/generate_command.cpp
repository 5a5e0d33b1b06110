#include "core/edit/resize.h"
#include "core/generate/recipe_runner.h"
#include "core/tr.h"
#include "editor/cli/console.h"
#include "editor/cli/export_options.h"
#include "editor/cli/frame_files.h"
#include "editor/cli/source.h"
#include "editor/cli/theme_options.h"

namespace mapwright::cli {

namespace {

Exit runGenerate(const Call& call)
{
    const ExportSettings settings = askedSettings(call);
    const std::optional<QString> framesFolder = call.text("frames");
    const GeneratorRegistry generators = loadGenerators();
    Subject subject = openSource(call, generators);

    Level& level = subject.level();
    level.recipe.seed = call.seed("seed").value_or(level.recipe.seed);
    resizeForReroll(level, call.size("size").value_or(level.size));
    for (const QString& assignment : call.texts("set"))
        setParameter(level.recipe, assignment, generators, subject.project.legend);

    const Base base =
        runRecipe(subject.project, level, generators, {.wantsFrames = framesFolder.has_value()});
    adoptBase(level, base);
    for (const Notice& notice : base.notices)
        warn(withPlace(notice.message, notice.cell));
    applyThemeOptions(call, subject);

    if (!framesFolder) {
        writeAsAsked(call, subject, settings);
        return Exit::Done;
    }
    FrameFiles frames =
        aboutFile(*framesFolder, [&] { return FrameFiles(*framesFolder, subject, base.frames); });
    writeAsAsked(call, subject, settings);
    aboutFile(*framesFolder, [&] { frames.commit(); });
    return Exit::Done;
}

} // namespace

Command generateCommand()
{
    return {
        "generate",
        Tr::tr("Generate a level, or reroll a project's."),
        {{"SOURCE", Tr::tr("A generator's id, several joined by commas, or a .mapwright project, "
                           "whose recipe is run again with its paint and locks kept.")}},
        QList<QCommandLineOption>{
            {"size", Tr::tr("The size in cells. Default: the generator's or the project's."),
             "WxH"},
            {"seed", Tr::tr("An unsigned 64-bit number. Default: 1, or the project's."), "N"},
            {"set",
             Tr::tr("Set a parameter; may be repeated. Name the STEP by its id if several have the "
                    "KEY."),
             "[STEP.]KEY=VALUE"},
            {"frames", Tr::tr("Also write each frame of the generation as text, 000.txt onward."),
             "DIR"},
            themeOption(),
            terrainOption()} +
            exportOptions() + QList{levelOption(), outputOption()},
        runGenerate};
}

} // namespace mapwright::cli
