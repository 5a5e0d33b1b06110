#pragma once

#include "core/formats/json_node.h"
#include "core/model/tileset.h"

#include <QDir>

/// A tileset in a project file. Paths in it are relative to the file's `folder`.
namespace mapwright {

QJsonObject writeTileset(const Tileset& tileset, const QDir& folder);
/// Refuses an id below `minimumId`.
Tileset readTileset(const JsonNode& node, const QDir& folder, int minimumId);

} // namespace mapwright
