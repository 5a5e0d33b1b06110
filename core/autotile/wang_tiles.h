#pragma once

#include "core/model/theme.h"

#include <bitset>
#include <map>

namespace mapwright {

/// The tiles of one Wang set, indexed by their colours, including the flips that the tileset
/// allows.
class MAPWRIGHT_EXPORT WangTiles {
public:
    WangTiles(const Tileset& tileset, const WangSet& set);

    /// Returns the set's kind. A mixed set that colours only corners or only edges counts as a
    /// corner or edge set.
    WangSet::Kind kind() const { return m_kind; }
    /// Returns true if any tile has a corner or edge without colour, where the ground shows
    /// through.
    bool hasBlanks() const { return m_meets[0].any(); }

    /// Returns null if the set has no such tile. The id with no colours always exists and is blank.
    const QList<TileVariant>* variants(const WangId& id) const;
    /// Returns the colours of all tiles, in a fixed order.
    QList<WangId> ids() const;
    /// Returns true if tiles of this kind of set have a colour at that position of a WangId.
    bool uses(int position) const
    {
        return m_kind == WangSet::Kind::Mixed ||
               (position % 2 == 1) == (m_kind == WangSet::Kind::Corner);
    }
    /// Returns the tiles that differ least from `id`.
    const QList<TileVariant>& nearest(const WangId& id) const;
    /// Returns the tile's colours with its flips applied, or nullopt if it is not in this set.
    std::optional<WangId> idOf(TileRef tile) const;

    /// Returns true if any tile has both colours.
    bool meet(int colour, int other) const { return m_meets[colour][other]; }
    /// Returns a sort key that is greater for a colour that others are drawn on. Colour 0 means
    /// blank. The deepest colour is the one that fills the corners between other colours' edges, as
    /// in blob sets; otherwise blank; otherwise the colour that meets the most other colours.
    std::pair<int, int> depth(int colour) const;

private:
    /// Returns `id` with the positions cleared that this kind of set does not use.
    WangId usedPartOf(WangId id) const;
    void noteColours(const WangId& id);

    int m_tileset;
    QMap<int, WangId> m_ids;
    WangSet::Kind m_kind;
    std::map<WangId, QList<TileVariant>> m_variants;
    std::array<std::bitset<256>, 256> m_meets{};
    std::array<int, 256> m_cornerLead{};
};

} // namespace mapwright
