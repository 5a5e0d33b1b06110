#pragma once

#include "core/formats/json_node.h"
#include "core/model/recipe.h"

#include <QDir>

namespace mapwright {

/// Adds a script's declarations to the JSON of its step, and makes its path relative to `folder`.
/// Does nothing for another step.
void writeStepScript(QJsonObject& json, const Step& step, const QDir& folder);
/// Completes a step that has been read from `node`. Does not read the script's file.
void readStepScript(Step& step, const JsonNode& node, const QDir& folder);

} // namespace mapwright
