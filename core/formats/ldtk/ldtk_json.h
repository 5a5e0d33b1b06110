#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QPoint>

namespace mapwright::ldtk {

/// The parts of LDtk's JSON that reading and writing share.
///
/// A project keeps the JSON that it was opened from, apart from the cells and tiles: see LdtkData
/// and Level::ldtk. The reader adds a *note* to each object that it has turned into a part of the
/// model, and the writer follows these notes to update the JSON.

inline constexpr QLatin1StringView noteKey("mapwright");
inline QJsonObject noteOf(const QJsonObject& json)
{
    return json[noteKey].toObject();
}
inline int uidOf(const QJsonObject& json)
{
    return json["uid"].toInt();
}

/// The level field that is true for a level that needs only connected floor, and no exit.
inline constexpr QLatin1StringView connectedField("mapwright_needs_no_exit");

/// The number in a rule's pattern that stands for any value. Group g is (g + 1) times
/// `groupCodeStep`.
inline constexpr int anyValueCode = 1'000'001;
inline constexpr int groupCodeStep = 1000;

/// Returns the elements of an array of objects.
QList<QJsonObject> objectsIn(const QJsonValue& array);
QJsonArray arrayOf(const QList<QJsonObject>& objects);
/// Returns the first element whose `key` has that value, or null. `List` holds QJsonObject.
template <typename List>
auto findWith(List& objects, const QString& key, const QJsonValue& value)
    -> decltype(&*std::begin(objects))
{
    for (auto& object : objects) {
        if (object.value(key) == value)
            return &object;
    }
    return nullptr;
}

/// Reads and writes a pair of keys such as `pxOffsetX` and `pxOffsetY`, given their common start.
QPoint pairIn(const QJsonObject& json, const QString& stem);
void setPair(QJsonObject& json, const QString& stem, QPoint value);

/// Returns a project with exactly the keys that LDtk 1.5.3 writes. Missing ones get their defaults,
/// and notes are dropped.
QJsonObject completeProject(const QJsonObject& root);
/// Returns the text of a file. A tile or a list of numbers takes one line, to keep the file short.
QByteArray printJson(const QJsonObject& root, bool isMinified);

/// Returns `name` in the ASCII letters, digits and underscores that LDtk allows.
QString identifierFor(const QString& name);
/// Works like identifierFor(), but avoids the identifiers of `others`.
QString freeIdentifier(const QString& name, const QList<QJsonObject>& others);
/// Returns a UUID that depends only on `key`, so that it is the same in each export.
QString iidFor(const QString& key);

} // namespace mapwright::ldtk
