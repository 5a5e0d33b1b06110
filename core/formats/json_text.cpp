#include "core/formats/json_text.h"

#include "core/base/error.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QStringConverter>

namespace mapwright {

namespace {

/// Adds the commas that are missing between two lines, and removes those next to a bracket.
QByteArray withLineCommasFixed(const QByteArray& bytes)
{
    QByteArrayList lines = bytes.split('\n');
    QByteArray* previous = nullptr;
    for (QByteArray& line : lines) {
        line = line.trimmed();
        if (line.isEmpty())
            continue;
        if (previous) {
            if (QByteArrayView("]}").contains(line.front()) && previous->endsWith(','))
                previous->chop(1);
            else if (QByteArrayView("{[\"").contains(line.front()) &&
                     !QByteArrayView("{[,:").contains(previous->back()))
                previous->append(',');
            else if (line.startsWith(", {") && previous->endsWith('['))
                line.remove(0, 1);
        }
        previous = &line;
    }
    return lines.join('\n');
}

/// Warns about duplicate keys, because Qt's parser silently keeps the last one. `json` must be
/// valid.
void warnOfRepeatedKeys(QByteArrayView json, QStringList& warnings)
{
    std::vector<QSet<QByteArrayView>> openObjects;
    QByteArrayView lastText;
    qsizetype line = 1;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char character = json[at];
        if (character == '"') {
            const qsizetype first = ++at;
            while (json[at] != '"')
                at += json[at] == '\\' ? 2 : 1;
            lastText = json.sliced(first, at - first);
        } else if (character == '\n') {
            ++line;
        } else if (character == '{') {
            openObjects.emplace_back();
        } else if (character == '}') {
            openObjects.pop_back();
        } else if (character == ':') {
            if (openObjects.back().contains(lastText))
                warnings << Tr::tr("line %1: the key \"%2\" is given twice, so saving drops its "
                                   "first value")
                                .arg(QString::number(line), QString::fromUtf8(lastText));
            openObjects.back().insert(lastText);
        }
    }
}

/// Names the slips of files that are edited by hand, for which Qt's words say little.
QString causeOf(QByteArrayView text, const QJsonParseError& error)
{
    if (text.trimmed().isEmpty())
        return Tr::tr("the file is empty");
    // Qt's position is at or just after the character that it did not expect.
    const qsizetype at = std::clamp<qsizetype>(error.offset - 1, 0, text.size() - 1);
    const QByteArrayView rest = text.sliced(at).trimmed();
    if (rest.startsWith("//") || rest.startsWith("/*"))
        return Tr::tr("JSON has no comments");
    if ((rest.startsWith('}') || rest.startsWith(']')) && text.first(at).trimmed().endsWith(','))
        return Tr::tr("a comma must not come before a closing bracket");
    if (error.error == QJsonParseError::IllegalUTF8String)
        return Tr::tr("the text is not in UTF-8");
    return error.errorString();
}

QJsonValue rootOf(const QJsonDocument& document)
{
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array());
}

} // namespace

void requireNoConflictMarkers(const QByteArray& bytes)
{
    qsizetype first = -1;
    for (const char* marker : {"\n<<<<<<< ", "\n||||||| ", "\n>>>>>>> "}) {
        const qsizetype at = bytes.startsWith(marker + 1) ? 0 : bytes.indexOf(marker);
        if (at >= 0 && (first < 0 || at < first))
            first = at;
    }
    if (first < 0)
        return;
    throw Error(Tr::tr("line %1: the file has an unresolved merge conflict. Keep one side or both, "
                       "and delete the lines that begin with <<<<<<<, ======= and >>>>>>>")
                    .arg(QByteArrayView(bytes).first(first + 1).count('\n') + 1));
}

QByteArray jsonInUtf8(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding && encoding != QStringConverter::Utf8 ? decodeText(bytes).toUtf8() : bytes;
}

void refuseJson(const QByteArray& bytes, const QJsonParseError& error)
{
    requireNoConflictMarkers(bytes);
    const QByteArrayView before(bytes.data(), std::min<qsizetype>(error.offset, bytes.size()));
    throw Error(Tr::tr("line %1, column %2: this is not valid JSON (%3)")
                    .arg(before.count('\n') + 1)
                    .arg(before.size() - before.lastIndexOf('\n'))
                    .arg(causeOf(bytes, error)));
}

QJsonValue parseJson(const QByteArray& bytes)
{
    const QByteArray text = jsonInUtf8(bytes);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        refuseJson(text, error);
    return rootOf(document);
}

QJsonValue parseEditedJson(const QByteArray& bytes, QStringList& warnings)
{
    QByteArray text = jsonInUtf8(bytes);
    QJsonDocument document = QJsonDocument::fromJson(text);
    if (document.isNull()) {
        text = withLineCommasFixed(text);
        document = QJsonDocument::fromJson(text);
    }
    if (document.isNull())
        return parseJson(bytes); // Throws, with the position in the original text.
    warnOfRepeatedKeys(text, warnings);
    return rootOf(document);
}

} // namespace mapwright
