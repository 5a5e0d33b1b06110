#pragma once

#include "layout.h"

namespace mapwright::rooms {

/// Tracks the cells of the map that are fixed or occupied by a piece.
class Space {
public:
    /// `fixed` must outlive this object.
    explicit Space(const Raster<quint8>& fixed) : m_fixed(fixed), m_taken(fixed) {}

    bool hasRoomFor(const Piece& piece) const;
    void take(const Piece& piece) { fill(piece, 1); }
    void release(const Piece& piece) { fill(piece, 0); }

    /// Returns the piece moved to the free position nearest to the map's centre, or nullopt.
    std::optional<Piece> nearMiddle(Piece piece, const std::function<void()>& keepAlive) const;

private:
    void fill(const Piece& piece, quint8 value);

    const Raster<quint8>& m_fixed;
    Raster<quint8> m_taken;
};

} // namespace mapwright::rooms
