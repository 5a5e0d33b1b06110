#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Turns a level's terrain into tiles. A tile depends only on its cell, the eight neighbours and
/// the level's seed, so any rectangle can be worked out alone, and an edit reshuffles nothing.
class MAPWRIGHT_EXPORT Autotiler {
public:
    Autotiler(const Project& project, const Level& level);

    /// The names of the tile layers that tiles() fills, bottom first.
    const QStringList& layerNames() const { return m_theme.layers; }

    /// One raster for each of layerNames(). `rect` lies within the level.
    std::vector<Raster<TileRef>> tiles(const TerrainLayer& terrain, const QRect& rect) const;

    /// The mask that picks each cell's tile: its feature's, else its ground's, else -1 if neither
    /// is autotiled.
    Raster<qint16> masks(const TerrainLayer& terrain, const QRect& rect) const;

    /// The tile drawn for the cell's top terrain, which is the one an override replaces.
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
    };

    /// How the theme treats one terrain.
    struct Treatment {
        /// The layer of its own tile.
        int layer = 0;
        /// The rule whose mask to show, or -1.
        int maskRule = -1;
        /// Set if no look names it.
        TileRef standIn;
    };

    Matcher matcherFor(const TerrainSet& set) const;
    TileRef pick(const QList<TileVariant>& variants, QPoint cell, int layer) const;

    Legend m_legend;
    Theme m_theme;
    quint64 m_seed;
    std::vector<Rule> m_rules;
    std::array<Treatment, 256> m_treatments;
};

} // namespace mapwright
