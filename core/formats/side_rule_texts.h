#pragma once

#include "core/model/movement.h"
#include "core/model/property.h"

namespace mapwright {

/// The rules of side view as plain values, for maps and for the command line.

/// Parses `CELLS[:ITEM]`. Returns nothing if that is invalid. The cells may be 0.
MAPWRIGHT_EXPORT std::optional<ExtraMove> extraMoveIn(const QString& text, int maximum);

/// Parses `GRAVITY,JUMP_SPEED,RUN_SPEED`, ignoring signs. Returns nothing if that is invalid.
MAPWRIGHT_EXPORT std::optional<JumpPhysics> physicsIn(const QString& text);

/// Returns the view and its rules, with names such as `jump_height`. Empty for a top-down level.
Properties sideRulesOf(const Movement& movement);

/// Reads one of sideRulesOf(). Returns nothing if there is no such rule. Returns false and changes
/// nothing if the text is invalid.
std::optional<bool> readSideRule(Movement& movement, const QString& name, const QString& text);

} // namespace mapwright
