#include "core/formats/json_text.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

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

QJsonValue parseJson(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError)
        return rootOf(document);
    requireNoConflictMarkers(bytes);
    const QByteArrayView before(bytes.data(), std::min<qsizetype>(error.offset, bytes.size()));
    throw Error(Tr::tr("line %1, column %2: this is not valid JSON (%3)")
                    .arg(before.count('\n') + 1)
                    .arg(before.size() - before.lastIndexOf('\n'))
                    .arg(error.errorString()));
}

QJsonValue parseEditedJson(const QByteArray& bytes, QStringList& warnings)
{
    QByteArray text = bytes;
    QJsonDocument document = QJsonDocument::fromJson(text);
    if (document.isNull()) {
        text = withLineCommasFixed(bytes);
        document = QJsonDocument::fromJson(text);
    }
    if (document.isNull())
        return parseJson(bytes); // Throws, with the position in the original text.
    warnOfRepeatedKeys(text, warnings);
    return rootOf(document);
}

} // namespace mapwright
