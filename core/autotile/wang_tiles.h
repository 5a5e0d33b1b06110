#pragma once

#include "core/model/theme.h"

#include <bitset>
#include <map>

namespace mapwright {

/// The tiles of one Wang set by their colours, with the flips that the tileset allows.
class MAPWRIGHT_EXPORT WangTiles {
public:
    WangTiles(const Tileset& tileset, const WangSet& set);

    /// A mixed set that colours only corners, or only edges, counts as that kind.
    WangSet::Kind kind() const { return m_kind; }
    /// Whether some tile leaves a corner or an edge without colour, so that the ground shows.
    bool hasBlanks() const { return m_meets[0].any(); }

    /// Null if the set lacks that tile. The tile without any colour is always there, and is blank.
    const QList<TileVariant>* variants(const WangId& id) const;
    /// The tiles that differ from `id` in the fewest places.
    const QList<TileVariant>& nearest(const WangId& id) const;
    /// The colours of a tile as it is flipped; unset if it is not of this set.
    std::optional<WangId> idOf(TileRef tile) const;

    /// Whether some tile has both colours.
    bool meet(int colour, int other) const { return m_meets[colour][other]; }
    /// Greater for a colour that the others are drawn on, with 0 for the blanks. The deepest is the
    /// one that fills the corners between other colours' edges, as in blob sets; else the blanks;
    /// else the one that meets the most others.
    std::pair<int, int> depth(int colour) const;

private:
    /// Clears the places that this kind of set does not use.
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
