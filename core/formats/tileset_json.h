#pragma once

#include "core/formats/json_node.h"
#include "core/model/tileset.h"

#include <QDir>

/// A tileset in a project file. Paths in it are relative to the file's `folder`.
namespace mapwright {

QJsonObject writeTileset(const Tileset& tileset, const QDir& folder);
Tileset readTileset(const JsonNode& node, const QDir& folder);

} // namespace mapwright
