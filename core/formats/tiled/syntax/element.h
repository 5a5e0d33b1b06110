#pragma once

#include "core/base/file_io.h"

#include <QColor>
#include <QJsonValue>
#include <QStringList>

#include <optional>
#include <vector>

/// The inside of the readers and writers of Tiled's files.
namespace mapwright::tiled {

/// A node of the tree that stands between the model and both of Tiled's syntaxes. It has the names
/// and the shape of the XML, less the elements that only wrap a list.
///
/// The accessors check what they read, throw an Error that names the place, and leave a mark, so
/// that whatever no reader asked for can be reported.
struct Element {
    struct Attribute {
        QString name;
        /// From XML always a string.
        QJsonValue value;
        bool isLeftOutOfXml = false;
        mutable bool isRead = false;
    };

    QString name;
    std::vector<Attribute> attributes;
    std::vector<Element> children;
    /// In UTF-8: a text, or encoded tile or image data.
    QByteArray content;
    /// In place of `content`: the tile data of a whole layer, which is made as it is printed.
    ByteSource tileData;
    /// Where it was read: a line of XML, or else a path into JSON.
    qint64 line = 0;
    QString jsonPath;
    mutable bool isRead = false;

    void set(const QString& key, const QJsonValue& value);
    void setUnless(const QString& key, const QJsonValue& value, const QJsonValue& defaultValue);
    /// For what loaders of JSON expect to find even where it has its usual value.
    void setAlwaysInJson(const QString& key, const QJsonValue& value,
                         const QJsonValue& defaultValue);
    /// The reference lasts until the next child is added.
    Element& add(const QString& childName);

    /// Undefined if it is missing.
    QJsonValue value(const QString& key) const;
    /// An empty string counts as missing.
    bool has(const QString& key) const;
    QString text(const QString& key) const;
    int integer(const QString& key, int minimum, int maximum) const;
    int integerOr(const QString& key, int missing, int minimum, int maximum) const;
    /// A finite number.
    double numberOr(const QString& key, double missing) const;
    bool flagOr(const QString& key, bool missing) const;
    /// Invalid if it is missing.
    QColor colour(const QString& key) const;
    /// The position of the value among `names`; that of the first if it is missing.
    int choice(const QString& key, const QStringList& names) const;
    /// Marks attributes that say nothing which needs keeping.
    void pass(const QStringList& keys) const;

    /// The first child of that name, or null.
    const Element* child(const QString& childName) const;
    std::vector<const Element*> all(const QStringList& childNames) const;

    /// `message` with the place before it.
    QString placed(const QString& message) const;
    [[noreturn]] void fail(const QString& cause) const;
    [[noreturn]] void expected(const QString& key, const QString& what) const;
};

/// A finite number, or a string that spells one.
std::optional<double> numberIn(const QJsonValue& value);
/// The same for whole numbers within a range.
std::optional<qint64> integerIn(const QJsonValue& value, qint64 minimum, qint64 maximum);
/// The shortest decimals that read back as the same number.
QString numberText(double number);

} // namespace mapwright::tiled
