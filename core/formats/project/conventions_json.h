#pragma once

#include "core/formats/json_node.h"
#include "core/model/level_rules.h"

namespace mapwright {

QJsonObject writeConventions(const Conventions& conventions);
Conventions readConventions(const JsonNode& node);

} // namespace mapwright
