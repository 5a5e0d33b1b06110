#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/map_content.h"

namespace mapwright {

/// Returns the patch as JSON. A cell is written as `x,y`, a space, and the characters of its ground
/// and its feature.
QJsonObject writePatch(const Patch& patch, const Legend& legend);
Patch readPatch(const JsonNode& node, const Legend& legend);

} // namespace mapwright
