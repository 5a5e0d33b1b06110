#pragma once

#include "core/base/export.h"
#include "core/model/theme.h"

#include <optional>

/// Functions on the masks of a look, for the autotiler and the mask editor.
namespace mapwright {

/// Returns all valid masks for a look of this kind, in ascending order. The last one is the fill.
/// Returns an empty list for a Wang look.
MAPWRIGHT_EXPORT QList<int> masksOf(Look::Kind kind);

/// Converts a mask of any kind to neighbour bits: north 1, north-east 2, and so on clockwise.
MAPWRIGHT_EXPORT int neighboursOf(Look::Kind kind, int mask);

/// Returns the look with the tiles that its symmetry gives to missing masks, and with no symmetry.
MAPWRIGHT_EXPORT Look withSymmetricMasks(Look look);
/// Returns the masks that the look has no tile for.
MAPWRIGHT_EXPORT QList<int> missingMasks(const Look& look);

/// Returns the mask whose tiles are drawn for `mask`. This is `mask` itself if it has tiles, or the
/// mask with the most similar neighbours if `drawsNearest` is set. Returns nullopt if nothing is
/// drawn.
MAPWRIGHT_EXPORT std::optional<int> drawnMask(const Look& look, int mask);

/// Sets the tiles of a mask; an empty list removes the mask. Throws Error if the mask or a weight
/// is invalid.
MAPWRIGHT_EXPORT void setVariants(Look& look, int mask, const QList<TileVariant>& variants);

/// Returns true if the set includes the terrain.
inline bool includes(const TerrainSet& set, const QString& terrain)
{
    return set.keys.contains(terrain) != set.allBut;
}
MAPWRIGHT_EXPORT void setIncluded(TerrainSet& set, const QString& terrain, bool isIncluded);

} // namespace mapwright
