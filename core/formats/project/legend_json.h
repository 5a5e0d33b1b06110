#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"

#include <QDir>

namespace mapwright {

/// Writes the members `terrains` and `entityTypes`. Presets have them too.
void writeLegend(QJsonObject& root, const Legend& legend, const QDir& folder);

Legend readLegend(const JsonNode& root, const QDir& folder);

} // namespace mapwright
