#include "core/formats/json_node.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/colour_text.h"
#include "core/formats/json_text.h"

#include <QStringBuilder>
#include <cmath>

namespace mapwright {

JsonNode::JsonNode(QJsonValue value, QString path, std::shared_ptr<Document> document)
    : m_value(std::move(value)), m_path(std::move(path)), m_document(std::move(document))
{
}

JsonNode::JsonNode(QJsonValue root) : JsonNode(std::move(root), {}, std::make_shared<Document>()) {}

JsonNode JsonNode::parse(const QByteArray& bytes)
{
    return JsonNode(parseJson(bytes));
}

QString JsonNode::placeOf(const QString& key) const
{
    // This runs for every key that a reader asks for, so it allocates only once.
    return m_path.isEmpty() ? key : QString(m_path % u'.' % key);
}

JsonNode JsonNode::operator[](const QString& key) const
{
    if (!m_value.isObject())
        expected(Tr::tr("an object"));
    JsonNode member(m_value[key], placeOf(key), m_document);
    if (!member.m_value.isUndefined())
        m_document->readPlaces.insert(qHash(member.m_path));
    return member;
}

QVariant JsonNode::variant() const
{
    takeUnreadKeys();
    return m_value.toVariant();
}

QStringList JsonNode::takeUnreadKeys() const
{
    QStringList places;
    if (m_value.isArray()) {
        for (const JsonNode& item : items())
            places += item.takeUnreadKeys();
    }
    for (const QString& key : m_value.toObject().keys()) {
        const bool isUnread = !m_document->readPlaces.contains(qHash(placeOf(key)));
        const JsonNode member = (*this)[key];
        const QStringList within = member.takeUnreadKeys();
        places += isUnread ? QStringList{member.m_path} : within;
    }
    return places;
}

QList<JsonNode> JsonNode::items() const
{
    if (exists() && !m_value.isArray())
        expected(Tr::tr("a list"));
    QList<JsonNode> nodes;
    for (const QJsonValue item : m_value.toArray())
        nodes.append({item, m_path + u'[' + QString::number(nodes.size()) + u']', m_document});
    return nodes;
}

QStringList JsonNode::keys() const
{
    if (exists() && !m_value.isObject())
        expected(Tr::tr("an object"));
    return m_value.toObject().keys();
}

QString JsonNode::text() const
{
    if (!m_value.isString())
        expected(Tr::tr("a text"));
    return m_value.toString();
}

QStringList JsonNode::texts() const
{
    QStringList list;
    for (const JsonNode& item : items())
        list.append(item.text());
    return list;
}

QString JsonNode::word() const
{
    if (text().isEmpty())
        expected(Tr::tr("a text that is not empty"));
    return text();
}

int JsonNode::integer(int minimum, int maximum) const
{
    const double value = m_value.toDouble(NAN);
    if (value != std::floor(value) || value < minimum || value > maximum)
        expected(Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum));
    return int(value);
}

double JsonNode::number(double minimum, double maximum) const
{
    const double value = m_value.toDouble();
    if (!m_value.isDouble() || value < minimum || value > maximum)
        expected(
            Tr::tr("a number from %1 to %2").arg(minimum, 0, 'g', 10).arg(maximum, 0, 'g', 10));
    return value;
}

QColor JsonNode::colour() const
{
    const QColor parsed = parseColour(m_value.toString());
    if (!parsed.isValid())
        expected(Tr::tr("a colour such as #40a0ff"));
    return parsed;
}

QList<JsonNode> JsonNode::pair() const
{
    if (m_value.toArray().size() != 2)
        expected(Tr::tr("a list of two numbers"));
    return items();
}

QPoint JsonNode::point(int reach) const
{
    const QList<JsonNode> parts = pair();
    return {parts[0].integer(-reach, reach), parts[1].integer(-reach, reach)};
}

QPointF JsonNode::pointF(double reach) const
{
    const QList<JsonNode> parts = pair();
    return {parts[0].number(-reach, reach), parts[1].number(-reach, reach)};
}

QSize JsonNode::size(int maximum, int minimum) const
{
    const QList<JsonNode> parts = pair();
    return {parts[0].integer(minimum, maximum), parts[1].integer(minimum, maximum)};
}

QRect JsonNode::rect(int reach) const
{
    if (m_value.toArray().size() != 4)
        expected(Tr::tr("a list of four numbers"));
    const QList<JsonNode> parts = items();
    return {parts[0].integer(-reach, reach), parts[1].integer(-reach, reach),
            parts[2].integer(0, reach), parts[3].integer(0, reach)};
}

int JsonNode::indexIn(const QStringList& names) const
{
    const qsizetype index = names.indexOf(m_value.toString());
    if (index < 0)
        expected(Tr::tr("one of %1").arg(names.join(", ")));
    return int(index);
}

bool JsonNode::flagOr(bool missing) const
{
    if (exists() && !m_value.isBool())
        expected(Tr::tr("true or false"));
    return m_value.toBool(missing);
}

void JsonNode::fail(const QString& cause) const
{
    throw Error(m_path.isEmpty() ? cause : m_path + ": " + cause);
}

void JsonNode::warn(const QString& message) const
{
    m_document->warnings.append(m_path + ": " + message);
}

void JsonNode::expected(const QString& what) const
{
    fail(exists() ? Tr::tr("expected %1").arg(what) : Tr::tr("missing; expected %1").arg(what));
}

} // namespace mapwright
