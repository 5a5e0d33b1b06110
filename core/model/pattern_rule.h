#pragma once

#include "core/model/symmetry.h"
#include "core/model/tile_ref.h"

#include <QSize>
#include <QStringList>

#include <optional>

namespace mapwright {

/// Smooth noise that selects patches of cells.
struct RuleNoise {
    static constexpr int maxOctaves = 16;

    int seed = 0;
    /// Waves per cell. A smaller value gives larger patches.
    double scale = 0.2;
    int octaves = 2;
    /// A cell is in a patch if its noise, roughly from -1 to 1, is at least this.
    double threshold = 0;

    bool operator==(const RuleNoise&) const = default;
};

/// Several terrains that a rule can treat as one. Cheap to copy.
struct TerrainGroup {
    /// A rule refers to a group by this character and its name.
    static constexpr QChar prefix = u'@';

    QString name;
    /// Terrain keys, and Legend::emptyKey.
    QStringList terrains;
    /// If set, only the cells in the noise's patches belong to the group. Rules can then draw the
    /// edges of those patches.
    std::optional<RuleNoise> noise;

    QString key() const { return prefix + name; }
    bool operator==(const TerrainGroup&) const = default;
};

/// A test of one cell of a rule's pattern.
struct RuleCondition {
    /// The cell, relative to the one that the rule is tried on.
    QPoint at;
    /// A terrain's key, Legend::emptyKey or a TerrainGroup::key(). A terrain matches as a ground
    /// and as a feature.
    QString terrain;
    bool isNegated = false;

    bool operator==(const RuleCondition&) const = default;
};

/// The tiles that a rule places together.
struct RuleStamp {
    struct Tile {
        TileRef tile;
        /// In pixels from the rule's cell. As on a tile layer, a large tile extends up and to the
        /// right.
        QPoint offset;

        bool operator==(const Tile&) const = default;
    };

    /// Bottom first.
    QList<Tile> tiles;
    /// If true, later rules skip the cell, unless the rule shifts the stamp or makes it
    /// translucent. LDtk treats opaque tiles in this way.
    bool hidesCell = false;

    bool operator==(const RuleStamp&) const = default;
};

/// Places tiles on each cell whose surroundings match a pattern.
struct PatternRule {
    /// The maximum distance of a condition from the pattern's centre.
    static constexpr int maxRadius = 4;
    static constexpr int maxOffset = 8192;
    static constexpr int maxSpacing = 8192;

    /// Which rows or columns are shifted by one cell against the others.
    enum class Checker { None, Rows, Columns };

    /// Unique among the theme's rules and groups. The rule's random choices depend on it.
    int id = 0;
    QString name;
    bool isEnabled = true;
    QList<RuleCondition> conditions;
    /// The key of the terrain that cells outside the level count as. If empty, every condition on
    /// such a cell fails.
    QString outside;
    Symmetry symmetry;
    /// Each match gets one of these, at random.
    QList<RuleStamp> stamps;
    /// From 0 to 1, in effect rounded up to whole percent.
    double chance = 1;
    /// The rule is tried only on every so many columns and rows, starting at `phase`.
    QSize spacing{1, 1};
    QPoint phase;
    Checker checker = Checker::None;
    std::optional<RuleNoise> noise;
    /// Pixels that shift each stamp, and the range of a further random shift.
    QPoint offset;
    QPoint minJitter;
    QPoint maxJitter;
    double opacity = 1;
    /// If true, a cell that matches is skipped by the rule's other orientations and by the layer's
    /// later rules.
    bool stopsOnMatch = true;

    bool operator==(const PatternRule&) const = default;
};

/// Rules that are switched on and off together.
struct RuleGroup {
    int id = 0;
    QString name;
    bool isEnabled = true;
    /// If true, the group applies only to the levels that list it in Level::optionalRules.
    bool isOptional = false;
    /// If there are any, the level's RuleLayer::biomeField decides instead: it must have one of
    /// them, or all with `needsAllBiomes`.
    QStringList biomes;
    bool needsAllBiomes = false;
    QList<PatternRule> rules;

    bool operator==(const RuleGroup&) const = default;
};

/// The rules of one of a theme's layers. They are tried in order, and the tiles of the first rule
/// are on top.
struct RuleLayer {
    /// One of Theme::layers. The rules' tiles are above the tiles of that layer's looks.
    QString layer;
    /// The size of a cell in the pixels of all offsets.
    QSize cellSize{16, 16};
    QPoint offset;
    double opacity = 1;
    /// The name of a level's property, or empty.
    QString biomeField;
    QList<RuleGroup> groups;

    bool operator==(const RuleLayer&) const = default;
};

/// Calls `visit(layer, group, rule)` for each rule of a list of RuleLayer.
template <typename Layers, typename Visit>
void forEachRule(Layers& layers, const Visit& visit)
{
    for (auto& layer : layers) {
        for (auto& group : layer.groups) {
            for (auto& rule : group.rules)
                visit(layer, group, rule);
        }
    }
}

} // namespace mapwright
