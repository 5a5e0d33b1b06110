#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/run_history.h"

#include <QDir>

namespace mapwright {

/// Cells are `x,y ground feature`, with the ids of the terrains.
QJsonObject writePatch(const Patch& patch);
Patch readPatch(const JsonNode& node);

QJsonObject writeHistory(const RunHistory& history, const Legend& legend, const QDir& folder);
RunHistory readHistory(const JsonNode& node, QSize size, const Legend& legend, const QDir& folder);

} // namespace mapwright
