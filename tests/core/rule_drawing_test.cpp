#include "core/edit/layer_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/formats/files.h"
#include "core/render/redraw.h"
#include "tests/core/random_rules.h"
#include "tests/core/rule_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// Gives the project a random theme and a level. Odd rounds also get an auto layer, which a tile
/// layer blocks. Returns the id of that tile layer, or 0.
int drawAtRandom(RuleProject& project, Random& random, int round)
{
    const TileRef large(addImageTileset(project, project.sheetPath(), {32, 48}), 1);
    const TileRef builtIn = project.theme("overworld")->entities.value("oak");
    const QList<TileRef> tiles{project.tile({0, 0}), project.tile({2, 0}), project.tile({3, 0}),
                               round % 3 == 0 ? large : builtIn};
    project.themes.last() = randomRuleTheme(random, tiles.first(round % 4 < 2 ? 4 : 3), 2);
    if (round % 5 == 0)
        project.themes.last().ruleLayers.last().offset = {5, -19};
    Level& level = project.levels[0] = randomRuleLevel(random, {24, 18});
    if (round % 2 == 0)
        return 0;
    const int blocker = addLayer(level, Layer::Kind::Tile, level.baseLayers.terrain);
    const int id = addLayer(level, Layer::Kind::Auto, level.baseLayers.terrain);
    *level.content<AutoLayer>(id) = {level.baseLayers.terrain, "high", round, blocker,
                                     round % 8 == 3 ? large.tilesetId() : 0};
    return blocker;
}

void strokeAtRandom(const RuleProject& project, Level& level, int blocker, Random& random)
{
    const QPoint cell = cellWithin(random, level.bounds());
    const qint64 kind = random.below(4);
    if (kind == 0)
        level.baseTerrain().overrides.set(cell, project.tile({2, 2}));
    else if (kind == 1 && blocker != 0)
        level.content<TileLayer>(blocker)->tiles.set(cell, project.tile({2, 3}));
    else
        paintTerrain(project.legend, level.baseTerrain(), QRect(cell, sizeUpTo(random, 2)),
                     terrainId(random.below(2) == 0 ? u"wall" : u"floor"));
}

} // namespace

class RuleDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void redrawingWhatAStrokeChangedEqualsAFullRedraw()
    {
        Random random(3);
        for (int round = 0; round < 24; ++round) {
            RuleProject project(".");
            const int blocker = drawAtRandom(project, random, round);
            Level level = project.levels[0];
            TileArt art(project, level);
            const QRect all({}, level.size * 16);
            const auto render = [&](const QRect& pixels) {
                return LevelPainter(project, level, art)
                    .renderPixels(level.placedLayers(), pixels, {level.tileSize})
                    .image;
            };
            QImage picture = render(all);
            for (int step = 0; step < 4; ++step) {
                const Level before = level;
                strokeAtRandom(project, level, blocker, random);
                QPainter painter(&picture);
                painter.setCompositionMode(QPainter::CompositionMode_Source);
                for (const QList<QRect>& rects : pixelsToRedraw(project, art, before, level)) {
                    for (const QRect& rect : rects)
                        painter.drawImage(rect.topLeft(), render(rect));
                }
            }
            QVERIFY2(picture == render(all), QByteArray::number(round));
        }
    }

    void picturesOfPartsJoinWithoutSeams()
    {
        Random random(4);
        for (int round = 0; round < 12; ++round) {
            RuleProject project(".");
            drawAtRandom(project, random, round);
            const Level& level = project.levels[0];
            TileArt art(project, level);
            LevelPainter painter(project, level, art);
            const QImage all = painter.render(level.placedLayers(), level.bounds(), {{16, 16}});
            for (int count = 0; count < 6; ++count) {
                const QRect part = rectWithin(random, all.rect());
                QVERIFY2(painter.renderPixels(level.placedLayers(), part, {{16, 16}}).image ==
                             all.copy(part),
                         QByteArray::number(round));
            }
        }
    }

    void aStrokeIsRedrawnOnlyWithinTheReachOfTheRules()
    {
        RuleProject project(".");
        project.add({.conditions = {{{0, -2}, "wall"}}}, {1, 1});
        // The sprites of large props widen every redraw.
        project.tilesets.removeIf(
            [](const Tileset& each) { return each.tileSize != QSize(16, 16); });
        const Level before = Level::blank("test", {500, 500}, "random");
        Level after = before;
        paintTerrain(project.legend, after.baseTerrain(), QRect(100, 100, 1, 1),
                     terrainId(u"wall"));
        TileArt art(project, before);
        QCOMPARE(pixelsToRedraw(project, art, before, after).value(after.baseLayers.terrain),
                 QList{QRect(98 * 16, 98 * 16, 5 * 16, 5 * 16)});
    }

    void anOverrideBeatsTheRulesWhateverTheSeed_data()
    {
        QTest::addColumn<bool>("hasAutoLayer");
        QTest::newRow("terrain layer") << false;
        QTest::newRow("auto layer") << true;
    }

    void anOverrideBeatsTheRulesWhateverTheSeed()
    {
        QFETCH(bool, hasAutoLayer);
        RuleProject project("#../...");
        project.add({.conditions = {{{}, "wall"}}, .offset = {16, 0}, .stopsOnMatch = false},
                    {1, 1});
        project.add({}, {2, 2});
        Level& level = project.levels[0];
        if (hasAutoLayer)
            *level.content<AutoLayer>(
                addLayer(level, Layer::Kind::Auto, level.baseLayers.terrain)) = {
                level.baseLayers.terrain, "rules"};
        QCOMPARE(placeShownAt(project, {1, 0}), QPoint(1, 1));

        level.baseTerrain().overrides.set({1, 0}, project.tile({3, 3}));
        for (const quint64 seed : {1, 2}) {
            level.recipe.seed = seed;
            QCOMPARE(placeShownAt(project, {1, 0}), QPoint(3, 3));
            QCOMPARE(placeShownAt(project, {2, 0}), QPoint(2, 2));
        }
    }

    void rulesAndAutoLayersAreSavedAndOpened()
    {
        Random random(5);
        for (int round = 0; round < 10; ++round) {
            RuleProject project(".");
            drawAtRandom(project, random, round);
            project.levels[0].optionalRules = {1};
            saveProject(project, project.folder.filePath("rules.mapwright"));
            QStringList warnings;
            const Project opened =
                openProject(project.folder.filePath("rules.mapwright"), &warnings);
            QCOMPARE(warnings, QStringList());
            QCOMPARE(opened.themes, project.themes);
            QCOMPARE(opened.levels, project.levels);
        }
    }

    void anExportShowsWhatTheEditorShowed()
    {
        Random random(6);
        for (int round = 0; round < 8; ++round) {
            RuleProject project(".");
            const int blocker = drawAtRandom(project, random, round);
            Level& level = project.levels[0];
            // An export may regroup translucent tiles, which rounds their colours differently.
            forEachRule(project.themes.last().ruleLayers,
                        [](RuleLayer&, RuleGroup&, PatternRule& rule) { rule.opacity = 1; });
            for (int step = 0; step < 6; ++step)
                strokeAtRandom(project, level, blocker, random);
            const QString path = project.folder.filePath("rules.tmx");
            exportLevel(project, level, {.path = path});
            QVERIFY2(pictureOf(openProject(path)) == pictureOf(project), QByteArray::number(round));
        }
    }

    void damagedRulesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("place");
        const auto rule = [](const char* name, const QByteArray& members, const char* place) {
            QTest::newRow(name) << QByteArray("{'layer':'rules','groups':[{'id':1,'rules':[{" +
                                              members + "}]}]}")
                                << QString("rules[0].") + place;
        };
        rule("no id", "", "id");
        rule("too far", "'id':2,'pattern':[[5,0,'is','wall']]", "pattern[0][0]");
        rule("short condition", "'id':2,'pattern':[[0,0,'is']]", "pattern[0]");
        rule("unknown test", "'id':2,'pattern':[[0,0,'may','wall']]", "pattern[0][2]");
        rule("no spacing", "'id':2,'spacing':[0,1]", "spacing");
        rule("chance", "'id':2,'chance':1.5", "chance");
        rule("checker", "'id':2,'checker':'both'", "checker");
        rule("octaves", "'id':2,'noise':{'octaves':40}", "noise.octaves");
        rule("scale", "'id':2,'noise':{'scale':-1}", "noise.scale");
        rule("jitter", "'id':2,'maxJitter':[2147483647,0]", "maxJitter");
        rule("no tile", "'id':2,'stamps':[{'tiles':[[]]}]", "stamps[0].tiles[0]");
        rule("half an offset", "'id':2,'stamps':[{'tiles':[['1:0',3]]}]", "stamps[0].tiles[0]");
        QTest::newRow("unknown layer") << QByteArray("{'layer':'sky'}") << "ruleLayers[0].layer";
        QTest::newRow("layer twice")
            << QByteArray("{'layer':'rules'},{'layer':'rules'}") << "ruleLayers[1].layer";
        QTest::newRow("no cell size")
            << QByteArray("{'layer':'rules','cellSize':[0,0]}") << "ruleLayers[0].cellSize";
    }

    void damagedRulesAreRefused()
    {
        QFETCH(QByteArray, layers);
        QFETCH(QString, place);
        RuleProject project(".");
        project.themes.last().ruleLayers.clear();
        const QString path = project.folder.filePath("rules.mapwright");
        saveProject(project, path);
        writeFile(path, readFile(path).replace(R"("name": "Random")",
                                               R"("name": "Random", "ruleLayers": [)" +
                                                   layers.replace('\'', '"') + "]"));
        VERIFY_CONTAINS(errorOf([&] { openProject(path); }), place);
    }
};

MAPWRIGHT_SUITE(RuleDrawingTest)

} // namespace mapwright::test

#include "rule_drawing_test.moc"
