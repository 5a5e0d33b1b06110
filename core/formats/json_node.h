#pragma once

#include <QColor>
#include <QJsonArray>
#include <QJsonObject>
#include <QRect>
#include <QSet>

#include <memory>

namespace mapwright {

/// A JSON value that knows its place in the document. Every accessor checks what it reads, and
/// throws an Error that names the place and what was expected there.
class JsonNode {
public:
    /// Throws Error with the line and column if `bytes` is not JSON.
    static JsonNode parse(const QByteArray& bytes);
    /// The root of a document.
    explicit JsonNode(QJsonValue root);

    /// A member of an object. It may be missing.
    JsonNode operator[](const QString& key) const;
    bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue& value() const { return m_value; }

    /// Takes the value whole, whatever it holds.
    QVariant variant() const;
    /// The places of the keys within that were never asked for. From then on they count as read.
    QStringList takeUnreadKeys() const;

    /// An array's elements; none if it is missing.
    QList<JsonNode> items() const;
    /// An object's keys; none if it is missing.
    QStringList keys() const;

    QString text() const;
    QStringList texts() const;
    /// A text that is not empty.
    QString word() const;
    int integer(int minimum, int maximum) const;
    double number(double minimum, double maximum) const;
    QColor colour() const;
    /// From `[x, y]`, each within `reach` of 0.
    QPoint point(int reach) const;
    QPointF pointF(double reach) const;
    /// From `[width, height]`, each from `minimum` to `maximum`.
    QSize size(int maximum, int minimum = 1) const;
    /// From `[x, y, width, height]`, each within `reach` of 0.
    QRect rect(int reach) const;
    /// The position of this text among `names`, as the enumerator at that position.
    template <typename Enum>
    Enum oneOf(const QStringList& names) const
    {
        return static_cast<Enum>(indexIn(names));
    }

    QString textOr(const QString& missing) const { return exists() ? text() : missing; }
    bool flagOr(bool missing) const;
    int integerOr(int missing, int minimum, int maximum) const
    {
        return exists() ? integer(minimum, maximum) : missing;
    }
    double numberOr(double missing, double minimum, double maximum) const
    {
        return exists() ? number(minimum, maximum) : missing;
    }

    [[noreturn]] void fail(const QString& cause) const;
    /// Adds a line with this place to the document's warnings().
    void warn(const QString& message) const;
    QStringList warnings() const { return m_document->warnings; }

private:
    /// What all nodes of a document share.
    struct Document {
        /// Hashes of the places that were asked for, which may be millions.
        QSet<size_t> readPlaces;
        QStringList warnings;
    };

    JsonNode(QJsonValue value, QString path, std::shared_ptr<Document> document);
    QString placeOf(const QString& key) const;
    [[noreturn]] void expected(const QString& what) const;
    QList<JsonNode> pair() const;
    int indexIn(const QStringList& names) const;

    QJsonValue m_value;
    QString m_path;
    std::shared_ptr<Document> m_document;
};

inline QJsonArray toJson(QPointF point)
{
    return {point.x(), point.y()};
}

inline QJsonArray toJson(QSizeF size)
{
    return {size.width(), size.height()};
}

/// Leaves out a member that has its usual value, which keeps files short.
inline void putUnless(QJsonObject& object, const QString& key, const QJsonValue& value,
                      const QJsonValue& defaultValue)
{
    if (value != defaultValue)
        object[key] = value;
}

template <typename List, typename Convert>
QJsonArray toJsonArray(const List& list, const Convert& convert)
{
    QJsonArray array;
    for (const auto& element : list)
        array.append(convert(element));
    return array;
}

} // namespace mapwright
