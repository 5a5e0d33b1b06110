#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"

#include <QDir>

namespace mapwright {

/// The members `terrains` and `entityTypes`, which presets have too.
void writeLegend(QJsonObject& root, const Legend& legend, const QDir& folder);

Legend readLegend(const JsonNode& root, const QDir& folder);

} // namespace mapwright
