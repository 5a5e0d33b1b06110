#pragma once

#include "core/formats/export_ids.h"
#include "core/render/level_layout.h"

namespace mapwright {

/// Spreads the tiles that one rule layer places over ordinary layers that draw the same. Stacked
/// tiles get further tile layers, and tiles off the grid become tile objects.
class RuleBaker {
public:
    /// A layer's content with its opacity.
    struct Part {
        Layer::Content content;
        double opacity = 1;
    };

    RuleBaker(const Level& level, const LevelLayout& layout, const TileArt& art, ExportIds& ids);

    /// Adds a tile above the earlier ones.
    void add(const ShownRuleTile& shown);
    /// Returns the layers, bottom first.
    const std::vector<Part>& parts() const { return m_parts; }

private:
    MapObject objectFor(const ShownRuleTile& shown, const Tileset* tileset, QSize drawn) const;
    /// Returns the index of the lowest part from `lowest` on with that kind and opacity, adding one
    /// if needed.
    int partFor(Layer::Kind kind, double opacity, int lowest);

    const Level& m_level;
    const LevelLayout& m_layout;
    const TileArt& m_art;
    ExportIds& m_ids;
    std::vector<Part> m_parts;
    /// For each cell, the number of parts up to the highest one that draws on it.
    Raster<quint16> m_heights;
};

} // namespace mapwright
