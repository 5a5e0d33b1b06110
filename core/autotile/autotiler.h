#pragma once

#include "core/autotile/wang_tiler.h"
#include "core/model/project.h"

namespace mapwright {

/// Turns a level's terrain into tiles. A tile depends only on the cells within reach() and
/// the level's seed, so any rectangle can be worked out alone, and an edit reshuffles nothing.
class MAPWRIGHT_EXPORT Autotiler {
public:
    Autotiler(const Project& project, const Level& level);

    /// The names of the tile layers that tiles() fills, bottom first.
    const QStringList& layerNames() const { return m_theme.layers; }

    /// Whether that layer's tiles sit where four cells meet. Its tile (x, y) is centred on the top
    /// left corner of cell (x, y), so the layer is drawn half a cell up and left, and has one more
    /// column and row than the level.
    bool isOnCorners(int layer) const { return (m_cornerLayers >> layer & 1) != 0; }
    /// In cells.
    QPointF layerOffset(int layer) const
    {
        return isOnCorners(layer) ? QPointF(-0.5, -0.5) : QPointF();
    }
    /// The places of that layer's tiles which cover `cells`.
    QRect layerRect(int layer, const QRect& cells) const
    {
        return isOnCorners(layer) ? cells.adjusted(0, 0, 1, 1) : cells;
    }

    /// A change to a cell changes the picture no more than this many cells away.
    int reach() const { return m_reach; }

    /// One raster for each of layerNames(), over its layerRect(). `rect` lies within the level.
    std::vector<Raster<TileRef>> tiles(const TerrainLayer& terrain, const QRect& rect) const;

    /// The mask that picks each cell's tile: its feature's, else its ground's, else -1 if neither
    /// is autotiled by mask. For a corner look it is that of the cell's bottom right corner.
    Raster<qint16> masks(const TerrainLayer& terrain, const QRect& rect) const;

    /// The tile drawn for the cell's top terrain, which is the one an override replaces. On a
    /// corner layer it is the one at the cell's bottom right, and an override is drawn above it.
    /// An override from a Wang look's own set counts only while it fits its neighbours.
    TileRef topTile(const TerrainLayer& terrain, QPoint cell) const;

    /// The tile that draws an entity or a tile object; null for a shape.
    TileRef spriteOf(const MapObject& object) const;
    TileRef collisionTile() const;

private:
    /// A TerrainSet, by id.
    struct Matcher {
        std::array<bool, 256> listed{};
        bool allBut = false;

        bool operator()(Cell cell) const
        {
            return (listed[cell.ground] || (cell.feature != 0 && listed[cell.feature])) != allBut;
        }
    };

    struct Rule {
        int layer = 0;
        Look::Kind kind = Look::Kind::Single;
        Matcher on;
        Matcher joins;
        bool outsideJoins = false;
        std::array<QList<TileVariant>, 256> variants;

        /// `cells` holds the cell's neighbours, as far as they are in the level.
        int maskAt(const Raster<Cell>& cells, QPoint cell) const;
        int cornerMaskAt(const Raster<Cell>& cells, QPoint corner) const;
    };

    struct WangRule {
        int layer = 0;
        WangTiler tiler;
    };

    /// How the theme treats one terrain.
    struct TerrainRules {
        /// The layer of its own tile.
        int layer = 0;
        /// The same, or if that is on corners the next one above that is not.
        int overrideLayer = 0;
        /// The rule whose mask to show, or -1.
        int maskRule = -1;
        /// Set if no look names it.
        TileRef standIn;
    };

    Matcher matcherFor(const TerrainSet& set) const;
    void addRule(const Project& project, const Look& look);
    /// The first from `lowest` on whose tiles sit on cells and come from no Wang set.
    int plainLayerFrom(int lowest) const;
    void findTerrainRules();
    void drawCorners(const Rule& rule, const Raster<Cell>& cells, Raster<TileRef>& tiles) const;
    void drawWang(const WangRule& rule, const TerrainLayer& terrain, const QRect& rect,
                  Raster<TileRef>& tiles) const;
    bool isWangTile(TileRef tile) const;

    Legend m_legend;
    Theme m_theme;
    quint64 m_seed;
    /// A bit for each layer.
    quint64 m_cornerLayers = 0;
    int m_reach = 1;
    std::vector<Rule> m_rules;
    std::vector<WangRule> m_wangRules;
    std::array<TerrainRules, 256> m_terrainRules;
};

} // namespace mapwright
