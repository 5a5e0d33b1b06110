#pragma once

#include <QtGlobal>

namespace mapwright {

/// A tile of one of the project's tilesets, with its flips. The default is no tile.
class TileRef {
public:
    /// The same bits as in Tiled's tile numbers. The diagonal flip applies first.
    enum Flip : quint32 {
        Horizontal = 0x80000000,
        Vertical = 0x40000000,
        /// On hexagonal levels, a clockwise rotation by 60 degrees.
        Diagonal = 0x20000000,
        /// On hexagonal levels, a clockwise rotation by 120 degrees. No effect on other levels.
        Rotated = 0x10000000,
    };
    static constexpr int indexBits = 18;
    static constexpr int lastIndex = (1 << indexBits) - 1;
    static constexpr int lastTilesetId = 1023;

    constexpr TileRef() = default;
    constexpr TileRef(int tilesetId, int index, quint32 flips = 0)
        : m_bits(flips | quint32(tilesetId) << indexBits | quint32(index))
    {
    }

    constexpr bool isNull() const { return m_bits == 0; }
    constexpr int tilesetId() const { return int(m_bits >> indexBits) & lastTilesetId; }
    constexpr int index() const { return int(m_bits & lastIndex); }
    constexpr quint32 flips() const { return m_bits & 0xF0000000; }
    constexpr quint32 bits() const { return m_bits; }
    constexpr TileRef withFlips(quint32 flips) const
    {
        return isNull() ? TileRef() : TileRef(tilesetId(), index(), flips);
    }
    /// Returns the tile with `more` flips applied to its picture, after its own.
    constexpr TileRef flippedBy(quint32 more) const
    {
        quint32 own = flips();
        // A diagonal flip turns an earlier horizontal flip into a vertical one, and the reverse.
        if ((more & Diagonal) != 0 && ((own & Horizontal) != 0) != ((own & Vertical) != 0))
            own ^= Horizontal | Vertical;
        return withFlips(own ^ more);
    }

    constexpr bool operator==(const TileRef&) const = default;

private:
    quint32 m_bits = 0;
};

} // namespace mapwright
