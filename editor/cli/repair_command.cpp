#include "core/formats/files.h"
#include "core/repair/repair.h"
#include "core/tr.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/console.h"
#include "editor/cli/movement_options.h"

namespace mapwright::cli {

namespace {

Exit runRepair(const Call& call)
{
    const QString output = outputPath(call);
    Subject subject = openSubject(call);
    const Legend& legend = subject.project.legend;
    applyBlockingOptions(call, subject);
    applyMovementOptions(call, legend, subject.level().movement);
    if (const std::optional<Problem> obstacle = obstacleToChecks(subject.level())) {
        tell(call.operand(0) + ": " + obstacle->message);
        if (obstacle->kind == u"needs_blocking")
            askWhatBlocks(subject.level());
        return Exit::LevelFailed;
    }
    // Only a project tells paint from base.
    const bool mayTouchEdits =
        call.has("touch-edits") || formatOf(call.operand(0)) != FileFormat::Project;
    const Repair repair = repairLevel(legend, subject.level(), {mayTouchEdits});
    subject.level() = repair.level;
    writeSubject(call, subject, {output});

    QStringList lines;
    for (const Repair::Step& step : repair.steps)
        lines.append(Tr::tr("done: %1").arg(withPlace(step.sentence, step.cell)));
    lines.append(repair.leftovers.isEmpty() ? Tr::tr("The level passes its checks.")
                                            : Tr::tr("The level still fails its checks."));
    print(lines);
    if (repair.unseenCells > 0)
        warn(Tr::tr("Cells that change only on hidden layers, and need their art redrawn: %1")
                 .arg(repair.unseenCells));
    for (const auto& [problem, reason] : repair.leftovers)
        tell(QString("%1: %2 %3")
                 .arg(call.operand(0), withPlace(problem.message, problem.cell), reason));
    if (repair.isHeldBackByEdits)
        tell(Tr::tr(
            "With --touch-edits, repair may change paint and locked cells, and fixes more."));
    return repair.leftovers.isEmpty() ? Exit::Done : Exit::LevelFailed;
}

} // namespace

Command repairCommand()
{
    return {"repair",
            Tr::tr("Fix a level's problems with small changes. Exits with 1 if errors remain."),
            {inputOperand()},
            movementOptions() + blockingOptions() +
                QList<QCommandLineOption>{
                    {"touch-edits", Tr::tr("Allow changes to paint and to what is locked.")},
                    levelOption(),
                    outputOption()},
            runRepair};
}

} // namespace mapwright::cli
