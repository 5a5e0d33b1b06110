#include "core/launch/launch.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mapwright {

namespace {

/// All of a command must fit into the question that asks whether it may run.
constexpr int maxCommandLength = 1000;

using Values = QMap<QString, QString>;

bool matches(const QString& text, const char* pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// Returns true if the program is a shell or an interpreter that takes the argument at `index` as a
/// script.
bool isScript(const QString& program, const QStringList& arguments, qsizetype index)
{
    const QString name = QFileInfo(program).completeBaseName();
    const QStringList before = arguments.first(index);
    if (matches(name, "^(cmd|powershell|pwsh)$"))
        return !before.contains("-File", Qt::CaseInsensitive);
    const auto isInterpreter = [](const QString& word) {
        return matches(
            QFileInfo(word).fileName(),
            R"(^((ba|da|z|k|fi)?sh|py|python|node|ruby|perl|php|lua|luajit)[\d.]*(\.exe)?$)");
    };
    // The script is the first word that is no option, after one such as -c or -e.
    const auto isOption = [](const QString& word) { return word.startsWith(u'-'); };
    const auto asksForScript = [](const QString& word) {
        return matches(word, "^(-[a-z]*[cer]|--eval|--command)$");
    };
    return std::any_of(before.rbegin(), std::find_if_not(before.rbegin(), before.rend(), isOption),
                       asksForScript) &&
           (isInterpreter(program) || std::ranges::any_of(before, isInterpreter));
}

/// Replaces the placeholders in one pass, so that a value is never searched for more of them.
QString expanded(const QString& word, const Values& values, bool isInScript)
{
    static const QRegularExpression braces(R"(\{[a-z_]+\})");
    qsizetype done = word.startsWith("~/") ? 1 : 0;
    QString result = done == 0 ? QString() : QDir::homePath();
    for (const QRegularExpressionMatch& match : braces.globalMatch(word)) {
        const QString placeholder = match.captured();
        if (!values.contains(placeholder))
            continue;
        const QString value = values[placeholder];
        if (isInScript && matches(value, R"([^\p{L}\p{N}_./\\:-])"))
            throw Error(
                Tr::tr("%1 stands for \"%2\", which has characters that the shell could run as "
                       "code. Put your commands into a script file, and give it %1 as an argument.")
                    .arg(placeholder, value));
        if (match.capturedStart() == 0 && matches(value, "^-+[a-z]"))
            throw Error(Tr::tr("%1 stands for \"%2\", which the program would take for an option. "
                               "Choose a name that does not begin with a hyphen.")
                            .arg(placeholder, value));
        result += word.sliced(done, match.capturedStart() - done) + value;
        done = match.capturedEnd();
    }
    return result + word.sliced(done);
}

QString findProgram(const QString& name, const QString& folder)
{
    // A plain name never means a file that came with the project.
    if (!QDir::fromNativeSeparators(name).contains(u'/')) {
        QString found = QStandardPaths::findExecutable(name);
        if (found.isEmpty())
            throw Error(Tr::tr("There is no program \"%1\" on the PATH. For one in the project's "
                               "folder, write ./%1")
                            .arg(name));
        return found;
    }
    const QFileInfo file(QDir::cleanPath(QDir(folder).absoluteFilePath(name)));
    if (QString found = QStandardPaths::findExecutable(file.fileName(), {file.path()});
        !found.isEmpty())
        return found;
    const QString shown = QDir::toNativeSeparators(file.filePath());
    throw Error(
        file.isFile()
            ? Tr::tr("%1 is not marked as a program that can be run.").arg(shown)
            : Tr::tr("There is no program %1. A path with spaces needs double quotes.").arg(shown));
}

} // namespace

QString Launch::text() const
{
    QStringList words = QStringList(QDir::toNativeSeparators(program)) + arguments;
    for (QString& word : words) {
        word.replace(u'"', R"(""")");
        if (word.isEmpty() || matches(word, R"(\s)"))
            word = u'"' + word + u'"';
    }
    return words.join(u' ');
}

QStringList commandPlaceholders()
{
    return {"{file}", "{folder}", "{name}", "{level}", "{seed}", "{project_folder}"};
}

QStringList wordsOfCommand(const QString& command)
{
    if (command.size() > maxCommandLength)
        throw Error(Tr::tr("A command has at most %1 characters. Put a longer one into a script.")
                        .arg(maxCommandLength));
    if (matches(command, R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}])"))
        throw Error(Tr::tr("The command has a line break or an invisible character."));
    const QString unquoted =
        QString(command).remove(R"(""")").replace(QRegularExpression(R"("[^"]*")"), "_");
    if (unquoted.contains(u'"'))
        throw Error(Tr::tr("The command has a double quote that is not closed."));
    if (matches(unquoted, R"((^| )(&&?|\|\|?|;|<|\d?>>?(&\d)?)( |$))"))
        throw Error(
            Tr::tr("The command starts one program, so &&, | and > do not work in it. Put such "
                   "commands into a script file, and enter that file as the command."));
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty())
        throw Error(Tr::tr("Enter the command to run, such as: %1").arg("love {folder}"));
    // The user allows a command by its text, so the level's name and export path must not choose
    // the program.
    for (const QString& placeholder : commandPlaceholders()) {
        if (placeholder != u"{project_folder}" && words.first().contains(placeholder))
            throw Error(Tr::tr("The first word of the command is the program to start, and it "
                               "cannot contain %1. Use that placeholder in an argument.")
                            .arg(placeholder));
    }
    return words;
}

Launch launchFor(const ExportSettings& settings, const Level& level, const QString& projectPath)
{
    const QFileInfo file(settings.path);
    Launch launch{.folder = (projectPath.isEmpty() ? file : QFileInfo(projectPath)).absolutePath()};
    const Values values{{"{file}", QDir::toNativeSeparators(file.absoluteFilePath())},
                        {"{folder}", QDir::toNativeSeparators(file.absolutePath())},
                        {"{name}", file.completeBaseName()},
                        {"{level}", level.name},
                        {"{seed}", QString::number(level.recipe.seed)},
                        {"{project_folder}", QDir::toNativeSeparators(launch.folder)}};
    QStringList words = wordsOfCommand(settings.command);
    launch.program = findProgram(expanded(words.takeFirst(), values, false), launch.folder);
    for (qsizetype index = 0; index < words.size(); ++index)
        launch.arguments << expanded(words[index], values, isScript(launch.program, words, index));
    return launch;
}

bool isBatchFile(const QString& program)
{
    // Windows ignores dots and spaces at the end of a name.
    return matches(program, R"(\.(bat|cmd)[. ]*$)");
}

QString batchArguments(const Launch& launch)
{
    QStringList words = QStringList(QDir::toNativeSeparators(launch.program)) + launch.arguments;
    for (qsizetype index = 0; index < words.size(); ++index) {
        QString& word = words[index];
        if (matches(word, R"(["%\r\n])"))
            throw Error(Tr::tr("\"%1\" cannot be passed to a batch file safely, because it has a "
                               "percent sign, a double quote or a line break.")
                            .arg(word));
        if (index == 0 || word.isEmpty() || matches(word, R"([^\p{L}\p{N}_./\\:-])"))
            word = u'"' + word + u'"';
    }
    return "/d /v:off /s /c \"" + words.join(u' ') + u'"';
}

} // namespace mapwright
