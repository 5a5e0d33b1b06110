#pragma once

#include "layout.h"

namespace mapwright::rooms {

/// Which cells of the map are taken, by a piece or because they are fixed.
class Space {
public:
    /// `fixed` must outlive this.
    explicit Space(const Raster<quint8>& fixed) : m_fixed(fixed), m_taken(fixed) {}

    bool hasRoomFor(const Piece& piece) const;
    void take(const Piece& piece) { fill(piece, 1); }
    void release(const Piece& piece) { fill(piece, 0); }

    /// The piece at the free place nearest to the middle of the map, if there is one.
    std::optional<Piece> nearMiddle(Piece piece, const std::function<void()>& keepAlive) const;

private:
    void fill(const Piece& piece, quint8 value);

    const Raster<quint8>& m_fixed;
    Raster<quint8> m_taken;
};

} // namespace mapwright::rooms
