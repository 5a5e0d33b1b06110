#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/run_history.h"

#include <QDir>

namespace mapwright {

/// A cell is `x,y`, a space, and the characters of its ground and its feature.
QJsonObject writePatch(const Patch& patch, const Legend& legend);
Patch readPatch(const JsonNode& node, const Legend& legend);

/// The member `layout`, which is left out if it is 0.
void putLayout(QJsonObject& json, quint64 layout);
quint64 readLayout(const JsonNode& owner);

QJsonObject writeHistory(const RunHistory& history, const Legend& legend, const QDir& folder);
RunHistory readHistory(const JsonNode& node, QSize size, const Legend& legend, const QDir& folder);

} // namespace mapwright
