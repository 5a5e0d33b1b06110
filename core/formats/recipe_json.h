#pragma once

#include "core/formats/json_node.h"
#include "core/model/recipe.h"

namespace mapwright {

/// A list of rectangles.
QJsonArray writeArea(const QRegion& area);
QRegion readArea(const JsonNode& node);

/// Seeds are text, since a JSON number would lose their low bits.
QString writeSeed(quint64 seed);
quint64 readSeed(const JsonNode& node);

QJsonObject writeRecipe(const Recipe& recipe);
Recipe readRecipe(const JsonNode& node);

QJsonArray writeNotices(const QList<Notice>& notices);
QList<Notice> readNotices(const JsonNode& node);

} // namespace mapwright
