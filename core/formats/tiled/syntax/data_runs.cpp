#include "core/formats/tiled/syntax/data_runs.h"

#include <QXmlStreamReader>

#include <numeric>

namespace mapwright::tiled {

namespace {

/// Returns true if the text is ASCII and has no characters that are special in XML.
bool isPlainData(QByteArrayView text)
{
    // Without an early exit, compilers can vectorise the loop.
    return std::accumulate(text.begin(), text.end(), quint8{0}, [](quint8 found, char byte) {
               const int isControl = int(qint8(byte) < ' ') & int(byte != '\n') &
                                     int(byte != '\r') & int(byte != '\t');
               return quint8(found | isControl | int(byte == '&') | int(byte == '>'));
           }) == 0;
}

/// Returns the offset after the XML declaration, 0 if there is none, or -1 if the encoding is not
/// UTF-8.
qsizetype startOfUtf8Body(const QByteArray& bytes)
{
    // UTF-16 and UTF-32 have a zero byte among the first four bytes.
    if (bytes.left(4).contains('\0'))
        return -1;
    if (!bytes.startsWith("<?xml ") && !bytes.startsWith("\xEF\xBB\xBF<?xml "))
        return 0;
    const qsizetype end = bytes.indexOf("?>") + 2;
    QXmlStreamReader declaration(bytes.left(end));
    const bool isDeclared = declaration.readNext() == QXmlStreamReader::StartDocument;
    const QStringView encoding = declaration.documentEncoding();
    return isDeclared &&
                   (encoding.isEmpty() || encoding.compare(u"UTF-8", Qt::CaseInsensitive) == 0)
               ? end
               : -1;
}

/// Returns the offset after the markup that starts at `start`, or -1 if it is unsupported or
/// unterminated.
qsizetype endOfMarkup(const QByteArray& bytes, qsizetype start)
{
    const QByteArrayView markup = QByteArrayView(bytes).sliced(start);
    using Brackets = std::pair<QByteArrayView, QByteArrayView>;
    for (const auto& [opening, closing] : {Brackets("<!--", "-->"), Brackets("<![CDATA[", "]]>")}) {
        if (markup.startsWith(opening)) {
            const qsizetype found = bytes.indexOf(closing, start + opening.size());
            return found < 0 ? -1 : found + closing.size();
        }
    }
    if (markup.startsWith("<!") || markup.startsWith("<?"))
        return -1;
    char quote = 0;
    for (qsizetype at = start; at < bytes.size(); ++at) {
        const char byte = bytes[at];
        if (quote == 0 && byte == '>')
            return at + 1;
        if (byte == quote)
            quote = 0;
        else if (quote == 0 && (byte == '"' || byte == '\''))
            quote = byte;
    }
    return -1;
}

} // namespace

QByteArray withoutDataRuns(const QByteArray& bytes, QList<QByteArrayView>& runs)
{
    constexpr qsizetype minimumLength = 4096;
    const qsizetype body = startOfUtf8Body(bytes);
    const QByteArrayView all(bytes);
    QByteArray rest;
    qsizetype copied = 0;
    for (qsizetype start = body < 0 ? -1 : bytes.indexOf('<', body); start >= 0;) {
        const qsizetype end = endOfMarkup(bytes, start);
        if (end < 0) {
            runs.clear();
            break;
        }
        const QByteArrayView tag = all.sliced(start, end - start);
        start = bytes.indexOf('<', end);
        if (start - end < minimumLength || !tag.startsWith("<data ") || tag.endsWith("/>"))
            continue;
        if (const QByteArrayView run = all.sliced(end, start - end); isPlainData(run)) {
            rest += bytes.sliced(copied, end - copied) + "<?" + dataRunInstruction + ' ' +
                    QByteArray::number(runs.size()) + "?>" +
                    QByteArray(std::ranges::count(run, '\n'), '\n');
            runs.append(run);
            copied = start;
        }
    }
    return runs.isEmpty() ? bytes : rest + bytes.sliced(copied);
}

} // namespace mapwright::tiled
