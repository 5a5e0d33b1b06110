#include "core/formats/text/grid_formats.h"

#include "core/base/file_io.h"
#include "core/model/project.h"
#include <QRegularExpression>
#include <QSet>

namespace mapwright {

void SymbolFormat::read(const ReadTask& task) const
{
    const QStringList lines = linesOfTextMap(readFile(task.path), charactersPerCell());
    task.project.addLevel(readSymbolLevel(
        task.project.legend, lines, headerLinesOf(lines),
        [this](const QString& line) { return split(line); }, task.symbols,
        levelNameFor(task.path)));
}

QStringList SymbolFormat::symbolsIn(const QString& path) const
{
    const QStringList lines = linesOfTextMap(readFile(path), charactersPerCell());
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
    return symbols;
}

QStringList CsvFormat::split(const QString& line) const
{
    // Spreadsheets use semicolons in many locales.
    static const QRegularExpression separator(R"( *[,;\t] *)");
    QStringList symbols = line.trimmed().remove(u'"').split(separator);
    if (symbols.constLast().isEmpty())
        symbols.removeLast();
    return symbols;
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
