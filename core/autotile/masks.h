#pragma once

#include "core/base/export.h"
#include "core/model/theme.h"

#include <optional>

/// The masks of a look, as the autotiler and a mask editor need them.
namespace mapwright {

/// Every mask that a look of that kind can be asked for, ascending; the last is the fill.
/// A Wang look has none.
MAPWRIGHT_EXPORT QList<int> masksOf(Look::Kind kind);

/// What a mask stands for, whatever its kind: north 1, north-east 2, then doubling clockwise.
MAPWRIGHT_EXPORT int neighboursOf(Look::Kind kind, int mask);

/// The masks that the look has no tile for.
MAPWRIGHT_EXPORT QList<int> missingMasks(const Look& look);

/// The mask whose tiles are drawn for `mask`: itself, else the one with the most alike neighbours
/// if the look draws the nearest. Unset if nothing is drawn.
MAPWRIGHT_EXPORT std::optional<int> drawnMask(const Look& look, int mask);

/// No variants make the mask missing. Throws Error for a mask or a weight that cannot be.
MAPWRIGHT_EXPORT void setVariants(Look& look, int mask, const QList<TileVariant>& variants);

/// Whether the set takes in cells of that terrain.
inline bool includes(const TerrainSet& set, const QString& terrain)
{
    return set.keys.contains(terrain) != set.allBut;
}
MAPWRIGHT_EXPORT void setIncluded(TerrainSet& set, const QString& terrain, bool isIncluded);

} // namespace mapwright
