#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/prefab.h"

namespace mapwright {

/// The form of a prefab, both in its own data file and in a project.
Prefab readPrefab(const JsonNode& node, const Legend& legend);
QJsonObject writePrefab(const Prefab& prefab, const Legend& legend);

} // namespace mapwright
