#include "core/themes/misleading_art.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class MisleadingArtTest : public QObject {
    Q_OBJECT

    /// Grass meets Dirt and Water, and Sand meets only Water.
    static void addShore(ArtTrial& trial)
    {
        trial.addWangSet(WangSet::Kind::Corner, {"Grass", "Dirt", "Sand", "Water"},
                         allWangIds(1, 1, 2) + allWangIds(1, 1, 4) + allWangIds(1, 3, 4));
    }

private slots:
    void guessedColoursMeet()
    {
        ArtTrial trial("#####/#...#/#####");
        addShore(trial);
        const ColourMapping guess =
            guessColours(trial.project.legend, trial.level(), trial.tileset());
        QCOMPARE(guess, (ColourMapping{{"floor", "Sand"}, {"wall", "Water"}}));
        trial.useColours(guess);
        QVERIFY(findMisleadingArt(trial.project, trial.level()).isEmpty());
    }

    void aCorridorDrawnAsWaterIsFound()
    {
        ArtTrial trial("#####/#...#/#####");
        addShore(trial);
        trial.useColours({{"floor", "Sand"}, {"wall", "Grass"}});
        const QList<MisleadingArt> found = findMisleadingArt(trial.project, trial.level());
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].colour, "Water");
        QCOMPARE(found[0].blocks, false);
        QCOMPARE(found[0].cells, (QList<QPoint>{{1, 1}, {2, 1}, {3, 1}}));
    }

    void aPondUnderGrassIsAvoidedOrElseFound()
    {
        ArtTrial trial(",,,/,~,/,,,");
        trial.addWangSet(WangSet::Kind::Corner, {"Sand", "Water"}, allWangIds(1, 1, 2));
        trial.addWangSet(WangSet::Kind::Corner, {"Grass", "Dirt"}, allWangIds(1, 1, 2));
        trial.useColours({{"grass", "Grass"}, {"water", "Water"}});
        const auto hidden = [&] {
            QList<QPoint> cells;
            for (const MisleadingArt& art : findMisleadingArt(trial.project, trial.level()))
                cells += art.blocks ? art.cells : QList<QPoint>();
            return cells;
        };
        QCOMPARE(hidden(), QList<QPoint>());
        std::ranges::reverse(trial.project.themes.last().layers);
        QCOMPARE(hidden(), QList{QPoint(1, 1)});
    }

    void aShoreInAnotherSetsFloorColourIsFloor()
    {
        ArtTrial trial("...../..~../.....");
        trial.addWangSet(WangSet::Kind::Corner, {"Grass", "Water"}, allWangIds(1, 1, 2));
        trial.addWangSet(WangSet::Kind::Corner, {"Grass", "Dirt"}, allWangIds(1, 1, 2));
        const int tileset = trial.tileset().id;
        const auto lookOf = [&](const QString& terrain, int set, int colour) {
            Look look;
            look.kind = Look::Kind::Wang;
            look.layer = terrain;
            look.on.keys = {terrain};
            look.wang.tileset = tileset;
            look.wang.set = set;
            look.wang.colours = {{terrain, colour}};
            return look;
        };
        trial.useColours({{"water", "Water"}});
        Theme& theme = trial.project.themes.last();
        theme.layers = {"floor", "water"};
        theme.looks = {lookOf("water", 0, 2), lookOf("floor", 1, 1)};
        QVERIFY(findMisleadingArt(trial.project, trial.level()).isEmpty());
    }

    void hiddenTerrainThatOverrulesWhatShowsIsFound()
    {
        Level level = levelOf("#..#");
        Layer& draft = level.layers.emplace_back(level.makeLayer(Layer::Kind::Terrain, "draft"));
        draft.content = levelOf(".#, ").baseTerrain();
        QVERIFY(findHiddenTerrain(Legend::standard(), level).isEmpty());
        draft.visible = false;
        QMap<bool, QList<QPoint>> cells;
        for (const MisleadingArt& art : findHiddenTerrain(Legend::standard(), level))
            cells[art.blocks] += art.cells;
        QCOMPARE(cells[false], QList{QPoint(0, 0)});
        QCOMPARE(cells[true], QList{QPoint(1, 0)});
    }

    void inSideViewWaterIsNoObstacle()
    {
        Level level = levelOf("..~#");
        level.rules.movement.view = View::Side;
        Layer& draft = level.layers.emplace_back(level.makeLayer(Layer::Kind::Terrain, "draft"));
        draft.content = levelOf("~x#~").baseTerrain();
        draft.visible = false;
        QMap<int, QString> messages;
        for (const MisleadingArt& art : findHiddenTerrain(Legend::standard(), level))
            messages[art.cells.first().x()] = art.message();
        QCOMPARE(messages.keys(), (QList{1, 2, 3}));
        QVERIFY(messages[1].contains("kills"));
        QVERIFY(messages[2].contains("blocks"));
        QVERIFY(messages[3].contains("pass through"));
    }

    void inSideViewAPondUnderGrassBlocksNothing()
    {
        ArtTrial trial(",,,/,~,/,,,");
        trial.addWangSet(WangSet::Kind::Corner, {"Sand", "Water"}, allWangIds(1, 1, 2));
        trial.addWangSet(WangSet::Kind::Corner, {"Grass", "Dirt"}, allWangIds(1, 1, 2));
        trial.useColours({{"grass", "Grass"}, {"water", "Water"}});
        std::ranges::reverse(trial.project.themes.last().layers);
        Level level = trial.level();
        level.rules.movement.view = View::Side;
        QVERIFY(
            std::ranges::none_of(findMisleadingArt(trial.project, level), &MisleadingArt::blocks));
    }
};

MAPWRIGHT_SUITE(MisleadingArtTest)

} // namespace mapwright::test

#include "misleading_art_test.moc"
