#include "core/formats/text_map.h"
#include "tests/plugins/reach.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

/// Draws a given map, which later steps may change.
class Drawn : public Generator {
public:
    explicit Drawn(Rows rows) : m_rows(std::move(rows)) {}

    GeneratorInfo info() const override { return {.id = "drawn"}; }
    void generate(Generation& generation) const override
    {
        const TextMap map = parseTextMap(generation.legend(), m_rows);
        generation.cells() = map.cells;
        for (const MapObject& entity : map.entities)
            generation.addObject(entity);
    }

    Trial followedBy(const QString& id) const
    {
        GeneratorRegistry registry = shippedGenerators();
        registry.add(*this);
        Trial trial("drawn", {int(m_rows[0].size()), int(m_rows.size())}, registry);
        appendStep(trial.level.recipe, registry.require(id).info);
        return trial;
    }

private:
    Rows m_rows;
};

Rows finishedRows(Trial& trial, quint64 seed = 1)
{
    const Level level = trial.levelWith(trial.run(seed));
    return QString::fromUtf8(writeTextLevel(trial.project.legend, level)).chopped(1).split(u'\n');
}

Rows connected(const Rows& rows, QVariantMap parameters = {})
{
    const Drawn drawn(rows);
    parameters.insert("pocket", parameters.value("pocket", 0));
    parameters.insert("wander", 0);
    return finishedRows(drawn.followedBy("connect").set(parameters));
}

} // namespace

class ConnectTest : public QObject {
    Q_OBJECT

private slots:
    void everythingEndsUpJoined()
    {
        for (const QString shaping : {"cave", "island"}) {
            for (int seed = 0; seed < 25; ++seed) {
                Trial trial(shaping, {50, 36});
                trial.set({{"fill", 50}, {"erosion_passes", 4}});
                appendStep(trial.level.recipe, trial.generators.require("connect").info);
                trial.set({{"width", 1 + seed % 3}, {"loops", seed % 2 * 50}});
                const Rows rows = finishedRows(trial, seed);
                QVERIFY2(isInOnePiece(rows), qPrintable(rows.join(u'\n')));
                if (shaping == "cave")
                    QCOMPARE(rows.first() + rows.last(), QString(100, u'#'));
            }
        }
    }

    void itTakesTheCheapestWay()
    {
        QCOMPARE(connected({"#########", "#..####.#", "#...##..#", "#..####.#", "#########"}),
                 (Rows{"#########", "#..####.#", "#.......#", "#..####.#", "#########"}));
        QCOMPARE(connected({"~~~~~~~~~", "~,~~~,^,~", "~~~~~~~~~"}),
                 (Rows{"~~~~~~~~~", "~,===,,,~", "~~~~~~~~~"}));
        QCOMPARE(connected({"###  ###", "#.#  #.#", "###  ###"}),
                 (Rows{"########", "#......#", "########"}));
    }

    void widthAndLoops()
    {
        QCOMPARE(connected({"#######", "#######", "#.###.#", "#######", "#######"}, {{"width", 3}}),
                 (Rows{"#######", "#.....#", "#.....#", "#.....#", "#######"}));
        const Rows four{"#####", "#.#.#", "#####", "#.#.#", "#####"};
        QCOMPARE(cellsWith(connected(four), ".").size(), 4 + 3);
        QCOMPARE(cellsWith(connected(four, {{"loops", 100}}), ".").size(), 4 + 4);
    }

    void pocketsAreFilledUnlessSomethingIsInThem()
    {
        QCOMPARE(connected({"##########", "#.#....#$#", "##########"}, {{"pocket", 3}}),
                 (Rows{"##########", "###.....$#", "##########"}));
    }

    void floorThatEndsAtNothingIsWalledIn()
    {
        QCOMPARE(connected({"###  ", "#..  ", "###  "}), (Rows{"#### ", "#..# ", "#### "}));
    }

    void teleportersNeedNoTunnel()
    {
        const Rows rows{"########", "#.1##1.#", "########"};
        QCOMPARE(connected(rows), rows);
    }

    void itGoesAroundPaintAndSaysWhenItCannot()
    {
        const Drawn drawn({"#######", "#..#..#", "#######", "#######"});
        Trial trial = drawn.followedBy("connect").set({{"pocket", 0}});
        trial.level.baseTerrain().paint.set({3, 1}, trial.cell("wall"));
        QCOMPARE(finishedRows(trial), (Rows{"#######", "#..#..#", "##...##", "#######"}));
        QVERIFY(trial.run(1).notices.isEmpty());

        trial.lock({3, 0}, {"#", "#", "#", "#"});
        const Base sealed = trial.run(1);
        QCOMPARE(sealed.notices.size(), 1);
        QCOMPARE(sealed.notices[0].cell, QPoint(4, 1));
    }

    void anAreaIsJoinedOnlyIfTheLevelNeedsIt()
    {
        const Rows ring{"#######", "#..#..#", "#.###.#", "#.....#", "#######"};
        const Drawn drawn(ring);
        Trial trial = drawn.followedBy("connect");
        trial.level.recipe.steps.last().area = QRegion(0, 0, 7, 2);
        QCOMPARE(finishedRows(trial), ring);
    }

    void anEntityPlacedByHandIsDugOut()
    {
        const Drawn drawn({"#######", "#..####", "#######"});
        Trial trial = drawn.followedBy("connect");
        trial.level.baseEntities().paint.append(MapObject::entity("treasure", {5, 1}));
        QCOMPARE(finishedRows(trial)[1], "#....$#");
    }

    void endpointsGoToTheEndsOfTheLongestWalk()
    {
        const Drawn drawn({"#########", "#...#...#", "###.#.###", "#.#.@.###", "#########"});
        for (int seed = 0; seed < 10; ++seed) {
            Trial trial = drawn.followedBy("endpoints").set({{"distance", 100}});
            QCOMPARE(cellsWith(finishedRows(trial, seed), "@>"), (QList<QPoint>{{1, 1}, {7, 1}}));
            QCOMPARE(cellsWith(finishedRows(trial.set({{"keep_start", true}}), seed), "@"),
                     {QPoint(4, 3)});
        }
    }

    void endpointsKeepThosePlacedByHand()
    {
        const Drawn drawn({"........"});
        for (const auto& [type, expected] :
             {std::pair("start", ">.....@."), {"exit", "@.....>."}}) {
            Trial trial = drawn.followedBy("endpoints").set({{"distance", 100}});
            trial.level.baseEntities().paint.emplace_back(MapObject::entity(type, {6, 0})).id = 1;
            QCOMPARE(finishedRows(trial), Rows{expected});
        }
    }

    void theStartIsNeverBehindALockedDoor()
    {
        const Drawn drawn({"..R.r...."});
        for (int seed = 0; seed < 10; ++seed) {
            Trial trial = drawn.followedBy("endpoints");
            QVERIFY(finishedRows(trial, seed)[0].indexOf(u'@') > 2);
        }
    }

    void endpointsSayWhenThereIsNoRoom()
    {
        const Drawn drawn({"#.#"});
        const Base base = drawn.followedBy("endpoints").run(1);
        QCOMPARE(base.objects.size(), 1);
        QVERIFY(base.notices.value(0).message.contains("Exit"));
    }
};

MAPWRIGHT_SUITE(ConnectTest)

} // namespace mapwright::test

#include "connect_test.moc"
