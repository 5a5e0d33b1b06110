#include "editor/cli/console.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFile>
#include <QTextStream>

#include <csignal>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mapwright::cli {

namespace {

FILE*& resultStream()
{
    static FILE* stream = stdout;
    return stream;
}

} // namespace

void print(const QStringList& lines)
{
    QTextStream out(resultStream());
    for (const QString& line : lines)
        out << line << '\n';
    out.flush();
    if (out.status() != QTextStream::Ok)
        throw Error(Tr::tr("standard output cannot be written"));
}

void print(const QJsonDocument& json)
{
    print(QStringList{QString::fromUtf8(json.toJson().trimmed())});
}

void reserveStandardOutput()
{
    resultStream() = stderr;
}

void printBytes(const QByteArray& bytes)
{
    if (isatty(fileno(stdout)) != 0 && bytes.contains('\0'))
        throw Error(Tr::tr("This format is not text, so it is not written to a terminal"));
#ifdef SIGPIPE
    // A closed pipe is then reported like any failed write, and unfinished files are removed.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    QFile out;
    if (!out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        out.write(bytes) != bytes.size())
        throw Error(Tr::tr("standard output cannot be written"));
}

void printMessage(const QString& message)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << message << '\n';
}

void warn(const QString& message)
{
    printMessage(Tr::tr("warning: %1").arg(message));
}

QString withPlace(const QString& message, std::optional<QPoint> cell)
{
    return cell ? Tr::tr("at %1,%2: %3").arg(cell->x()).arg(cell->y()).arg(message) : message;
}

} // namespace mapwright::cli
