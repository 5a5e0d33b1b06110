#include "core/formats/text/grid_formats.h"

#include "core/base/error.h"
#include "core/base/file_io.h"
#include "core/model/project.h"
#include <QRegularExpression>
#include <QSet>
#include <cmath>

namespace mapwright {

QStringList SymbolFormat::linesOf(const QString& path) const
{
    QByteArray bytes = readFile(path);
    // Spreadsheets for the Mac end lines in this way.
    if (!bytes.contains('\n'))
        bytes.replace('\r', '\n');
    return linesOfTextMap(bytes, charactersPerCell());
}

void SymbolFormat::read(const ReadTask& task) const
{
    const QStringList lines = linesOf(task.path);
    const auto symbolsOf = [&](QString line) {
        while (!keepsSpaces() && !task.symbols.contains(" ") && line.endsWith(u' '))
            line.chop(1);
        return line.isEmpty() && !keepsSpaces() ? QStringList() : split(line);
    };
    const Level level = readSymbolLevel(task.project.legend, lines, headerLinesOf(lines), symbolsOf,
                                        task.symbols, levelNameFor(task.path));
    checkSize(lines.first(headerLinesOf(lines)), level.size);
    task.project.addLevel(level);
}

QStringList SymbolFormat::symbolsIn(const QString& path) const
{
    const QStringList lines = linesOf(path);
    QSet<QString> found;
    for (const QString& line : lines.mid(headerLinesOf(lines))) {
        for (const QString& symbol : split(line))
            found.insert(symbol);
    }
    QStringList symbols = (found - QSet<QString>{"", " "}).values();
    std::ranges::sort(symbols, {},
                      [](const QString& symbol) { return std::pair(symbol.size(), symbol); });
    return symbols;
}

QStringList SymbolFormat::split(const QString& line) const
{
    QStringList symbols;
    for (const char32_t character : line.toUcs4())
        symbols.append(characterText(character));
    return line.isEmpty() ? QStringList("") : symbols;
}

QStringList CsvFormat::split(const QString& line) const
{
    // Spreadsheets use semicolons in many locales.
    static const QRegularExpression separator(R"([,;\t])");
    QStringList symbols = QString(line).remove(u'"').split(separator);
    for (QString& symbol : symbols) {
        symbol = symbol.trimmed();
        // A script may write 1 as 1.0 or 1e+00.
        bool isNumber = false;
        const double number =
            symbol.contains(u'.') || symbol.contains(u'+') ? symbol.toDouble(&isNumber) : 0;
        if (isNumber && std::abs(number) < 1e15 && number == std::floor(number))
            symbol = QString::number(qint64(number));
    }
    if (symbols.constLast().isEmpty())
        symbols.removeLast();
    return symbols;
}

int CsvFormat::headerLinesOf(const QStringList& lines) const
{
    return int(lines.value(0).startsWith(u"sep="));
}

void GridMapFormat::checkSize(const QStringList& header, QSize size) const
{
    for (int index = 0; index < header.size(); ++index) {
        const QStringList words = header[index].simplified().toLower().split(u' ');
        const int stated = words.value(1).toInt();
        if (words[0] == u"height" && stated != size.height())
            throw Error(Tr::tr("line %1: the height is %2, but the map has %n row(s)", nullptr,
                               size.height())
                            .arg(index + 1)
                            .arg(stated));
        if (words[0] == u"width" && stated != size.width())
            throw Error(Tr::tr("line %1: the width is %2, but the map has %n column(s)", nullptr,
                               size.width())
                            .arg(index + 1)
                            .arg(stated));
    }
}

int GridMapFormat::headerLinesOf(const QStringList& lines) const
{
    constexpr int longestHeader = 8;
    for (int index = 0; index < std::min<qsizetype>(lines.size(), longestHeader); ++index) {
        if (lines[index].trimmed().compare(u"map", Qt::CaseInsensitive) == 0)
            return index + 1;
    }
    return 0;
}

} // namespace mapwright
