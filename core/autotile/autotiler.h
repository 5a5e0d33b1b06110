#pragma once

#include "core/autotile/wang_tiler.h"
#include "core/model/project.h"

namespace mapwright {

/// Converts a level's terrain to tiles by the theme's looks; LevelRuleTiler adds those of its
/// rules. A tile depends only on the cells within reach() and on the level's seed. So any rectangle
/// can be computed separately, and an edit does not change distant tiles.
class MAPWRIGHT_EXPORT Autotiler {
public:
    Autotiler(const Project& project, const Level& level);

    /// Returns the names of the tile layers that tiles() fills, bottom first.
    const QStringList& layerNames() const { return m_theme.layers; }

    /// Returns true if the layer's tiles are placed where four cells meet. Tile (x, y) is then
    /// centred on the top left corner of cell (x, y), so the layer is drawn half a cell up and
    /// left, and has one more column and row than the level.
    bool isOnCorners(int layer) const { return (m_cornerLayers >> layer & 1) != 0; }
    /// Returns the layer's offset in cells.
    QPointF layerOffset(int layer) const
    {
        return isOnCorners(layer) ? QPointF(-0.5, -0.5) : QPointF();
    }
    /// Returns the positions of the layer's tiles that cover `cells`.
    QRect layerRect(int layer, const QRect& cells) const
    {
        return isOnCorners(layer) ? cells.adjusted(0, 0, 1, 1) : cells;
    }

    /// Returns the maximum distance, in cells, at which a change to a cell affects the picture.
    int reach() const { return m_reach; }

    /// Returns one raster for each of layerNames(), covering its layerRect(). `rect` must be inside
    /// the level.
    std::vector<Raster<TileRef>> tiles(const TerrainLayer& terrain, const QRect& rect) const;

    /// Returns the mask that selects each cell's tile: the feature's mask, otherwise the ground's,
    /// or -1 if neither is autotiled by mask. For a corner look, this is the mask of the cell's
    /// bottom right corner.
    Raster<qint16> masks(const TerrainLayer& terrain, const QRect& rect) const;

    /// Returns the tile drawn for the cell's top terrain, which is the tile that an override
    /// replaces. On a corner layer this is the tile at the cell's bottom right, and an override is
    /// drawn above it. An override from a Wang look's own set is used only while it matches its
    /// neighbours.
    TileRef topTile(const TerrainLayer& terrain, QPoint cell) const;

    /// Returns the index of the layer on which an override of such a cell is drawn.
    int overrideLayerOf(Cell cell) const { return m_terrainRules[cell.top()].overrideLayer; }
    /// Returns the tile that draws an entity or a tile object, or a null tile for a shape.
    TileRef spriteOf(const MapObject& object) const;
    TileRef collisionTile() const;

private:
    /// A TerrainSet, indexed by terrain id.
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

        /// Returns the cell's mask. `cells` must include all neighbours that are inside the level.
        int maskAt(const Raster<Cell>& cells, QPoint cell) const;
        int cornerMaskAt(const Raster<Cell>& cells, QPoint corner) const;
    };

    struct WangRule {
        int layer = 0;
        WangTiler tiler;
    };

    /// How the theme draws one terrain.
    struct TerrainRules {
        /// The layer of the terrain's own tile.
        int layer = 0;
        /// Equal to `layer`, or, if that is a corner layer, the next plain layer above it.
        int overrideLayer = 0;
        /// The index of the rule whose mask is shown, or -1.
        int maskRule = -1;
        /// The fallback tile. Set only if no look lists the terrain.
        TileRef fallbackTile;
    };

    Matcher matcherFor(const TerrainSet& set) const;
    void addRule(const Project& project, const Look& look);
    /// Returns the first layer at or above `lowest` that is neither a corner nor a Wang layer.
    int plainLayerFrom(int lowest) const;
    void findTerrainRules();
    void drawCorners(const Rule& rule, const Raster<Cell>& cells, Raster<TileRef>& tiles) const;
    void drawWang(const WangRule& rule, const TerrainLayer& terrain, const QRect& rect,
                  Raster<TileRef>& tiles) const;
    bool isWangTile(TileRef tile) const;

    Legend m_legend;
    Theme m_theme;
    quint64 m_seed;
    /// One bit per layer, set for corner layers.
    quint64 m_cornerLayers = 0;
    int m_reach = 1;
    std::vector<Rule> m_rules;
    std::vector<WangRule> m_wangRules;
    std::array<TerrainRules, 256> m_terrainRules;
};

} // namespace mapwright
