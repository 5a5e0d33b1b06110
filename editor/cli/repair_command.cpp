#include "core/base/tr.h"
#include "core/formats/export_log.h"
#include "core/formats/files.h"
#include "core/repair/repair.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/checked_levels.h"
#include "editor/cli/console.h"

#include "core/analysis/world_check.h"
#include "editor/cli/piped_output.h"
#include <QDir>

namespace mapwright::cli {

namespace {

/// Prints a repair. `where` names the file, and also the level if there are several.
void printRepair(const Project& project, const Repair& repair, const QString& where)
{
    const Level& level = repair.level;
    QStringList lines;
    for (const Repair::Step& step : repair.steps)
        lines.append(Tr::tr("done: %1").arg(withShownPlace(level, step.sentence, step.cell)));
    print(lines << headlineOf(levelCheckerIn(project)(level)));
    if (repair.unseenCells > 0)
        warn(Tr::tr(
            "%n cell(s) change only on hidden or collision layers, and need their art redrawn.",
            nullptr, int(repair.unseenCells)));
    for (const auto& [problem, reason] : repair.leftovers) {
        if (!problem.isConsequence)
            printMessage(
                QString("%1: %2 %3")
                    .arg(where, withShownPlace(level, problem.message, problem.cell), reason));
    }
    if (repair.isBlockedByEdits)
        printMessage(Tr::tr(
            "With --touch-edits, repair may change paint and locked cells, and fixes more."));
}

/// Prints the reason and returns true if the level cannot be repaired at all.
bool refusesRepair(const Project& project, const Level& level, const QString& where)
{
    if (const std::optional<Problem> obstacle = reasonNotCheckable(level)) {
        printMessage(where + ": " + obstacle->message);
        if (obstacle->kind == ProblemKind::NeedsBlocking)
            printBlockingHint(level);
        return true;
    }
    const QString obstacle = reasonNotRepairable(level);
    if (obstacle.isEmpty() || levelCheckerIn(project)(level).isOk())
        return false;
    printMessage(where + ": " + obstacle);
    return true;
}

Exit runRepair(const Arguments& args)
{
    const QString output = outputPath(args);
    OpenedLevel opened = openLevel(args);
    Project& project = opened.project;
    const LevelRules ownRules = opened.level().rules;
    BlockingOptions blocking(args);
    QList<qsizetype> indexes = prepareLevels(args, opened, blocking);
    blocking.requireAllFound();
    if (indexes.size() > 1 && !isProjectFile(output)) {
        warn(Tr::tr("%1 holds one level, so only \"%2\" is repaired. Name another with --level.")
                 .arg(isPiped(args) ? Tr::tr("standard output") : output, opened.level().name));
        indexes = {opened.index};
    }
    const auto whereIs = [&](const Level& level) {
        return args.operand(0) + (indexes.size() > 1 ? ": " + level.name : QString());
    };
    // Only a project file distinguishes paint from base.
    const bool mayTouchEdits = args.has("touch-edits") || !isProjectFile(args.operand(0));
    QList<Repair> repairs;
    for (const qsizetype index : std::as_const(indexes)) {
        const Level level = project.levels[index];
        if (refusesRepair(project, level, whereIs(level))) {
            if (const QString source = projectOfExport(args.operand(0)); !source.isEmpty())
                printMessage(
                    Tr::tr("It was exported from %1.").arg(QDir::toNativeSeparators(source)));
            continue;
        }
        repairs.append(repairLevel(project, level, {mayTouchEdits}));
        project.levels[index] = repairs.last().level;
    }
    if (repairs.isEmpty())
        return Exit::LevelFailed;
    // A team's map takes its rules from its folder, so the options apply only to this run.
    OpenedLevel withOwnRules = opened;
    if (!opened.level().tiled.carriesRules)
        withOwnRules.level().rules = ownRules;
    if (!saveInPlace(args, withOwnRules,
                     {.path = output, .encoding = opened.level().exportSettings.encoding}))
        writeLevel(args, opened, {output});

    bool isOk = repairs.size() == indexes.size();
    for (const Repair& repair : std::as_const(repairs)) {
        if (indexes.size() > 1)
            print(QStringList{levelHeading(repair.level)});
        printRepair(project, repair, whereIs(repair.level));
        isOk = isOk && repair.leftovers.isEmpty();
    }
    // A fix in one level may bring another within reach, or show what is wrong there.
    if (std::ranges::any_of(repairs, [&](const Repair& repair) {
            return project.world.contains(repair.level.id);
        })) {
        const WorldReport world = WorldChecker().check(project);
        print(QStringList{headlineOf(world)});
        isOk = world.isOk() && std::ranges::all_of(repairs, [&](const Repair& repair) {
                   return repair.leftovers.isEmpty() || project.world.contains(repair.level.id);
               });
    }
    return isOk ? Exit::Done : Exit::LevelFailed;
}

} // namespace

Command repairCommand()
{
    return {"repair",
            Tr::tr("Fix every level's problems with small changes. Exits with 1 if errors remain."),
            {inputOperand()},
            checkOptions() +
                QList<QCommandLineOption>{
                    {"touch-edits", Tr::tr("Allow changes to paint and to what is locked.")},
                    forceOption()} +
                outputOptions(),
            runRepair};
}

} // namespace mapwright::cli
