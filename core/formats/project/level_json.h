#pragma once

#include "core/formats/json_node.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright {

/// Returns the JSON of a level, for a project file in `folder`.
QJsonObject writeLevel(const Level& level, const Legend& legend, const QDir& folder);
/// Reads a level. `project` must be complete except for its levels.
Level readLevel(const JsonNode& node, const Project& project, const QDir& folder);

/// Returns the JSON of a tile's collision shapes, which are an object layer outside any level.
QJsonObject writeCollisionShapes(const Layer& layer, const QDir& folder);
Layer readCollisionShapes(const JsonNode& node, const QDir& folder);

} // namespace mapwright
