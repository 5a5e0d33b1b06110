#pragma once

#include "core/formats/json_node.h"
#include "core/model/project.h"

namespace mapwright {

/// Adds the project's world to `root`, unless it is empty.
void writeWorld(QJsonObject& root, const Project& project);
/// Reads the world of a project whose levels have been read. What refers to a missing level is left
/// out, because a merge of two branches can leave that behind.
World readWorld(const JsonNode& root, const Project& project);

} // namespace mapwright
