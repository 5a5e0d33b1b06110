#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/recipe.h"

#include <QDir>

namespace mapwright {

/// Returns the area as a list of rectangles.
QJsonArray writeArea(const QRegion& area);
QRegion readArea(const JsonNode& node);

/// Returns the recipe as JSON, with the paths of scripts relative to `folder`. Repairs are omitted
/// if `legend` is null, as for a preset.
QJsonObject writeRecipe(const Recipe& recipe, const QDir& folder, const Legend* legend = nullptr);
Recipe readRecipe(const JsonNode& node, const QDir& folder, const Legend* legend = nullptr);

} // namespace mapwright
