#pragma once

#include "core/model/level.h"

namespace mapwright {

/// A program to start, with no shell in between.
struct Launch {
    /// An absolute path.
    QString program;
    QStringList arguments;
    /// The working folder.
    QString folder;

    /// Returns the program and its arguments for people to read.
    MAPWRIGHT_EXPORT QString text() const;
};

/// Returns the placeholders that a command can have, such as `{file}`.
MAPWRIGHT_EXPORT QStringList commandPlaceholders();

/// Returns the program and the arguments of a command, with their placeholders. Spaces separate
/// them, except within double quotes. Throws Error if the command is empty or cannot work as it is
/// meant.
MAPWRIGHT_EXPORT QStringList wordsOfCommand(const QString& command);

/// Returns what `settings.command` runs after that export of the level. `projectPath` is empty for
/// a project that has not been saved. Throws Error if there is no such program, or if it would take
/// the value of a placeholder for more than text.
MAPWRIGHT_EXPORT Launch launchFor(const ExportSettings& settings, const Level& level,
                                  const QString& projectPath);

/// Returns true for a file that Windows runs through cmd.exe.
MAPWRIGHT_EXPORT bool isBatchFile(const QString& program);
/// Returns the arguments with which cmd.exe runs a batch file, so that each of the launch's stays
/// one and stays text. Throws Error for the characters that no quoting protects there.
MAPWRIGHT_EXPORT QString batchArguments(const Launch& launch);

} // namespace mapwright
