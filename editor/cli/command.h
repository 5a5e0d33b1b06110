#pragma once

#include <QCommandLineOption>

namespace mapwright::cli {

class Arguments;

enum class Exit {
    Done = 0,
    /// The level fails its checks, or could not be generated.
    LevelFailed = 1,
    /// Invalid arguments, or a file that cannot be read or written.
    UsageError = 2,
};

/// The definition of a command, used for its help text and to validate its arguments.
struct Command {
    struct Operand {
        QString name;
        QString help;
        /// If true, any number of further values may follow. Only the last operand may repeat.
        bool repeats = false;
    };

    QString name;
    QString summary;
    /// All of them are required.
    QList<Operand> operands;
    QList<QCommandLineOption> options;
    /// Runs the command. If it throws Error, no file has been written.
    Exit (*run)(const Arguments& args) = nullptr;
};

Command generatorsCommand();
Command generateCommand();
Command paintCommand();
Command exportCommand();
Command checkCommand();
Command repairCommand();
Command searchCommand();

} // namespace mapwright::cli
