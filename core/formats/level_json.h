#pragma once

#include "core/formats/json_node.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright {

/// A level in a project file that lies in `folder`.
QJsonObject writeLevel(const Level& level, const Legend& legend, const QDir& folder);
/// `project` has all but its levels.
Level readLevel(const JsonNode& node, const Project& project, const QDir& folder);

} // namespace mapwright
