#pragma once

#include "core/formats/json_node.h"
#include "core/model/legend.h"
#include "core/model/recipe.h"

namespace mapwright {

/// A list of rectangles.
QJsonArray writeArea(const QRegion& area);
QRegion readArea(const JsonNode& node);

/// Seeds are text, since a JSON number would lose their low bits.
QString writeSeed(quint64 seed);
quint64 readSeed(const JsonNode& node);

/// Without a legend, as in a preset, the repairs are left out.
QJsonObject writeRecipe(const Recipe& recipe, const Legend* legend = nullptr);
Recipe readRecipe(const JsonNode& node, const Legend* legend = nullptr);

QJsonArray writeNotices(const QList<Notice>& notices);
QList<Notice> readNotices(const JsonNode& node);

} // namespace mapwright
