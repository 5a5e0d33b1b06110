#include "core/autotile/masks.h"
#include "core/themes/transitions.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class WangTest : public QObject {
    Q_OBJECT

    using Fallback = MissingTransition::Fallback;

    static QByteArray noise(const QByteArray& alphabet, QSize size = {30, 70})
    {
        Random random(11);
        return randomRows(random, size, alphabet);
    }

    /// Brick and Moss each meet Sand but not each other, and never on a diagonal alone.
    static ArtTrial gappedTrial(const QByteArray& rows)
    {
        ArtTrial trial(rows);
        QList<WangId> ids = allWangIds(1, 2, 1) + allWangIds(1, 2, 3);
        ids.removeIf(
            [](const WangId& id) { return id[1] == id[5] && id[3] == id[7] && id[1] != id[3]; });
        trial.addWangSet(WangSet::Kind::Corner, {"Brick", "Sand", "Moss"}, ids);
        trial.useColours({{"wall", "Brick"}, {"floor", "sand"}, {"grass", "Moss"}});
        return trial;
    }

private slots:
    void cornersHaveTheColoursOfTheirCells()
    {
        // Six tiles give all sixteen when rotation is allowed.
        ArtTrial trial(noise("#."));
        const QList<WangId> all = allWangIds(1, 1, 2);
        trial.addWangSet(WangSet::Kind::Corner, {"Sand", "Brick"},
                         {all[0], all[1], all[3], all[5], all[7], all[15]});
        trial.useColours({{"wall", "Brick"}, {"floor", "Sand"}});
        QVERIFY(!missingTransitions(trial.project, trial.level()).isEmpty());
        trial.tileset().transformations = {.flipHorizontally = true, .flipVertically = true};
        QVERIFY(!missingTransitions(trial.project, trial.level()).isEmpty());

        for (const bool mayFlip : {false, true}) {
            trial.tileset().transformations = {mayFlip, false, true, mayFlip};
            QVERIFY(missingTransitions(trial.project, trial.level()).isEmpty());
            const Raster<TileRef> tiles = trial.tilesOn("ground");
            QCOMPARE(tiles.size(), QSize(31, 71));
            QCOMPARE(mismatchedSeams(trial.tileset(), tiles), 0);
            forEachCell(trial.level().bounds(), [&](QPoint at) {
                const TileRef tile = tiles[at];
                QCOMPARE(wangColourAt(trial.tileset(), tile, {2, 2}),
                         trial.level().terrainAt(at).ground == terrainId(u"wall") ? 2 : 1);
                // Rotation alone never mirrors, and a fill is never rotated if untransformed tiles
                // are preferred.
                QVERIFY(mayFlip ? tile.index() % 5 != 0 || tile.flips() == 0
                                : std::popcount(tile.flips()) % 2 == 0);
            });
        }
    }

    void edgesConnectTheirLike()
    {
        ArtTrial trial(noise(",,:~"));
        trial.addWangSet(WangSet::Kind::Edge, {"Road", "River", "Meadow"},
                         allWangIds(0, 3, 1) + allWangIds(0, 3, 2));
        trial.useColours(guessColours(trial.project.legend, trial.level(), trial.tileset()));
        const Raster<TileRef> tiles = trial.tilesOn("ground");
        QCOMPARE(mismatchedSeams(trial.tileset(), tiles), 0);
        forEachCell(trial.level().bounds().adjusted(0, 0, -1, 0), [&](QPoint at) {
            const auto bothAre = [&](QStringView key) {
                return trial.level().terrainAt(at).top() == terrainId(key) &&
                       trial.level().terrainAt(at + QPoint(1, 0)).top() == terrainId(key);
            };
            QCOMPARE(wangColourAt(trial.tileset(), tiles[at], {2, 1}),
                     bothAre(u"road") ? 1 : (bothAre(u"water") ? 2 : 3));
        });
        for (const MissingTransition& gap : missingTransitions(trial.project, trial.level()))
            QCOMPARE(gap.fallback, Fallback::NotShown);
    }

    void aSetOfOneColourLiesOnAnother()
    {
        ArtTrial trial("##../##~./....");
        trial.addWangSet(WangSet::Kind::Mixed, {"Hedge"}, allWangIds(1, 0, 1).mid(1));
        QCOMPARE(guessColours(trial.project.legend, levelOf("#."), trial.tileset()),
                 ColourMapping({{"wall", "Hedge"}}));
        trial.addWangSet(WangSet::Kind::Corner, {"Sand", "Sea"}, allWangIds(1, 1, 2));
        trial.useColours({{"wall", "Hedge"}, {"floor", "Sand"}, {"water", "Sand+Sea/Sea"}});
        QVERIFY(trial.theme().layers.indexOf("ground") < trial.theme().layers.indexOf("wall"));
        QVERIFY(missingTransitions(trial.project, trial.level()).isEmpty());
        const Raster<TileRef> hedge = trial.tilesOn("wall");
        QCOMPARE(mismatchedSeams(trial.tileset(), hedge), 0);
        forEachCell(hedge.bounds(),
                    [&](QPoint at) { QCOMPARE(hedge[at].isNull(), at.x() > 2 || at.y() > 2); });
        const Raster<TileRef> ground = trial.tilesOn("ground");
        // Nothing is drawn beneath the hedge only where all four corners are hedge.
        forEachCell(ground.bounds(),
                    [&](QPoint at) { QCOMPARE(ground[at].isNull(), at.x() < 2 && at.y() < 2); });
    }

    void blobsAreDrawnWhicheverSideIsBlank()
    {
        for (const auto& [inside, outside] : {std::pair(1, 0), {0, 1}, {1, 2}, {2, 1}}) {
            ArtTrial trial(noise("##."));
            QList<WangId> ids;
            for (const int mask : masksOf(Look::Kind::Blob)) {
                WangId& id = ids.emplace_back();
                for (int place = 0; place < 8; ++place)
                    id[place] = quint8((mask >> place & 1) != 0 ? inside : outside);
            }
            trial.addWangSet(WangSet::Kind::Mixed, {"1", "2"}, ids);
            ColourMapping mapping{{"wall", QString::number(inside)},
                                  {"floor", QString::number(outside)}};
            mapping.remove(mapping.key("0"));
            trial.useColours(mapping);
            const Raster<TileRef> tiles = trial.tilesOn(trial.theme().looks.first().layer);
            QCOMPARE(mismatchedSeams(trial.tileset(), tiles), 0);
            QSet<quint32> drawn;
            for (const TileRef tile : tiles.values())
                drawn.insert(tile.bits());
            QVERIFY(drawn.size() > 40);
        }
    }

    void probabilitiesWeighTheVariants()
    {
        ArtTrial trial(noise(".", {99, 99}));
        trial.addWangSet(WangSet::Kind::Corner, {"Sand"},
                         QList<WangId>(3, allWangIds(1, 1, 1).first()));
        trial.tileset().tiles[1].probability = 0.25;
        trial.tileset().tiles[2].probability = 0;
        trial.useColours({{"floor", "Sand"}});
        const Raster<TileRef> tiles = trial.tilesOn("ground");
        QVERIFY(std::abs(std::ranges::count(tiles.values(), 1, &TileRef::index) - 2000) < 150);
        QCOMPARE(std::ranges::count(tiles.values(), 2, &TileRef::index), 0);
    }

    void lackingTransitionsAreListedAndBridged()
    {
        ArtTrial diagonal = gappedTrial("..../.#../..#./....");
        const QList<MissingTransition> gaps =
            missingTransitions(diagonal.project, diagonal.level());
        QCOMPARE(gaps.size(), 1);
        QCOMPARE(gaps.first().places, QList({QPoint(2, 2)}));
        QCOMPARE(gaps.first().fallback, Fallback::Recoloured);
        VERIFY_CONTAINS(gaps.first().message(), "Sand at the top right, Brick at the bottom right");
        QCOMPARE(mismatchedSeams(diagonal.tileset(), diagonal.tilesOn("ground")), 0);

        ArtTrial strangers = gappedTrial(QByteArrayList(70, "##,,,").join('/'));
        QCOMPARE(missingTransitions(strangers.project, strangers.level()).value(0).count, 71);
        const Raster<TileRef> tiles = strangers.tilesOn("ground");
        QCOMPARE(mismatchedSeams(strangers.tileset(), tiles), 0);
        QCOMPARE(wangColourAt(strangers.tileset(), tiles[QPoint(2, 9)], {0, 0}), 1);
        QCOMPARE(wangColourAt(strangers.tileset(), tiles[QPoint(2, 9)], {2, 0}), 2);
    }

    void noSeamIsSilentlyWrong()
    {
        ArtTrial trial("###/#../###");
        QList<WangId> ids = allWangIds(0, 1, 2);
        ids.removeAll(WangId{2, 0, 1, 0, 2, 0, 2, 0});
        trial.addWangSet(WangSet::Kind::Edge, {"Sand", "Brick"}, ids);
        trial.useColours({{"wall", "Brick"}, {"floor", "Sand"}});
        const QList<MissingTransition> gaps = missingTransitions(trial.project, trial.level());
        QCOMPARE(gaps.size(), 1);
        QCOMPARE(gaps.first().fallback, Fallback::NearestTile);
        QCOMPARE(gaps.first().places, QList({QPoint(0, 1)}));
    }

    void anyRectangleCanBeWorkedOutAlone()
    {
        ArtTrial trial = gappedTrial(noise("##...,"));
        const Autotiler autotiler(trial.project, trial.level());
        TerrainLayer& terrain = trial.level().baseTerrain();
        const Raster<TileRef> whole = trial.tilesOn("ground");
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            const Raster<TileRef> part =
                autotiler.tiles(terrain, rectWithin(random, trial.level().bounds())).front();
            forEachCell(part.bounds(), [&](QPoint at) { QCOMPARE(part[at], whole[at]); });

            TerrainLayer edited = terrain;
            const QPoint cell = cellWithin(random, trial.level().bounds());
            edited.paint.set(cell, {terrainId(u"wall")});
            const Raster<TileRef> after = autotiler.tiles(edited, trial.level().bounds()).front();
            const QPoint reach(autotiler.reach(), autotiler.reach());
            const QRect near(cell - reach + QPoint(1, 1), cell + reach);
            forEachCell(after.bounds(),
                        [&](QPoint at) { QVERIFY(after[at] == whole[at] || near.contains(at)); });
        }
    }

    void wrongMappingsNameWhatThereIs()
    {
        ArtTrial trial;
        const auto errorWith = [&](const ColourMapping& mapping) {
            return errorOf([&] { trial.useColours(mapping); });
        };
        VERIFY_CONTAINS(errorWith({{"wall", "Brick"}}), "no Wang set");
        trial.addWangSet(WangSet::Kind::Corner, {"Sand", "Brick"}, {});
        VERIFY_CONTAINS(errorWith({{"wall", "Lava"}}), "Sand, Brick");
        VERIFY_CONTAINS(errorWith({{"lava", "Brick"}}), "wall, floor");
        VERIFY_CONTAINS(errorWith({{"wall", "Brick"}}), "has no tiles");
        QVERIFY(trial.project.themes == standardProject().themes);
    }
};

MAPWRIGHT_SUITE(WangTest)

} // namespace mapwright::test

#include "wang_test.moc"
