#pragma once

#include "core/model/theme.h"

namespace mapwright::test {

/// Makes 60 rules for a cave, in the manner of LDtk's samples: decoration first, then corners and
/// edges, and at last the fills, so that every cell gets a tile.
class SampleRules {
public:
    /// The tiles are the first 60 of that tileset.
    explicit SampleRules(int tileset) : m_tileset(tileset)
    {
        addDecoration();
        addWalls();
        addWater();
        addFloor();
    }

    Theme theme() const
    {
        return {.id = "sample",
                .name = "Sample",
                .layers = {"rules"},
                .ruleLayers = {{.layer = "rules", .groups = {{.id = 1000, .rules = m_rules}}}},
                .terrainGroups = {{"open", {"floor", "water"}}}};
    }

private:
    /// `rows` is a square pattern with `/` between its rows. W, F, A and O are wall, floor, water
    /// and anything open; a small letter is the negation.
    PatternRule& add(const QString& rows, Symmetry symmetry = {}, int variants = 1)
    {
        const QMap<QChar, QString> keys{
            {u'W', "wall"}, {u'F', "floor"}, {u'A', "water"}, {u'O', "@open"}};
        PatternRule rule{.id = int(m_rules.size()) + 1, .outside = "wall", .symmetry = symmetry};
        const QStringList lines = rows.split(u'/');
        const int side = int(lines.size());
        for (int index = 0; const QChar letter : lines.join(QString())) {
            if (letter != u'.')
                rule.conditions.append({{index % side - side / 2, index / side - side / 2},
                                        keys[letter.toUpper()],
                                        letter.isLower()});
            ++index;
        }
        for (int variant = 0; variant < variants; ++variant)
            rule.stamps.append({{{TileRef(m_tileset, (rule.id + variant) % 60)}}});
        return m_rules.emplace_back(rule);
    }

    PatternRule& decorate(const QString& rows, double chance, Symmetry symmetry = {},
                          QSize tiles = {1, 1})
    {
        PatternRule& rule = add(rows, symmetry, 2);
        rule.chance = chance;
        rule.stopsOnMatch = false;
        for (RuleStamp& stamp : rule.stamps) {
            for (int index = 1; index < tiles.width() * tiles.height(); ++index)
                stamp.tiles.append({TileRef(m_tileset, index),
                                    16 * QPoint(index % tiles.width(), index / tiles.width())});
        }
        return rule;
    }

    void addDecoration()
    {
        decorate(".W./.F./.F.", 0.2, {}, {1, 2});
        decorate(".W./.O./...", 0.4).noise = RuleNoise{1, 0.2};
        decorate(".W./WF./...", 0.3, m_mirrored);
        decorate(".../WF./.W.", 0.3, m_mirrored);
        decorate(".../.F./WWW", 0.15).maxJitter = {4, 0};
        decorate(".../.F./.W.", 0.6).noise = RuleNoise{2, 0.1};
        decorate("WWW/WWW/FFF", 1).spacing = {5, 1};
        decorate("...../.WWW./.WWW./.FFF./.FFF.", 0.1, {}, {2, 1});
        decorate("...../.FFFF/.FFFF/.FFFF/.FFFF", 0.02, {}, {2, 2});
        decorate("FFFFF/FFFFF/FFFFF/FFFFF/FFFFF", 0.01, {}, {3, 3}).spacing = {3, 3};
        decorate("F", 0.03).maxJitter = {6, 6};
        decorate("F", 0.15).noise = RuleNoise{3, 0.08};
        decorate(".../AF./...", 0.25, m_turned);
        decorate("AAA/AAA/AAA", 0.05);
        decorate(".W./.O./...", 1).opacity = 0.4;
        decorate(".../WO./...", 1).opacity = 0.4;
        decorate("WO./OO./...", 1).opacity = 0.4;
        decorate(".../.W./.O.", 0.1, {}, {1, 2});
    }

    void addWalls()
    {
        add(".w./wWw/.w.");
        add(".w./wWw/...");
        add(".../wWw/.w.");
        add(".w./wW./.w.", m_mirrored);
        add(".w./.W./.w.", {}, 2);
        add(".../wWw/...", {}, 2);
        add(".w./wW./..w", m_mirrored);
        add(".w./wW./...", m_mirrored, 2);
        add("..w/wW./.w.", m_mirrored);
        add(".../wW./.w.", m_mirrored, 2);
        add(".../.W./.A.", {}, 2);
        add(".w./.W./...", {}, 3).noise = RuleNoise{4, 0.15};
        add(".w./.W./...", {}, 3);
        add(".../.W./.w.", {}, 3).chance = 0.2;
        add(".../.W./.w.", {}, 3);
        add(".../wW./...", m_mirrored, 3);
        add("w.w/.W./...", m_both);
        add("w../.W./..w", m_mirrored);
        add("w../.W./...", m_both);
        add("..w../..W../..W../...../.....", m_turned, 2);
        PatternRule& blocks = add("...../.WWWW/.WWWW/.WWWW/.WWWW", {}, 2);
        blocks.spacing = {2, 2};
        blocks.checker = PatternRule::Checker::Rows;
        blocks.chance = 0.3;
        add("W", {}, 4).chance = 0.1;
        add("W", {}, 2).noise = RuleNoise{5, 0.1};
        add("W");
    }

    void addWater()
    {
        add(".a./aAa/.a.");
        add(".a./aAa/...", m_turned);
        add(".a./aA./...", m_both);
        add(".W./.A./...");
        add(".a./.A./...", m_turned, 2);
        add("a../.A./...", m_both);
        add("A", {}, 3).chance = 0.2;
        add("A");
    }

    void addFloor()
    {
        add(".../WFW/...", m_turned);
        add(".A./AF./...", m_both);
        add(".A./.F./...", m_turned, 2);
        add("A../.F./...", m_both);
        add(".W./WF./...", m_both);
        add(".W./.F./...", {}, 2);
        add("FFF/FFF/FFF", {}, 2).spacing = {4, 4};
        add("F", {}, 4).chance = 0.08;
        add("F", {}, 3).noise = RuleNoise{6, 0.12};
        add("F", {}, 2);
    }

    const Symmetry m_mirrored{.mirrorsX = true};
    const Symmetry m_both{.mirrorsX = true, .mirrorsY = true};
    const Symmetry m_turned{.rotates = true};
    int m_tileset;
    QList<PatternRule> m_rules;
};

} // namespace mapwright::test
