#pragma once

#include "core/formats/json_node.h"
#include "core/model/map_object.h"

#include <QDir>

/// Objects and properties in a project file. Paths in it are relative to the file's `folder`.
namespace mapwright {

QString readPath(const JsonNode& node, const QDir& folder);

QJsonArray writeProperties(const Properties& properties, const QDir& folder);
Properties readProperties(const JsonNode& node, const QDir& folder);

QJsonObject writeObject(const MapObject& object, const QDir& folder);
MapObject readObject(const JsonNode& node, const QDir& folder);

QJsonArray writeObjects(const QList<MapObject>& objects, const QDir& folder);
QList<MapObject> readObjects(const JsonNode& node, const QDir& folder);

} // namespace mapwright
