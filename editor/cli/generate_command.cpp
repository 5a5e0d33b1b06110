#include "core/analysis/check.h"
#include "core/analysis/world_check.h"
#include "core/base/tr.h"
#include "core/edit/hand_work.h"
#include "core/formats/files.h"
#include "core/generate/recipe_edits.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/world_run.h"
#include "editor/cli/checked_levels.h"
#include "editor/cli/console.h"
#include "editor/cli/export_options.h"
#include "editor/cli/frame_files.h"
#include "editor/cli/progress_line.h"
#include "editor/cli/recipe_options.h"
#include "editor/cli/theme_options.h"

namespace mapwright::cli {

namespace {

constexpr QLatin1String seedPlaceholder("{seed}");
constexpr int maxSeedsInBatch = 100'000;

QString failedChecksWarning(const Level& level, const Report& report)
{
    const Problem& first = report.problems.first();
    return Tr::tr("The level fails its checks: %1")
        .arg(withShownPlace(level, first.message, first.cell));
}

/// Returns a warning for each other level of the level's world that has an error of its own.
QStringList warningsAboutOthers(const Project& project, int levelId)
{
    if (!project.world.contains(levelId))
        return {};
    const WorldReport world = WorldChecker().check(project);
    QStringList warnings;
    for (const Level& level : project.levels) {
        if (const auto report = world.levels.value(level.id);
            report && level.id != levelId && report->causeCount() > 0)
            warnings.append(level.name + ": " + failedChecksWarning(level, *report));
    }
    return warnings;
}

/// Returns the warnings for a level that has just been generated.
QStringList warningsAbout(const Project& project, const Level& level, const Report& report,
                          quint64 earlierSeed)
{
    QStringList warnings;
    for (const Notice& notice : level.generation.notices)
        warnings.append(withPlace(notice.message, notice.cell));
    for (const SetAside& work : setAsideWork(level)) {
        if (work.seed == earlierSeed)
            warnings.append(describe(work));
    }
    if (const QRegion rooms = unlockedRooms(project.legend, level); !rooms.isEmpty())
        warnings.append(describeUnlockedRooms(rooms) + u' ' +
                        Tr::tr("Paint it with --lock, and new seeds build around it."));
    if (!report.isOk())
        warnings.append(failedChecksWarning(level, report));
    return warnings;
}

/// Runs the recipes of the source, and returns the frames if it is one level.
QList<Frame> runSource(const Arguments& args, const GeneratorRegistry& generators, Source& source,
                       quint64 seed)
{
    Project& project = source.project;
    const int levelId = source.level().id;
    for (const int id : args.has("rebuild") ? source.together + QList{levelId} : QList<int>())
        forgetRun(*project.level(id));
    const RunOptions options{.wantsFrames = args.has("frames"),
                             .printed = [](const QString& step, const QStringList& lines) {
                                 for (const QString& line : lines)
                                     printMessage(step + ": " + line);
                             }};
    if (!source.together.isEmpty()) {
        adoptRuns(project, runLevels(project, source.together, seed, generators, options),
                  generators);
        return {};
    }
    source.level().recipe.seed = seed;
    const Base base = runRecipe(project, source.level(), generators, options);
    adoptRuns(project, {{levelId, seed, base}}, generators);
    return base.frames;
}

/// Returns the warnings for the levels that have just been generated from `before`.
QStringList warningsAbout(const Source& source, const Project& before)
{
    const std::function<Report(const Level&)> check = levelCheckerIn(source.project);
    const auto of = [&](int id) {
        const Level& level = *source.project.level(id);
        return warningsAbout(source.project, level, check(level), before.level(id)->recipe.seed);
    };
    if (source.together.isEmpty())
        return of(source.level().id) + warningsAboutOthers(source.project, source.level().id);
    QStringList warnings;
    for (const int id : source.together) {
        for (const QString& warning : of(id))
            warnings.append(source.project.level(id)->name + ": " + warning);
    }
    return warnings;
}

/// Generates and writes the level for one seed.
void generateSeed(const Arguments& args, const GeneratorRegistry& generators, Source opened,
                  ExportSettings settings, quint64 seed, ProgressLine* batch = nullptr)
{
    const Project before = opened.project;
    const QList<Frame> recorded = runSource(args, generators, opened, seed);
    if (batch)
        batch->clear();
    for (const QString& message : warningsAbout(opened, before))
        warn(batch ? Tr::tr("seed %1: %2").arg(seed).arg(message) : message);

    applyThemeOptions(args, opened);

    settings.path.replace(seedPlaceholder, QString::number(seed));
    const auto write = [&] {
        if (!args.has("encoding"))
            settings.encoding = opened.level().exportSettings.encoding;
        if (!saveInPlace(args, opened, settings))
            writeWithOptions(args, opened, settings);
    };
    std::optional<QString> framesFolder = args.text("frames");
    if (!framesFolder) {
        write();
        return;
    }
    framesFolder->replace(seedPlaceholder, QString::number(seed));
    FrameFiles frames =
        aboutFile(*framesFolder, [&] { return FrameFiles(*framesFolder, opened, recorded); });
    write();
    aboutFile(*framesFolder, [&] { frames.commit(); });
}

void requireValidBatch(const Arguments& args, SeedRange seeds)
{
    if (args.has("seed"))
        throw Error(Tr::tr("Give --seed or --seeds, not both"));
    if (seeds.span() >= maxSeedsInBatch)
        throw Error(Tr::tr("A batch has at most %1 seeds").arg(maxSeedsInBatch));
    for (const QString option : {"output", "frames"}) {
        if (const std::optional<QString> path = args.text(option);
            path && !path->contains(seedPlaceholder))
            throw Error(Tr::tr("With --seeds, \"%1\" needs {seed} in it, so that each level has a "
                               "name of its own")
                            .arg(*path));
    }
}

Exit runGenerate(const Arguments& args)
{
    const ExportSettings settings = requestedSettings(args);
    const std::optional<SeedRange> seeds = requestedSeeds(args);
    if (seeds)
        requireValidBatch(args, *seeds);
    const GeneratorRegistry generators = loadGenerators();
    const Source opened = openAdjustedSource(args, generators);
    if (args.has("frames") && !opened.together.isEmpty())
        throw Error(Tr::tr("--frames needs a single level. Generate a project first, and name one "
                           "of its levels with --level."));
    const Level& first =
        opened.together.isEmpty() ? opened.level() : *opened.project.level(opened.together.first());
    if (!seeds) {
        generateSeed(args, generators, opened, settings,
                     args.seed("seed").value_or(first.recipe.seed));
        return Exit::Done;
    }

    Exit status = Exit::Done;
    ProgressLine progress(double(seeds->span()) + 1);
    for (quint64 index = 0; index <= seeds->span(); ++index) {
        const quint64 seed = seeds->first + index;
        progress.show(qint64(index));
        try {
            generateSeed(args, generators, opened, settings, seed, &progress);
        } catch (const GenerationError& error) {
            progress.clear();
            printMessage(Tr::tr("seed %1: %2").arg(seed).arg(error.message()));
            status = Exit::LevelFailed;
        }
    }
    return status;
}

} // namespace

Command generateCommand()
{
    const QList<QCommandLineOption> own{
        {"seed", Tr::tr("An unsigned 64-bit number. Default: the source's, or 1."), "N"},
        {"seeds",
         Tr::tr("Write a level for each of these seeds, which takes the place of {seed} in OUT."),
         "A..B"},
        {"rebuild", Tr::tr("Build the level around all hand edits, as for a new seed. Without it, "
                           "a seed that was edited keeps its level.")},
        {"frames", Tr::tr("Also write each frame of the generation as text, 000.txt onward."),
         "DIR"}};
    return {"generate",
            Tr::tr("Generate a level, or reroll a project's."),
            {sourceOperand()},
            recipeOptions() + own + QList{themeOption(), terrainOption()} + exportOptions() +
                QList{levelOption()} + outputOptions(),
            runGenerate};
}

} // namespace mapwright::cli
