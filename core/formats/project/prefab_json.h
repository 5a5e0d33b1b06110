#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/prefab.h"

#include <QDir>

namespace mapwright {

/// Reads a prefab, which has the same JSON in its own data file and in a project. Paths are
/// relative to `folder`.
Prefab readPrefab(const JsonNode& node, const Legend& legend, const QDir& folder = {});
QJsonObject writePrefab(const Prefab& prefab, const Legend& legend, const QDir& folder);

} // namespace mapwright
