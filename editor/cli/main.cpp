#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/storage/file_lock.h"
#include "editor/cli/arguments.h"
#include "editor/cli/console.h"
#include "editor/cli/utf8_streams.h"

#include <QFileInfo>

#include <csignal>

namespace mapwright::cli {

namespace {

QStringList overview(const QList<Command>& commands)
{
    constexpr int nameColumn = 12;
    QStringList lines{Tr::tr("Usage: mapwright-cli COMMAND [options]"),
                      Tr::tr("Generates, paints, checks and exports tile levels."),
                      {},
                      Tr::tr("Commands:")};
    for (const Command& command : commands)
        lines.append("  " + command.name.leftJustified(nameColumn) + command.summary);
    lines << QString() << Tr::tr("Options:")
          << "  -h, --help  " + Tr::tr("Show this help or, after a command, its own.")
          << "  --version   " + Tr::tr("Show the version.") << QString() << Tr::tr("Example:")
          << "  mapwright-cli generate cave --size 64x48 --seed 7 -o cave.tmx" << QString()
          << Tr::tr("Exit status: 0 done; 1 the level fails its checks or could not be "
                    "generated;\n2 wrong arguments, or a file that cannot be read or written.");
    return lines;
}

/// Runs the command while holding the lock on the output file. The lock is taken before the input
/// is read, because the two may be the same file.
Exit runWithOutputLock(const Command& command, const Arguments& args)
{
    const auto isOutput = [](const QCommandLineOption& option) {
        return option.names().contains("output");
    };
    const QString output = std::ranges::any_of(command.options, isOutput)
                               ? args.text("output").value_or(QString())
                               : QString();
    if (output == "-")
        reserveStandardOutput();
    if (output == "-" || !QFileInfo(output).isFile())
        return command.run(args);
    FileLock lock(output);
    constexpr std::chrono::seconds silentWait(5);
    for (bool hasPrintedNotice = false; !lock.acquire(silentWait); hasPrintedNotice = true) {
        if (!hasPrintedNotice)
            printMessage(Tr::tr("%1: waiting for another program that is changing it").arg(output));
    }
    return command.run(args);
}

Exit dispatch(const QStringList& arguments)
{
    const QList<Command> commands{generatorsCommand(), generateCommand(), paintCommand(),
                                  exportCommand(),     checkCommand(),    repairCommand(),
                                  searchCommand()};
    if (arguments.size() < 2)
        throw Error(Tr::tr("Name a command.") + "\n\n" + overview(commands).join(u'\n'));
    const QString& name = arguments[1];
    if (name == "--help" || name == "-h") {
        print(overview(commands));
        return Exit::Done;
    }
    if (name == "--version") {
        print(QStringList{"mapwright-cli " MAPWRIGHT_VERSION});
        return Exit::Done;
    }
    const Command* command = findBy(commands, &Command::name, name);
    if (!command)
        throw Error(Tr::tr("There is no command \"%1\". See \"mapwright-cli --help\".").arg(name));
    const Arguments args(*command, arguments);
    if (!args.has("help"))
        return runWithOutputLock(*command, args);
    print(QStringList{args.help().trimmed()});
    return Exit::Done;
}

Exit runProgram(const QStringList& arguments)
{
    try {
        return dispatch(arguments);
    } catch (const GenerationError& error) {
        printMessage(error.message());
        return Exit::LevelFailed;
    } catch (const Error& error) {
        printMessage(error.message());
    } catch (const std::bad_alloc&) {
        printMessage(Tr::tr("there is not enough memory"));
    }
    return Exit::UsageError;
}

} // namespace

} // namespace mapwright::cli

int main(int argc, char* argv[])
{
#ifdef SIGXFSZ
    // A write past the file-size limit then fails and is reported, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const auto streams = mapwright::cli::useUtf8Streams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("mapwright-cli");
    return int(mapwright::cli::runProgram(QCoreApplication::arguments()));
}
