#include "core/formats/tiled/syntax/tile_lists.h"

#include "core/base/lookup.h"
#include "core/formats/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mapwright::tiled {

namespace {

constexpr auto tileListMark = "mapwright-data";

/// It is still an array that starts with a number, so it is as wrong as the original wherever
/// `data` is not tile data.
QByteArray placeholderOf(qsizetype index)
{
    return QByteArray::number(index) + ",\"" + tileListMark + '"';
}

constexpr bool isJsonSpace(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/// Returns the numbers of the array that follows a key, or nothing if it holds anything else. A
/// file that was cut off may end in them.
QByteArrayView numbersAfterKey(QByteArrayView rest)
{
    const char* start = rest.begin();
    for (const char expected : {':', '['}) {
        start = std::find_if_not(start, rest.end(), isJsonSpace);
        if (start == rest.end() || *start++ != expected)
            return {};
    }
    const char* end = std::find_if_not(start, rest.end(), [](char byte) {
        return (byte >= ',' && byte <= '9' && byte != '/') || isJsonSpace(byte);
    });
    return end == rest.end() || *end == ']' ? QByteArrayView(start, end) : QByteArrayView();
}

/// Drops the space after each comma, which is most of a file with one number on each line.
QByteArray withoutIndents(QByteArrayView numbers)
{
    // Pages that are never written take no memory.
    QByteArray text(numbers.size(), Qt::Uninitialized);
    char* end = text.data();
    char last = ',';
    for (const char byte : numbers) {
        if (last != ',' || byte > ' ')
            *end++ = last = byte;
    }
    text.truncate(end - text.constData());
    return text;
}

} // namespace

TileLists::TileLists(QByteArray json) : m_json(std::move(json))
{
    constexpr qsizetype minimumLength = 64;
    const QByteArrayView key = R"("data")";
    const QByteArrayView all(m_json);
    // Inside a string, the first quotation mark would have a backslash before it.
    for (qsizetype at = all.indexOf(key); at >= 0; at = all.indexOf(key, at)) {
        const bool isKey = at > 0 && all[at - 1] != '\\';
        at += key.size();
        if (const QByteArrayView list = numbersAfterKey(all.sliced(at));
            isKey && list.size() >= minimumLength) {
            m_lists.append(list);
            at = list.end() - all.begin();
        }
    }
}

QJsonValue TileLists::parseRest() const
{
    if (m_lists.isEmpty())
        return mapwright::parseJson(m_json);
    QByteArray rest;
    // Pairs of positions, in `rest` and in the whole text, from which the two are equal.
    QList<std::pair<qsizetype, qsizetype>> joins{{0, 0}};
    for (qsizetype index = 0; index < m_lists.size(); ++index) {
        rest += QByteArrayView(m_json.constData() + joins.last().second, m_lists[index].begin());
        rest += placeholderOf(index);
        joins.append({rest.size(), m_lists[index].end() - m_json.constData()});
    }
    rest += QByteArrayView(m_json).sliced(joins.last().second);

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(rest, &error);
    if (error.error == QJsonParseError::NoError)
        return document.isObject() ? QJsonValue(document.object()) : QJsonValue();
    while (joins.size() > 1 && joins.last().first > error.offset)
        joins.removeLast();
    error.offset += int(joins.last().second - joins.last().first);
    refuseJson(m_json, error);
}

void TileLists::restore(Element& element) const
{
    if (m_lists.isEmpty())
        return;
    if (Element::Attribute* data = findBy(element.attributes, &Element::Attribute::name, "data");
        data && std::as_const(data->value)[1] == tileListMark) {
        element.content = withoutIndents(m_lists.value(std::as_const(data->value)[0].toInt(-1)));
        data->value = QJsonArray();
    }
    for (Element& child : element.children)
        restore(child);
}

} // namespace mapwright::tiled
