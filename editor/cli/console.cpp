#include "editor/cli/console.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QTextStream>

namespace mapwright::cli {

void print(const QStringList& lines)
{
    QTextStream out(stdout);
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
