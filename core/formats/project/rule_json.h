#pragma once

#include "core/formats/json_node.h"
#include "core/model/theme.h"

namespace mapwright {

/// Adds the theme's rule layers and terrain groups to its JSON.
void writeRules(QJsonObject& json, const Theme& theme);
/// Reads them into a theme whose layers are known.
void readRules(const JsonNode& node, Theme& theme);

} // namespace mapwright
