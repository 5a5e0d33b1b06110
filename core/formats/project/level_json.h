#pragma once

#include "core/formats/json_node.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright {

/// A level in a project file that lies in `folder`.
QJsonObject writeLevel(const Level& level, const Legend& legend, const QDir& folder);
/// `project` has all but its levels.
Level readLevel(const JsonNode& node, const Project& project, const QDir& folder);

/// A tile's collision shapes, which are an object layer that belongs to no level.
QJsonObject writeCollisionShapes(const Layer& layer, const QDir& folder);
Layer readCollisionShapes(const JsonNode& node, const QDir& folder);

} // namespace mapwright
