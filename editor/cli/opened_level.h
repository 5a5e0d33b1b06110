#pragma once

#include "core/formats/export_log.h"
#include "core/model/project.h"
#include "editor/cli/arguments.h"

/// Helpers shared by the commands, for opening a level and writing the output file.
namespace mapwright::cli {

/// One level and the project that contains it.
struct OpenedLevel {
    Project project;
    qsizetype index = 0;
    /// True if the file had content that is, or may be, missing from the project.
    bool hadWarnings = false;

    Level& level() { return project.levels[index]; }
    const Level& level() const { return project.levels[index]; }
};

Command::Operand inputOperand();
QCommandLineOption levelOption();
QList<QCommandLineOption> outputOptions();
QCommandLineOption forceOption();
QCommandLineOption jsonOption();

/// Returns the level that `--level` names, or the project's first level by default.
OpenedLevel chooseLevel(Project project, const Arguments& args);

/// Opens the first operand, prints its warnings and selects the level.
OpenedLevel openLevel(const Arguments& args);
OpenedLevel openLevel(const Arguments& args, const QString& path);
/// Works like openLevel(), but ignores `--level`.
OpenedLevel openAllLevels(const Arguments& args, const QString& path);

/// Returns the guard that protects the earlier exports of the first operand.
ExportGuard guardFor(const Arguments& args);
/// Returns the message for files that are not replaced without `--force`.
QString refusalOf(const QList<ExportConflict>& conflicts);

/// Returns the value of `-o`, or for a pipe a name with the extension of its format. Throws Error
/// if it is missing or has no known format, so call it before doing any work.
QString outputPath(const Arguments& args);

/// Runs `write`, which writes `opened` to `path`. If replacing the existing file would lose hand
/// work, backs that file up and prints a warning.
void writeKeepingHandWork(const Arguments& args, const OpenedLevel& opened, const QString& path,
                          const std::function<void()>& write);

/// Saves the whole project or exports the level, depending on the path's extension. Uses
/// writeKeepingHandWork(). Without `--force`, throws Error instead of replacing an export of the
/// project that is another level's or was modified later.
void writeLevel(const Arguments& args, const OpenedLevel& opened, const ExportSettings& settings);

/// If the output is the Tiled map that was opened, and `settings` ask for no other form, saves the
/// map as the window does and returns true.
bool saveInPlace(const Arguments& args, const OpenedLevel& opened, const ExportSettings& settings);

} // namespace mapwright::cli
