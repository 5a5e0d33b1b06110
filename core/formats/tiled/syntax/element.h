#pragma once

#include "core/base/file_io.h"

#include <QColor>
#include <QJsonValue>
#include <QStringList>

#include <optional>
#include <vector>

/// Internals of the readers and writers of Tiled's files.
namespace mapwright::tiled {

/// A node of the intermediate tree between the model and Tiled's two syntaxes. The tree has the
/// names and structure of the XML, without the elements that only wrap a list.
///
/// The accessors validate what they read, and throw an Error with the location. They also mark what
/// they read, so that unread data can be reported.
struct Element {
    struct Attribute {
        QString name;
        /// Always a string when read from XML.
        QJsonValue value;
        bool isLeftOutOfXml = false;
        mutable bool isRead = false;
    };

    QString name;
    std::vector<Attribute> attributes;
    std::vector<Element> children;
    /// Text, or encoded tile or image data, in UTF-8.
    QByteArray content;
    /// Used instead of `content` for the tile data of a whole layer, which is generated on output.
    ByteSource tileData;
    /// Used instead of `children` for the objects of a layer, which are made one at a time on
    /// output. It calls its argument for each, at least once. Only the XML and JSON printers
    /// support it.
    std::function<void(const std::function<void(const Element&)>&)> objects;
    /// The location in the source file: a line number for XML, or a path for JSON.
    qint64 line = 0;
    QString jsonPath;
    mutable bool isRead = false;

    void set(const QString& key, const QJsonValue& value);
    void setUnless(const QString& key, const QJsonValue& value, const QJsonValue& defaultValue);
    /// Sets an attribute that JSON loaders expect even with its default value. XML omits the
    /// default.
    void setAlwaysInJson(const QString& key, const QJsonValue& value,
                         const QJsonValue& defaultValue);
    /// Adds a child. The returned reference is valid until the next child is added.
    Element& add(const QString& childName);

    /// Returns Undefined if the attribute is missing.
    QJsonValue value(const QString& key) const;
    /// Returns true if the attribute exists and is not an empty string.
    bool has(const QString& key) const;
    QString text(const QString& key) const;
    int integer(const QString& key, int minimum, int maximum) const;
    int integerOr(const QString& key, int missing, int minimum, int maximum) const;
    /// Reads a finite number.
    double numberOr(const QString& key, double missing) const;
    bool flagOr(const QString& key, bool missing) const;
    /// Returns an invalid colour if the attribute is missing.
    QColor colour(const QString& key) const;
    /// Returns the index of the value in `names`, or 0 if the attribute is missing.
    int choice(const QString& key, const QStringList& names) const;
    /// Marks attributes as read. Use this for attributes that do not need to be kept.
    void pass(const QStringList& keys) const;

    /// Returns the first child with this name, or null.
    const Element* child(const QString& childName) const;
    std::vector<const Element*> all(const QStringList& childNames) const;

    /// Returns `message` with the element's location as a prefix.
    QString placed(const QString& message) const;
    [[noreturn]] void fail(const QString& cause) const;
    [[noreturn]] void expected(const QString& key, const QString& what) const;
};

/// Returns the finite number in a JSON number or string, or nullopt if there is none.
std::optional<double> numberIn(const QJsonValue& value);
/// Works like numberIn(), but accepts only integers in the given range.
std::optional<qint64> integerIn(const QJsonValue& value, qint64 minimum, qint64 maximum);
/// Returns the shortest decimal text that is parsed back to the same number.
QString numberText(double number);

} // namespace mapwright::tiled
