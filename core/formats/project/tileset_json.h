#pragma once

#include "core/formats/json_node.h"
#include "core/model/tileset.h"

#include <QDir>

/// Returns the JSON of a tileset in a project file. Paths are relative to the file's `folder`.
namespace mapwright {

QJsonObject writeTileset(const Tileset& tileset, const QDir& folder);
/// Reads a tileset. Throws Error if its id is below `minimumId`.
Tileset readTileset(const JsonNode& node, const QDir& folder, int minimumId);

} // namespace mapwright
