#pragma once

#include "core/autotile/wang_tiles.h"
#include "core/model/project.h"

namespace mapwright {

/// Works out the colours of a Wang look's tiles. Each corner and edge takes its colour from the
/// cells that touch it, so the tiles that share it agree.
///
/// The tiles of a corner set sit where four cells meet. Those of the other sets sit on the cells,
/// and where colours meet, the corner or edge takes the one that the other is drawn on.
class MAPWRIGHT_EXPORT WangTiler {
public:
    /// How many cells away a change can alter a corner set's picture.
    static constexpr int cornerReach = 6;

    struct Place {
        /// What the terrain asks for.
        WangId wanted{};
        /// The same, unless cells nearby take another colour to get round a tile that a corner set
        /// lacks. The set may lack this one too.
        WangId drawn{};
        /// The colour of a cell that does not show in its own tile; else 0.
        quint8 lostColour = 0;
    };

    /// Unset if the look's set is not in the project.
    static std::optional<WangTiler> of(const Project& project, const Look& look);

    const WangTiles& tiles() const { return m_tiles; }
    bool isOnCorners() const { return m_tiles.kind() == WangSet::Kind::Corner; }
    /// Of two colours, the one that is drawn on the other.
    quint8 upperOf(quint8 colour, quint8 other) const;

    /// The tiles that cover `cells`, which for a corner set are one more column and row. Both ids
    /// are blank where the look is not on.
    Raster<Place> places(const TerrainLayer& terrain, const QRect& cells) const;

private:
    WangTiler(const Legend& legend, const Look& look, const Tileset& tileset, const WangSet& set);
    void rankColours(int count);

    quint8 colourAt(const Raster<quint8>& colours, QPoint cell) const;
    quint8 sharedColour(std::initializer_list<quint8> colours) const;
    WangId idOnCell(const Raster<quint8>& colours, QPoint cell) const;
    WangId idOnCorner(const Raster<quint8>& colours, QPoint corner) const;
    bool recolourAroundGaps(Raster<quint8>& colours, const Raster<quint8>& wanted) const;
    WangId detourFor(WangId id, const WangId& wanted) const;

    WangTiles m_tiles;
    bool m_extendsRim;
    /// By terrain id.
    std::array<quint8, 256> m_colours{};
    std::array<bool, 256> m_isOn{};

    quint8 m_background = 0;
    /// Of the cells whose terrains have no colour.
    quint8 m_unmapped = 0;
    // These are by colour.
    /// 0 for the background, and more for each colour that lies on it.
    std::array<int, 256> m_heights{};
    /// How much the colour's terrains matter to a player.
    std::array<int, 256> m_prominence{};
    /// How many transitions lead to the background, and the colour after the first of them.
    std::array<int, 256> m_distances{};
    std::array<quint8, 256> m_towardBackground{};
};

} // namespace mapwright
