#pragma once

#include "core/formats/json_node.h"
#include "core/model/map_object.h"

#include <QDir>

/// Objects and properties in a project file. Paths in it are relative to the file's `folder`.
namespace mapwright {

/// A URL, a resource or a path of another operating system. The next three leave it as it is.
bool isForeignPath(const QString& path);
QString resolvePath(const QString& path, const QDir& folder);
QString writePath(const QString& path, const QDir& folder);
QString readPath(const JsonNode& node, const QDir& folder);

QJsonArray writeProperties(const Properties& properties, const QDir& folder);
Properties readProperties(const JsonNode& node, const QDir& folder);

QJsonObject writeObject(const MapObject& object, const QDir& folder);
MapObject readObject(const JsonNode& node, const QDir& folder);

QJsonArray writeObjects(const QList<MapObject>& objects, const QDir& folder);
QList<MapObject> readObjects(const JsonNode& node, const QDir& folder);

/// What to say of an image whose size is past the limits.
QString imageLimitRefusal();

} // namespace mapwright
