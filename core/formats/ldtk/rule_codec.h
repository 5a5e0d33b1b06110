#pragma once

#include "core/formats/ldtk/int_grids.h"
#include "core/formats/ldtk/sheet.h"
#include "core/model/pattern_rule.h"

#include <functional>

namespace mapwright::ldtk {

/// Converts the rules of one of LDtk's layers.
struct RuleCodec {
    /// The layer's definition.
    QJsonObject layer;
    /// The meaning of the IntGrid that the rules read.
    IntGridMeaning source;

    Sheet sheet;
    /// Called with a tile that the sheet does not have. The stamp is read without it.
    std::function<void(const JsonNode& id)> onMissingTile;

    /// Throws Error.
    PatternRule readRule(const JsonNode& node) const;
    RuleGroup readGroup(const JsonNode& node) const;
    /// Returns nullopt if LDtk has no way to express the rule.
    std::optional<QJsonObject> writeRule(const PatternRule& rule) const;
};

} // namespace mapwright::ldtk
