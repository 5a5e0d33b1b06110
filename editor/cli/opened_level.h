#pragma once

#include "core/model/project.h"
#include "editor/cli/arguments.h"

/// What the commands share: the level that they work on, and the file that they write.
namespace mapwright::cli {

/// One level, with the project around it.
struct OpenedLevel {
    Project project;
    qsizetype index = 0;
    /// Its file held something that the project does not, or may not.
    bool hadWarnings = false;

    Level& level() { return project.levels[index]; }
    const Level& level() const { return project.levels[index]; }
};

Command::Operand inputOperand();
QCommandLineOption levelOption();
QCommandLineOption outputOption();
QCommandLineOption jsonOption();

/// The level that `--level` names, else the project's first.
OpenedLevel chooseLevel(Project project, const Arguments& args);

/// Opens the call's first operand, prints its warnings and chooses its level.
OpenedLevel openLevel(const Arguments& args);

/// The value of `-o`. Throws Error if it is missing or names no format, so ask before any work.
QString outputPath(const Arguments& args);

/// Runs `write`, which puts the subject at `path`. The file that this replaces is backed up, with a
/// warning, if hand work would be lost with it.
void writeKeepingHandWork(const Arguments& args, const OpenedLevel& opened, const QString& path,
                          const std::function<void()>& write);

/// Saves the whole project or exports the level, as the path's extension says, through
/// writeKeepingHandWork().
void writeLevel(const Arguments& args, const OpenedLevel& opened, const ExportSettings& settings);

} // namespace mapwright::cli
