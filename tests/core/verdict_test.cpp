#include "core/analysis/check.h"
#include "core/edit/object_edits.h"
#include "core/movement/nav_grid.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class VerdictTest : public QObject {
    Q_OBJECT

    const Legend m_legend = Legend::standard();

    /// The kinds of the problems. A problem caused by another has a dash before it.
    static QString outlineOf(const Report& report)
    {
        QStringList kinds;
        for (const Problem& problem : report.problems)
            kinds.append((problem.isConsequence ? "-" : "") + keyOf(problem.kind));
        return kinds.join(u' ');
    }

    static Level generated(const QByteArray& rows)
    {
        Level level = levelOf(rows);
        level.recipe.steps = {{.id = "cave", .generator = "cave"}};
        return level;
    }

private slots:
    void theGoalFollowsTheRecipeAndTheExits()
    {
        QCOMPARE(goalOf(m_legend, levelOf("...")), Goal::Exit);
        QCOMPARE(goalOf(m_legend, generated("@..")), Goal::Connected);
        QCOMPARE(goalOf(m_legend, generated("@.>")), Goal::Exit);

        Level failed = generated("@..");
        failed.generation.recipePlacesExit = true;
        QCOMPARE(outlineOf(checkLevel(m_legend, failed)), "no_exit");
        failed.rules.goal = Goal::Connected;
        QVERIFY(checkLevel(m_legend, failed).problems.isEmpty());

        Level deleted = generated("@.>");
        const Report before = checkLevel(m_legend, deleted);
        deleteObjects(m_legend, deleted, {before.navGrid->entities().last().ref});
        QCOMPARE(outlineOf(checkLevel(m_legend, deleted)), "no_exit");
    }

    void headlines_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<bool>("needsExit");
        QTest::addColumn<QString>("headline");
        const auto row = [](const char* rows, bool needsExit, const char* headline) {
            QTest::addRow("%s %d", rows, needsExit) << QByteArray(rows) << needsExit << headline;
        };
        row("@.>", true, "The level is playable.");
        row("...", false, "The level is connected.");
        row("###", true, "The level has no floor.");
        row("###", false, "The level has no floor.");
        row(".#.", false, "The level is not connected.");
        row("@..", true, "The level cannot be finished.");
        row("@#>", true, "The level cannot be finished.");
        row("@>#.", true, "The level can be finished, but has unreachable floor.");
        row("@>#$", true, "The level can be finished, but has entities out of reach.");
        row(">@→.", true, "The level can be finished, but the player can get stuck.");
    }

    void headlines()
    {
        QFETCH(QByteArray, rows);
        QFETCH(bool, needsExit);
        Level level = levelOf(rows);
        level.rules.goal = needsExit ? Goal::Exit : Goal::Connected;
        QTEST(headlineOf(checkLevel(m_legend, level)), "headline");
    }

    void aWideCharacterMustFitEvenWithoutAStart()
    {
        Level level = generated("...#../....../...#..");
        QVERIFY(checkLevel(m_legend, level).isOk());
        level.rules.movement.width = 2;
        QCOMPARE(kindsAndPlaces(checkLevel(m_legend, level).problems),
                 QStringList{"narrow_passage 3,1"});
        level.rules.movement.width = 4;
        QCOMPARE(outlineOf(checkLevel(m_legend, level)), "narrow_passage");
    }

    void consequencesFollowTheirCause_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("outline");
        const auto row = [](const char* rows, const char* outline) {
            QTest::newRow(rows) << QByteArray(rows) << outline;
        };
        row("@#$M>", "cut_off_region -unreachable_exit -unreachable_entity -unreachable_entity");
        row("@R$R>", "missing_key -unreachable_exit -unreachable_entity -missing_key");
        row("r#@RgG>", "cut_off_region -unreachable_exit -unreachable_entity -unreachable_entity "
                       "-unreachable_entity -unreachable_entity");
        row("$G@R>", "missing_key -unreachable_exit missing_key -unreachable_entity");
        row("...#@#>", "cut_off_region -unreachable_exit cut_off_region");
    }

    void consequencesFollowTheirCause()
    {
        QFETCH(QByteArray, rows);
        QTEST(outlineOf(checkLevel(m_legend, levelOf(rows))), "outline");
    }

    void noMarkMakesALevelWithoutARoutePlayable()
    {
        Random random(3);
        int routeless = 0;
        for (int round = 0; round < 300; ++round) {
            const QByteArray rows = randomPuzzle(random, 6, u"........####rRG→11");
            Level level = levelOf(rows);
            level.rules.movement.width = 1 + round % 2;
            for (const Problem& problem : checkLevel(m_legend, level).problems)
                setIntended(level, problem, true);
            const bool hasRoute = PlainSearch(rows, level.rules.movement).pathLength().has_value();
            QVERIFY2(checkLevel(m_legend, level).isOk() == hasRoute, rows);
            routeless += int(!hasRoute);
        }
        QVERIFY(routeless > 50 && routeless < 280);
    }

    void aMarkBelongsToItsSeed()
    {
        Level level = generated("@>#..");
        level.recipe.seed = 7;
        setIntended(level, checkLevel(m_legend, level).problems.first(), true);
        QVERIFY(checkLevel(m_legend, level).isOk());

        level.recipe.seed = 8;
        const Report other = checkLevel(m_legend, level);
        QCOMPARE(outlineOf(other), "cut_off_region");
        QCOMPARE(other.marksSetAside, 1);

        level.recipe.seed = 7;
        const Report again = checkLevel(m_legend, level);
        QVERIFY(again.isOk());
        QCOMPARE(again.marksSetAside, 0);
    }

    /// The plain search gets a character on each of the cells.
    void aLargeEntityCountsOnEveryCell()
    {
        Random random(4);
        int routes = 0;
        for (int round = 0; round < 400; ++round) {
            Level level = levelOf(randomPuzzle(random, 7, u"............##r"));
            level.rules.movement = {round % 3 == 1, false, round % 3 == 2 ? 2 : 1};
            QStringList rows = QString::fromUtf8(rowsOf(level)).split(u'/');
            const QRect box = rectWithin(random, level.bounds());
            const char32_t character = U"R→↑>g"[round % 5];
            bool isFree = true;
            forEachCell(box, [&](QPoint at) {
                QChar& cell = rows[at.y()][at.x()];
                isFree &= cell == u'.' || cell == u'#';
                cell = cell == u'.' ? QChar(character) : cell;
            });
            if (!isFree)
                continue;
            MapObject entity =
                MapObject::entity(m_legend.entityTypeFor(character)->key, box.topLeft());
            entity.size = box.size();
            level.baseEntities().base.edit().append(entity);
            const QByteArray text = rows.join(u'/').toUtf8();
            const Report report = checkLevel(m_legend, level);
            QVERIFY2(report.pathLength == PlainSearch(text, level.rules.movement).pathLength(),
                     text);
            routes += int(report.reachesExit);
        }
        QVERIFY(routes > 50);
    }
};

MAPWRIGHT_SUITE(VerdictTest)

} // namespace mapwright::test

#include "verdict_test.moc"
