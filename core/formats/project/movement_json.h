#pragma once

#include "core/formats/json_node.h"
#include "core/model/movement.h"

namespace mapwright {

QJsonObject writeMovement(const Movement& movement);
Movement readMovement(const JsonNode& node);

} // namespace mapwright
