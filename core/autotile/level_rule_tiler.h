#pragma once

#include "core/autotile/autotiler.h"
#include "core/autotile/rule_tiler.h"

#include <map>

namespace mapwright {

/// A rule's tile as a level shows it.
struct ShownRuleTile {
    /// The cell that matched.
    QPoint cell;
    /// The position of the tile's own cell, which may be between cells.
    QPointF position;
    TileRef tile;
    double opacity = 1;
    const PatternRule* rule = nullptr;

    QPoint nearestCell() const { return {qFloor(position.x() + 0.5), qFloor(position.y() + 0.5)}; }
};

/// Runs the theme's rules for the layers of one level. Use an instance from one thread only. The
/// project, the level and the autotiler must outlive it.
class MAPWRIGHT_EXPORT LevelRuleTiler {
public:
    using Visitor = std::function<void(const ShownRuleTile&)>;

    /// The theme's layer whose rules fill empty cells only on a level's lowest terrain layer.
    static constexpr QStringView backgroundLayer = u"background";

    LevelRuleTiler(const Project& project, const Level& level, const Autotiler& autotiler);

    /// Returns the rules that a terrain layer or an auto layer draws, bottom first.
    QList<const RuleLayer*> rulesDrawnBy(const Layer& layer) const;
    /// Returns the maximum distance, in cells, of any part of a tile from the cell that matched.
    int spill() const { return m_spill; }

    /// Visits the tiles that `rules` places on `layer` for the matches in `cells`, bottom first.
    /// Leaves out those that are outside the level, and those that would cover an override.
    void forEachTile(const Layer& layer, const RuleLayer& rules, const QRect& cells,
                     const Visitor& visit);
    /// Works like forEachTile(), but keeps the tiles outside the level and gives them in the rules'
    /// own pixels.
    void forEachRawTile(const Layer& layer, const RuleLayer& rules, const QRect& cells,
                        const RuleTiler::Visitor& visit);
    /// Returns the seed that `rules` has on that layer.
    int seedOf(const Layer& layer, const RuleLayer& rules) const;

private:
    /// Returns a test for whether the layer's tiles on a cell give way to an override. It is empty
    /// if they never do.
    std::function<bool(QPoint)> overrideTest(const Layer& layer, const RuleLayer& rules,
                                             const TerrainLayer& terrain) const;

    const Project& m_project;
    const Level& m_level;
    const Autotiler& m_autotiler;
    const Theme* m_theme;
    /// If true, auto layers draw the rules, and terrain layers draw none.
    bool m_hasAutoLayers = false;
    int m_spill = 0;
    std::map<std::pair<int, const RuleLayer*>, RuleTiler> m_tilers;
};

} // namespace mapwright
