#pragma once

#include "core/model/project.h"

#include <functional>
#include <vector>

namespace mapwright {

/// A tile that a rule has placed.
struct RuleTile {
    /// The cell that matched.
    QPoint cell;
    /// The tile's shift from that cell, in the pixels of RuleLayer::cellSize. It does not include
    /// the layer's offset.
    QPoint offset;
    TileRef tile;
    /// Valid as long as the RuleTiler is.
    const PatternRule* rule = nullptr;
};

/// Returns true if the group applies to the level.
MAPWRIGHT_EXPORT bool appliesTo(const RuleLayer& layer, const RuleGroup& group,
                                const Legend& legend, const Level& level);

/// Runs the rules of one layer. A cell's tiles depend only on the seed and on the cells within
/// PatternRule::maxRadius and their blocks, so any rectangle can be computed by itself.
class MAPWRIGHT_EXPORT RuleTiler {
public:
    using Visitor = std::function<void(const RuleTile&)>;

    static constexpr int blockSide = 10;

    /// The inputs besides the rules.
    struct Source {
        const TerrainLayer& terrain;
        /// The rules place nothing for a cell that has a tile here. May be null.
        const Grid<TileRef>* blocked = nullptr;
        /// If true, a rule that requires a terrain is tried only where that occurs in a block of
        /// `blockSide` cells under one of the pattern's corners, as in LDtk. This matters only
        /// where the outside counts as that terrain.
        bool skipsBlocks = false;
        /// The cells to try the rules on, if they are not those of the terrain.
        QSize size;
    };

    /// `seed` drives the rules' own random choices. The patches of terrain groups follow the
    /// level's seed, so they agree between layers.
    RuleTiler(const Legend& legend, const Theme& theme, const RuleLayer& layer, const Level& level,
              int seed);

    /// Visits the tiles that the rules place for `cells`, bottom first: the last rule first, and
    /// each rule's tiles in reading order.
    void forEachTile(const Source& source, const QRect& cells, const Visitor& visit) const;

private:
    class Matcher;

    /// The cells that a condition refers to.
    struct Subject {
        QString key;
        QList<TerrainId> terrains;
        std::optional<RuleNoise> noise;
        /// True for the group that stands for any value of an IntGrid.
        bool isAnyValue = false;
    };
    struct Test {
        QPoint at;
        int subject = 0;
        bool isNegated = false;
        bool passesOutside = false;
    };
    struct Variant {
        quint32 flips = 0;
        std::vector<Test> tests;
    };
    struct Rule {
        PatternRule settings;
        std::vector<Variant> variants;
        /// The subjects that it requires and that the outside can supply.
        QList<int> neededInBlocks;
        int radius = 0;
    };
    struct Match {
        quint16 x = 0;
        quint16 y = 0;
        quint16 variant = 0;
    };

    int subjectFor(const Legend& legend, const Theme& theme, const QString& key);
    void addRule(const Legend& legend, const Theme& theme, const PatternRule& settings);
    qint64 seedOf(const Rule& rule, quint32 flips = 0) const;
    const RuleStamp& stampAt(const Rule& rule, quint32 flips, QPoint cell) const;
    void visitTiles(const Rule& rule, const std::vector<Match>& matches,
                    const Visitor& visit) const;

    int m_seed;
    int m_patchSeed;
    std::vector<Subject> m_subjects;
    std::vector<Rule> m_rules;
};

/// Returns the seed that a level gives to the rules of a layer, or with an empty name to its
/// patches.
MAPWRIGHT_EXPORT int ruleSeedOf(const Level& level, const QString& layerName);

} // namespace mapwright
