#pragma once

#include <QCommandLineOption>

namespace mapwright::cli {

class Arguments;

enum class Exit {
    Done = 0,
    /// The level fails its checks, or could not be generated.
    LevelFailed = 1,
    /// A wrong call, or a file that cannot be read or written.
    WrongCall = 2,
};

/// What a command takes, from which both its help and the checks of a call come.
struct Command {
    struct Operand {
        QString name;
        QString help;
    };

    QString name;
    QString summary;
    /// All of them are required.
    QList<Operand> operands;
    QList<QCommandLineOption> options;
    /// Throws Error, and has then written no file.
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
