#pragma once

#include "core/formats/json_node.h"
#include "core/model/recipe.h"

namespace mapwright {

QJsonObject writeRecipe(const Recipe& recipe);
Recipe readRecipe(const JsonNode& node);

QJsonArray writeNotices(const QList<Notice>& notices);
QList<Notice> readNotices(const JsonNode& node);

} // namespace mapwright
