#include "core/edit/layer_edits.h"
#include "core/edit/turn.h"
#include "core/formats/files.h"
#include "core/formats/text_map.h"
#include "core/generate/legend_changes.h"
#include "core/themes/level_art.h"
#include "core/themes/rule_edits.h"
#include "core/themes/rule_example.h"
#include "core/themes/rule_queries.h"
#include "core/themes/theme_edits.h"
#include "tests/core/rule_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Rules and props under edits that are about something else.
class RuleUpkeepTest : public QObject {
    Q_OBJECT

    static const QList<PatternRule>& rulesOf(const RuleProject& project)
    {
        return project.themes.last().ruleLayers[0].groups[0].rules;
    }

    static int addAutoLayer(Level& level, const QString& rules)
    {
        Layer layer = level.makeLayer(Layer::Kind::Auto, rules);
        layer.content = AutoLayer{level.baseLayers.terrain, rules};
        return level.layers.emplace_back(layer).id;
    }

private slots:
    void twoRulesWithOneIdFromAMergeAreBothKept()
    {
        RuleProject project(".");
        project.add({}, {1, 1});
        project.add({}, {2, 2});
        project.themes.last().ruleLayers[0].groups[0].rules[1].id = 2;
        const QString path = project.folder.filePath("merged.mapwright");
        saveProject(project, path);
        QStringList warnings;
        const Project opened = openProject(path, &warnings);
        VERIFY_CONTAINS(warnings.join(' '), "two rules have the id 2");
        QCOMPARE(ruleAt(opened.themes.last(), placeOfRule(opened.themes.last(), 3))->stamps,
                 rulesOf(project)[1].stamps);
    }

    void newArtRemovesBuiltInRulesButNotYourOwn()
    {
        RuleProject project("#/.");
        project.levels[0].theme = "cave";
        const QString id = ensureEditableTheme(project, 1);
        const TileRef builtInTile = project.theme(id)->collision;
        const int own =
            addRule(project, 1, {}, {.conditions = {{{}, "wall"}}, .stamps = {{{{builtInTile}}}}});
        assignArt(project, id, "wall", {project.sheet, {1, 1}, "single"});
        QList<int> left;
        forEachRule(project.theme(id)->ruleLayers,
                    [&](const RuleLayer&, const RuleGroup&, const PatternRule& rule) {
                        if (rule.conditions.contains(RuleCondition{{}, "wall"}))
                            left.append(rule.id);
                    });
        QCOMPARE(left, QList{own});
    }

    void anExampleOnBareGroundStaysOffFeatures()
    {
        RuleProject project("####/,,T:");
        project.levels[0].baseTerrain().overrides.set({0, 1}, project.tile({1, 1}));
        const int id = addRuleFromExample(project, 1, QRect(0, 1, 1, 1)).ruleId;
        QCOMPARE(ruleMatches(project.plain(), project.levels[0], id, {0, 0, 4, 2}),
                 QRegion(0, 1, 2, 1));
    }

    void anExampleThatBlocksStays()
    {
        RuleProject project("#/.");
        Level& level = project.levels[0];
        const int solid = addLayer(level, Layer::Kind::Tile);
        level.rules.blocking.layers = {solid};
        level.content<TileLayer>(solid)->tiles.set({0, 1}, project.tile({1, 1}));
        addRuleFromExample(project, 1, QRect(0, 1, 1, 1));
        QCOMPARE(project.levels[0].content<TileLayer>(solid)->tiles.at({0, 1}),
                 project.tile({1, 1}));
    }

    void aRemovedTerrainLeavesNoCondition()
    {
        RuleProject project(".");
        project.add({.conditions = {{{}, "hills"}}}, {1, 1});
        project.add({.conditions = {{{}, "floor"}, {{0, 1}, "hills", true}}}, {2, 2});
        QVERIFY(isTerrainUsed(project, {}, terrainId(u"hills")));
        removeTerrain(project, {}, terrainId(u"hills"), 0);
        QCOMPARE(rulesOf(project).size(), 1);
        QCOMPARE(rulesOf(project)[0].conditions, (QList<RuleCondition>{{{}, "floor"}}));
    }

    void aDeletedAutoLayerTakesItsTilesAlong()
    {
        RuleProject project(".");
        const int id = project.add({}, {1, 1});
        project.themes.last().layers.append("other");
        project.themes.last().ruleLayers.append({.layer = "other"});
        addAutoLayer(project.levels[0], "other");
        const int layer = addAutoLayer(project.levels[0], "rules");
        QCOMPARE(rulesAt(project, project.levels[0], {}), (QList{RuleHit{id, {}}}));
        removeLayer(project.levels[0], layer);
        QVERIFY(rulesAt(project, project.levels[0], {}).isEmpty());
    }

    void aCopiedGroupsAutoLayerReadsTheCopiedTerrain()
    {
        RuleProject project(".");
        Level& level = project.levels[0];
        const int automatic = addAutoLayer(level, "rules");
        const int group = addLayer(level, Layer::Kind::Group);
        moveLayer(level, level.baseLayers.terrain, {group, 0});
        moveLayer(level, automatic, {group, 1});
        const int copy = duplicateLayer(project.legend, level, group);
        const std::vector<Layer>& members = level.layer(copy)->children;
        QCOMPARE(members.at(1).as<AutoLayer>()->source, members.at(0).id);
    }

    void anotherThemesGroupIsNotSwitchedOnByItsId()
    {
        RuleProject project(".");
        project.themes.last().ruleLayers[0].groups[0].name = "Snow";
        project.levels[0].optionalRules = {1};
        useTheme(project, project.levels[0], addTheme(project, "Copy", "random"));
        QCOMPARE(project.levels[0].optionalRules, QList{1});
        useTheme(project, project.levels[0], "cave");
        QVERIFY(project.levels[0].optionalRules.isEmpty());
    }

    void aTextExportBlocksWherePropsDo()
    {
        const RuleProject project("#@.Θ.π..¡>#");
        const QString path = project.folder.filePath("level.txt");
        exportLevel(project, project.levels[0], {path});
        QCOMPARE(readFile(path), "#@.#.##..>#\n");
    }

    void aSketchClearsAGeneratedPropFromEitherOfItsCells()
    {
        for (const int x : {1, 2}) {
            RuleProject project(".π..");
            paintSketch(project.legend, project.levels[0], "$", {x, 0});
            QCOMPARE(rowsOf(project.levels[0]).count('#'), 0);
        }
    }

    void aTurnedPropStaysOnTheGrid()
    {
        MapObject table = Legend::standard().withTypeSize(MapObject::entity("table", {2, 2}));
        turnObject(table, Turn::Clockwise, turnInPlace(Turn::Clockwise, {0, 0, 6, 6}));
        QCOMPARE(table.cells().size(), QSize(2, 1));
    }

    void aReplacedPropTakesItsNewSize()
    {
        RuleProject project("Θ./..");
        removeEntityType(project, {}, "barrel", "house");
        QCOMPARE(project.levels[0].baseEntities().base.list().first().size, QSizeF(2, 2));
    }
};

MAPWRIGHT_SUITE(RuleUpkeepTest)

} // namespace mapwright::test

#include "rule_upkeep_test.moc"
