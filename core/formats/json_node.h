#pragma once

#include <QColor>
#include <QJsonArray>
#include <QJsonObject>
#include <QRect>
#include <QSet>

#include <memory>

namespace mapwright {

/// A JSON value together with its path in the document. Every accessor validates the value, and
/// throws an Error with the path and what was expected.
class JsonNode {
public:
    /// Throws Error with the line and column if `bytes` is not JSON.
    static JsonNode parse(const QByteArray& bytes);
    /// Creates the root node of a document.
    explicit JsonNode(QJsonValue root);

    /// Returns a member of an object. The member may be missing; see exists().
    JsonNode operator[](const QString& key) const;
    bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue& value() const { return m_value; }

    /// Returns the whole value without validation, and marks all its keys as read.
    QVariant variant() const;
    /// Returns the paths of all nested keys that were never read, and marks them as read.
    QStringList takeUnreadKeys() const;

    /// Returns an array's elements, or an empty list if the array is missing.
    QList<JsonNode> items() const;
    /// Returns an object's keys, or an empty list if the object is missing.
    QStringList keys() const;

    QString text() const;
    QStringList texts() const;
    /// Reads a non-empty string.
    QString word() const;
    int integer(int minimum, int maximum) const;
    double number(double minimum, double maximum) const;
    QColor colour() const;
    /// Reads `[x, y]`, each from `-reach` to `reach`.
    QPoint point(int reach) const;
    QPointF pointF(double reach) const;
    /// Reads `[width, height]`, each from `minimum` to `maximum`.
    QSize size(int maximum, int minimum = 1) const;
    /// Reads `[x, y, width, height]`, each with an absolute value of at most `reach`.
    QRect rect(int reach) const;
    /// Returns the enumerator whose value is the index of this string in `names`.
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
    /// Adds a line with this node's path to the document's warnings().
    void warn(const QString& message) const;
    QStringList warnings() const { return m_document->warnings; }

private:
    /// The state shared by all nodes of a document.
    struct Document {
        /// The paths that were read. Stored as hashes, because there may be millions.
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

/// Sets a member unless it has its default value. This keeps files short.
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
