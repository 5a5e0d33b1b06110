#pragma once

#include "core/autotile/wang_tiles.h"
#include "core/model/project.h"

namespace mapwright {

/// Computes the colours of a Wang look's tiles. Each corner and edge takes its colour from the
/// cells that touch it, so adjacent tiles match.
///
/// The tiles of a corner set are placed where four cells meet. The tiles of other sets are placed
/// on the cells; where two colours meet, the corner or edge gets the lower colour.
class MAPWRIGHT_EXPORT WangTiler {
public:
    /// The maximum distance, in cells, at which a change affects a corner set's picture.
    static constexpr int cornerReach = 6;

    struct Place {
        /// The colours that the terrain requires.
        WangId wanted{};
        /// Equal to `wanted`, unless nearby cells were recoloured to avoid a tile that is missing
        /// from a corner set. This tile may be missing too.
        WangId drawn{};
        /// The cell's colour if the cell's own tile does not show it; otherwise 0.
        quint8 lostColour = 0;
    };

    /// Returns nullopt if the look's Wang set is not in the project.
    static std::optional<WangTiler> of(const Project& project, const Look& look);

    const WangTiles& tiles() const { return m_tiles; }
    bool isOnCorners() const { return m_tiles.kind() == WangSet::Kind::Corner; }
    /// Returns the colour that is drawn on top of the other one.
    quint8 upperOf(quint8 colour, quint8 other) const;

    /// Returns the tiles that cover `cells`; a corner set has one extra column and row. Both ids
    /// are blank where the look does not apply.
    Raster<Place> places(const TerrainLayer& terrain, const QRect& cells) const;

private:
    WangTiler(const Legend& legend, const Look& look, const Tileset& tileset, const WangSet& set);
    void rankColours(int count);

    quint8 colourAt(const Raster<quint8>& colours, QPoint cell) const;
    quint8 sharedColour(std::initializer_list<quint8> colours) const;
    WangId idOnCell(const Raster<quint8>& colours, QPoint cell) const;
    WangId idOnCorner(const Raster<quint8>& colours, QPoint corner) const;
    bool recolourAroundGaps(Raster<quint8>& colours, const Raster<quint8>& wanted) const;
    WangId substituteFor(WangId id, const WangId& wanted) const;

    WangTiles m_tiles;
    bool m_extendsBorder;
    /// Indexed by terrain id.
    std::array<quint8, 256> m_colours{};
    std::array<bool, 256> m_isOn{};

    quint8 m_background = 0;
    /// The colour of cells whose terrain is not mapped to a colour.
    quint8 m_unmapped = 0;
    // The following arrays are indexed by colour.
    /// The stacking order: 0 for the background, higher for colours drawn on top.
    std::array<int, 256> m_heights{};
    /// How important the colour's terrains are to a player.
    std::array<int, 256> m_prominence{};
    /// The number of transitions to the background, and the next colour on that path.
    std::array<int, 256> m_distances{};
    std::array<quint8, 256> m_towardBackground{};
};

} // namespace mapwright
