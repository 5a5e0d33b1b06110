#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/recipe.h"

namespace mapwright {

/// A list of rectangles.
QJsonArray writeArea(const QRegion& area);
QRegion readArea(const JsonNode& node);

/// Without a legend, as in a preset, the repairs are left out.
QJsonObject writeRecipe(const Recipe& recipe, const Legend* legend = nullptr);
Recipe readRecipe(const JsonNode& node, const Legend* legend = nullptr);

} // namespace mapwright
