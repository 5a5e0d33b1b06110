#pragma once

#include "core/model/legend.h"

#include <QSize>

namespace mapwright {

/// How far the top of a jump is above the highest row that it reaches, in cells.
inline constexpr double jumpClearance = 0.25;
/// A fall stops speeding up this many rows after it has the speed of the highest jump.
inline constexpr int rowsToFullSpeed = 3;

struct Level;
struct Project;

/// Adds the standard platform, ladder and spikes, unless the legend has terrains of those kinds. A
/// terrain that has the standard key and no kind yet is given the kind instead. Other terrains keep
/// their ids, keys and characters. Adds nothing to a legend that is full.
MAPWRIGHT_EXPORT void addSideTerrains(Legend& legend);

/// Gives the level the rules. If that changes its view, a built-in theme is replaced by one for
/// the new view, and the legend gets the terrains of side view. `level` need not be in the project.
MAPWRIGHT_EXPORT void setMovement(Project& project, Level& level, const Movement& movement);

/// Returns false for a standard terrain that makes no sense in that view, such as a ladder from
/// above.
MAPWRIGHT_EXPORT bool suitsView(const Terrain& terrain, View view);

/// Returns what games usually mean by a name such as "Ladders", "one_way" or "lava". Never returns
/// Solid or Air.
MAPWRIGHT_EXPORT std::optional<SideKind> sideKindCalled(const QString& name);

/// Returns the length on level ground and the height of the jump that the figures give, in cells.
MAPWRIGHT_EXPORT QSizeF jumpSizeOf(const JumpPhysics& physics, QSize tileSize);

/// Returns the rules with the jump that the figures give. The height is rounded down, and the
/// length is the greatest whose arc stays inside the game's, also onto a ledge and down a drop.
MAPWRIGHT_EXPORT SideRules withPhysics(SideRules rules, const JumpPhysics& physics, QSize tileSize);

} // namespace mapwright
