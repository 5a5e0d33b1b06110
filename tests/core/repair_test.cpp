#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/repair/repair.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class RepairTest : public QObject {
    Q_OBJECT

    const Legend m_legend = Legend::standard();

    /// Whether, with some set of keys, the player can now reach a cell that needed more keys
    /// before.
    static bool skipsADoor(const QByteArray& before, const QByteArray& after, const Movement& rules)
    {
        constexpr int redAndGreen = 3;
        const PlainSearch unlocked(before, rules, redAndGreen);
        for (int keys = 0; keys < redAndGreen; ++keys) {
            const PlainSearch was(before, rules, keys);
            const PlainSearch now(after, rules, keys);
            for (const QPoint cell : unlocked.cellsWith(u".>")) {
                if (unlocked.stepsTo(cell) >= 0 && was.stepsTo(cell) < 0 && now.stepsTo(cell) >= 0)
                    return true;
            }
        }
        return false;
    }

private slots:
    void theSmallestChange_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, const char* after) {
            QTest::newRow(name) << QByteArray(before) << QByteArray(after);
        };
        row("nothing wrong", "@.>", "@.>");
        row("the thinnest wall", "@##>/..#./.##.", "@##>/..../.##.");
        row("a bridge", "@~~>", "@==>");
        row("mountains", "@,^,>", "@,,,>");
        row("a pocket behind thick walls", "@>###.", "@>####");
        row("treasure is not buried", "@>###$", "@>...$");
        row("through another region", "@#..#>", "@....>");
        row("no start and no exit", "...#..", "@....>");
        row("no start", ">R.r.", ">R.r@");
        row("no exit", ".@rR..", ".@rR.>");
        row("a key behind its door", "@.Rr>", "@rR.>");
        row("a missing key", "@.R>", "@rR>");
        row("a soft lock", ">@→..", ">@...");
        row("the void", "@.>/#  ", "@.>/###");
        row("a tunnel through the void", "## ##/#@ >#/## ##", "#####/#@.>#/#####");
        row("a door that faces a wall", "#######/#######/@r.R#.>", "#######/#######/@r.R..>");
        row("a door behind a wall", "#######/#######/@r.#R.>", "#######/#######/@r..R.>");
        row("a double door that faces a wall", "@.R#>/r.R##", "@.R.>/r.R##");
        row("a cut-off door is entered by its front", "@r#>/#.#R/#.#./####", "@r#>/#.#R/#.../####");
    }

    void theSmallestChange()
    {
        QFETCH(QByteArray, before);
        const Repair repair = repairLevel(m_legend, levelOf(before));
        QVERIFY(repair.leftovers.isEmpty());
        QVERIFY(!repair.touchesEdits);
        QTEST(rowsOf(repair.level), "after");
    }

    void randomLevelsPassAfterwardsOrAreToldWhyNot()
    {
        const QList<QStringView> alphabets{u"....###~$", u"..........#######rgRG",
                                           u"..................##########rgRG↑→↓←11"};
        Random random(1);
        int failures = 0;
        constexpr int rounds = 360;
        for (int round = 0; round < rounds; ++round) {
            const QByteArray rows = randomPuzzle(random, 8, alphabets[round % 3]);
            Level level = levelOf(rows);
            const int variant = round / 3 % 6;
            level.rules.movement = {variant == 1 || variant == 2, variant == 2,
                                    variant == 3 ? 2 : 1};
            const Repair repair = repairLevel(m_legend, level);
            const QByteArray after = rowsOf(repair.level);
            const QByteArray story = QByteArray::number(variant) + ' ' + rows + " -> " + after;
            QVERIFY2(checkLevel(m_legend, repair.level).errorCount() == repair.leftovers.size(),
                     story);
            QVERIFY2(!skipsADoor(rows, after, level.rules.movement), story);
            QVERIFY2(round % 3 != 0 || repair.leftovers.isEmpty(), story);
            if (!repair.leftovers.isEmpty()) {
                ++failures;
            } else if (level.rules.movement.width == 1) {
                const PlainSearch plain(after, level.rules.movement);
                QVERIFY2(plain.touchesAllFloor() && !plain.hasSoftLock(), story);
            }
        }
        QVERIFY2(failures < rounds / 8, QByteArray::number(failures));
    }

    void paintAndLocksStayUnlessAllowed()
    {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            Level level = levelOf(randomPuzzle(random, 9, u"....####$"));
            const QRect locked = rectWithin(random, level.bounds());
            lockCells(m_legend, level, locked);
            paintTerrain(m_legend, level.baseTerrain(), rectWithin(random, level.bounds()),
                         terrainId(round % 2 == 0 ? u"wall" : u"floor"));
            Repair careful = repairLevel(m_legend, level);
            QVERIFY(!careful.touchesEdits);
            QCOMPARE(careful.level.baseTerrain().paint, level.baseTerrain().paint);
            QCOMPARE(careful.level.terrain(locked), level.terrain(locked));
            for (const Repair::UnfixedProblem& leftover : std::as_const(careful.leftovers))
                VERIFY_CONTAINS(leftover.reason, "paint");

            const Repair bold = repairLevel(m_legend, level, {.mayTouchEdits = true});
            QVERIFY(checkLevel(m_legend, bold.level).isOk());
            QCOMPARE(bold.touchesEdits, careful.isBlockedByEdits);
        }
    }

    void oneProblemGetsOneFix()
    {
        const Level level = levelOf("$#@#>");
        const Repair repair =
            repairLevel(m_legend, level, {.only = checkLevel(m_legend, level).problems.last()});
        QCOMPARE(rowsOf(repair.level), "$.@#>");

        const Level locked = levelOf("@.Rr>");
        const Problem exit = checkLevel(m_legend, locked).problems.at(1);
        QCOMPARE(exit.kind, ProblemKind::UnreachableExit);
        QCOMPARE(rowsOf(repairLevel(m_legend, locked, {.only = exit}).level), "@rR.>");
    }

    void anEntityLeavesTheWallOrTheWallLeavesIt()
    {
        Level generated = levelOf("@>.#");
        generated.baseEntities().base.edit().append(MapObject::entity("monster", {3, 0}));
        assignOrigins(generated.baseEntities().base.edit());
        QCOMPARE(rowsOf(repairLevel(m_legend, generated).level), "@>M#");

        Level placed = levelOf("@>.#");
        addObject(m_legend, placed, placed.baseLayers.entities,
                  MapObject::entity("monster", {3, 0}));
        const Repair repair = repairLevel(m_legend, placed);
        QCOMPARE(rowsOf(repair.level), "@>.M");
        QCOMPARE(repair.opened, (QList{QPoint(3, 0)}));
    }

    void anIntendedRegionStaysSecret()
    {
        Level level = levelOf("@#.#>/#####/#####");
        setIntended(level, {.kind = ProblemKind::CutOffRegion, .cell = QPoint(2, 0)}, true);
        const Report report = checkLevel(m_legend, repairLevel(m_legend, level).level);
        QVERIFY(report.isOk());
        QCOMPARE(report.intended.size(), 1);
    }

    void tilesAreOpenedWithTheGroundBesideThem()
    {
        Level level{.size = {5, 1}, .locks = Grid<quint8>({5, 1})};
        const TileRef ground(1, 0);
        const TileRef wall(1, 1);
        Layer layer = level.makeLayer(Layer::Kind::Tile, "tiles");
        layer.as<TileLayer>()->tiles.write(Raster<TileRef>(level.size, ground));
        layer.as<TileLayer>()->tiles.set({2, 0}, wall);
        level.layers.push_back(layer);
        level.rules.blocking.tiles = {wall};
        const Repair repair = repairLevel(m_legend, level);
        QVERIFY(!repair.touchesEdits);
        QCOMPARE(repair.level.content<TileLayer>(layer.id)->tiles.at({2, 0}), ground);
    }
};

MAPWRIGHT_SUITE(RepairTest)

} // namespace mapwright::test

#include "repair_test.moc"
