#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/tile_fill.h"

namespace mapwright {

QJsonObject writeFill(const TileFill& fill, const Legend& legend);
TileFill readFill(const JsonNode& node, QSize size, const Legend& legend);

} // namespace mapwright
