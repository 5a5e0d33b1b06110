#include "core/analysis/progression.h"
#include "core/analysis/world_check.h"
#include "core/play/playthrough.h"
#include "core/repair/repair.h"
#include "tests/core/plain_game.h"
#include "tests/core/plain_search.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class ItemsTest : public QObject {
    Q_OBJECT

    static Project projectOf(const QString& rows)
    {
        return TextWorld{{rows.split(u'/')}}.project();
    }
    static Report checked(const Project& project) { return checkLevel(project, project.levels[0]); }
    static QStringList findings(const QString& rows)
    {
        return kindsAndPlaces(checked(projectOf(rows)).problems);
    }

    static void setRules(Project& project, QPoint cell, const ItemRules& rules)
    {
        rules.writeInto(TextWorld::entityAt(project, {0, cell.x(), cell.y()}).properties);
    }

    /// Returns a hall with a row of small doors. Behind each lies a small key, and the hall has
    /// `keys`.
    static QString hallOfDoors(int doors, int keys)
    {
        const QString hall =
            ("@" + QString(".k").repeated(keys)).leftJustified(2 * doors + 1, u'.');
        return QStringList{QString("k#").repeated(doors) + "#", QString("K#").repeated(doors) + "#",
                           QString(2 * doors, u'.') + ">", hall}
            .join(u'/');
    }

    static QStringList arrowsOf(const Progression& order)
    {
        QStringList arrows;
        for (const Progression::Arrow& arrow : order.arrows)
            arrows << order.tasks[arrow.from].type + (arrow.isChoice ? " ? " : " > ") +
                          order.tasks[arrow.to].type;
        arrows.sort();
        return arrows;
    }

private slots:
    void theStandardEntitiesFollowTheirRules_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QStringList>("problems");
        QTest::addColumn<int>("steps");
        const auto row = [](const char* name, const QString& rows, const QStringList& problems,
                            int steps) { QTest::newRow(name) << rows << problems << steps; };
        row("a key for a door", "k@K>", {}, 4);
        row("a key opens one door", "k@KK>", {"unreachable_entity 3,0", "unreachable_exit 4,0"},
            -1);
        row("a door stays open", "#r#/#K#/k@R/##>", {}, 8);
        row("the wrong door", ".Kk@K>", {"soft_lock 1,0"}, 4);
        row("a key for each door", ".Kkk@K>", {}, 4);
        row("a lever opens a gate", "s@S>", {}, 4);
        row("a lever is stepped on twice", "@.s.Z>", {}, 7);
        row("a gate with no lever", "@S>", {"missing_key 1,0", "unreachable_exit 2,0"}, -1);
        row("a lever behind its gate", "sS@>", {"key_behind_door 0,0", "unreachable_entity 1,0"},
            1);
        row("a key left before a drop", "r@→R>", {"soft_lock 2,0"}, 5);
        row("a trap beyond the exit", "@>→.", {}, 1);
        row("water", "✦@~~>", {}, 5);
        row("an island with no way to it", ".~@>", {"cut_off_region 0,0"}, 1);
        row("a pond in the rock", "~#@>", {}, 1);
        row("a door with a way round", "r@R>/#...", {"bypassed_door 2,0"}, 4);
        row("a key with no door", "g@>", {"unneeded_item 0,0"}, 1);
    }

    void theStandardEntitiesFollowTheirRules()
    {
        QFETCH(QString, rows);
        QFETCH(QStringList, problems);
        QFETCH(int, steps);
        QCOMPARE(findings(rows), problems);
        QCOMPARE(checked(projectOf(rows)).pathLength.value_or(-1), steps);
    }

    void anyEntityCanHaveRules()
    {
        Project project = projectOf("$.$@M▒>");
        setRules(project, {0, 0}, {.gives = {"монета"}});
        setRules(project, {2, 0}, {.gives = {"монета", "монета"}});
        setRules(project, {4, 0}, {.gives = {"弓"}, .usesUp = {"монета", "монета", "монета"}});
        setRules(project, {5, 0}, {.needs = {"弓"}});
        QCOMPARE(checked(project).pathLength, 9);

        Playthrough play(project, project.levels[0].id, std::nullopt);
        QVERIFY(play.step({-1, 0}) && play.step({1, 0}));
        QCOMPARE(play.itemNames(), QStringList{"монета ×2"});
        QVERIFY(!play.step({1, 0}));
        QCOMPARE(play.obstacle(), "Needs: монета ×3");
    }

    void fieldsAreReadAsPeopleWriteThem()
    {
        using enum Property::Type;
        const Properties fields{{"Needs", String, " bow , ! curse,,"},
                                {"uses_up", Int, 3},
                                {.name = "gives", .type = List, .members = {{{}, Enum, "map"}}}};
        QVERIFY(
            (ItemRules::in(fields) == ItemRules{.gives = {"map"}, .needs = {"bow", "! curse"}}));
        QCOMPARE(itemOfNeed("! curse"), "curse");
    }

    void aWalkShowsGatesAsTheyAre()
    {
        const Project project = projectOf("Zs@S>");
        Playthrough play(project, project.levels[0].id, std::nullopt);
        QVERIFY(!play.step({1, 0}));
        QVERIFY(play.step({-1, 0}) && play.step({1, 0}));
        QCOMPARE(rowsOf(play.scene()), "Ss@Z>");
    }

    void manyItemsInAnyOrderAreProven()
    {
        constexpr int count = 40;
        Project project =
            projectOf(QString(".✦").repeated(count) + "/" + QString(2 * count, u'.') + "/@" +
                      QString(2 * count - 1, u'#') + "/" +
                      ("." + QString(count, u'▒') + ">").leftJustified(2 * count, u'#'));
        for (int index = 0; index < count; ++index) {
            setRules(project, {2 * index + 1, 0}, {.gives = {QString::number(index)}});
            setRules(project, {index + 1, 3}, {.needs = {QString::number(index)}});
        }
        QVERIFY(findProblems(project, project.levels[0]).isOk());
    }

    void itemsThatNothingAsksForBeyondADropCostNothing()
    {
        constexpr int count = 30;
        TextWorld world{{{QString("✦.").repeated(count), QString("k.").repeated(count),
                          QString("@").leftJustified(2 * count, u'.'),
                          QString("K").leftJustified(2 * count, u'#'),
                          QString(".→>").leftJustified(2 * count, u'#')}},
                        {QPoint()}};
        Project project = world.project();
        for (int index = 0; index < count; ++index)
            setRules(project, {2 * index, 0}, {.gives = {QString::number(index)}});
        QVERIFY(WorldChecker().check(project).isOk());
    }

    void twelveSmallKeysAndSixLeversAreProven()
    {
        TextWorld world{{hallOfDoors(12, 1).split(u'/')}};
        world.maps[0] << QString("s#S#").repeated(6) + "#" << QString("##$#").repeated(6) + "#";
        for (int lever = 0; lever < 6; ++lever)
            world.wires.insert({{0, 4 * lever, 4}, {0, 4 * lever + 2, 4}});
        const Project project = world.project();
        QVERIFY(findProblems(project, project.levels[0]).isOk());
    }

    void aSearchThatReachesItsLimitIsNotProven()
    {
        const Project project = projectOf(hallOfDoors(100, 1));
        const Report report = findProblems(project, project.levels[0]);
        QCOMPARE(kindsAndPlaces(report.problems), QStringList{"not_proven"});
        QCOMPARE(headlineOf(report), "The level is not proven.");
    }

    void repairAddsWhatIsMissing_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("added");
        QTest::newRow("a second key") << "..k@KK>"
                                      << "k";
        QTest::newRow("a key for the wrong door") << "#...##/.Kk@K>"
                                                  << "k";
        QTest::newRow("two keys for the wrong doors") << "#...##/.Kk@K>/##K####/##.####"
                                                      << "kk";
        QTest::newRow("a lever") << "...@S>"
                                 << "s";
        QTest::newRow("an item") << "...@▒>"
                                 << "✦";
    }

    void repairAddsWhatIsMissing()
    {
        QFETCH(QString, rows);
        QFETCH(QString, added);
        QStringList lines = rows.split(u'/');
        for (QString& line : lines)
            line = line.leftJustified(7, u'#');
        const Project project = projectOf(lines.join(u'/'));
        const Repair repair = repairLevel(project, project.levels[0]);
        const QString after = QString::fromUtf8(rowsOf(repair.level));
        QVERIFY2(repair.leftovers.isEmpty(), qPrintable(after));
        QCOMPARE(after.count(added[0]), rows.count(added[0]) + added.size());
        const PlainGame plain({{after.split(u'/')}});
        QVERIFY(plain.pathLength() && !plain.hasSoftLock());
    }

    void theOrderShowsWhatMustComeFirst()
    {
        const Progression order = progressionOf(checked(projectOf("$Gg@#/###r#/sR..#/###S>")));
        QCOMPARE(arrowsOf(order),
                 (QStringList{"door_red > lever", "gate > exit", "key_green > door_green",
                              "key_red > door_red", "lever > gate", "start > key_green",
                              "start > key_red"}));
        for (const Progression::Task& task : order.tasks)
            QCOMPARE(task.isRequired, !task.type.endsWith("green"));
    }

    void theOrderShowsAChoiceOfKeys()
    {
        QCOMPARE(
            arrowsOf(progressionOf(checked(projectOf("k#k##/.@.K>")))),
            (QStringList{"small_door > exit", "small_key ? small_door", "small_key ? small_door",
                         "start > small_door", "start > small_key", "start > small_key"}));
    }
};

MAPWRIGHT_SUITE(ItemsTest)

} // namespace mapwright::test

#include "items_test.moc"
