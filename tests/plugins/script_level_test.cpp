#include "core/analysis/check.h"
#include "core/edit/hand_work.h"
#include "tests/plugins/script_trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

QByteArray exampleScript(const QString& name)
{
    return readFile(":/examples/scripts/" + name);
}

/// Returns Lua that draws the rows.
QByteArray drawingInLua(const Rows& rows)
{
    return "for y, row in ipairs {'" + rows.join("','").toUtf8() +
           "'} do for x = 1, #row do level:set(x - 1, y - 1, ({['#'] = 'wall', ['.'] = "
           "'floor'})[row:sub(x, x)]) end end ";
}

} // namespace

class ScriptLevelTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleCaveEqualsThePlugin()
    {
        for (const QSize size : {QSize(30, 30), QSize(67, 21), QSize(3, 3)}) {
            ScriptTrial script(exampleScript("cave.lua"), size, {}, "cave.lua");
            Trial plugin("cave", size);
            for (quint64 seed = 1; seed <= 6; ++seed) {
                const QVariantMap values{{"fill", 35 + 1.25 * double(seed)},
                                         {"smooth_passes", int(seed % 4)}};
                const Base ours = script.set(values).runWithFrames(seed);
                const Base theirs = plugin.set(values).runWithFrames(seed);
                QCOMPARE(rowsOf(ours.cells, ours.objects), rowsOf(theirs.cells, theirs.objects));
                QCOMPARE(rowsOf(ours.frames[1].cells), rowsOf(theirs.frames[1].cells));
            }
        }
    }

    void theStarterAndTheTowerArePlayable()
    {
        ScriptTrial starter(readFile(":/scripts/starter.lua"), {48, 32});
        ScriptTrial tower(exampleScript("tower.lua"), {28, 48});
        QVERIFY(tower.level.rules.movement.isSideView());
        for (quint64 seed = 1; seed <= 20; ++seed) {
            tower.level.rules.movement.side.jumpHeight = 2 + int(seed % 4);
            tower.level.rules.movement.side.jumpLength = 3 + int(seed % 5);
            tower.level.rules.movement.side.characterHeight = 1 + int(seed % 3 == 0);
            for (ScriptTrial* trial : {&starter, &tower}) {
                const Base base = trial->run(seed);
                const Report report = checkLevel(trial->project, trial->levelWith(base));
                QVERIFY2(report.isOk() && ofType(base.objects, "exit").size() == 1,
                         qPrintable(report.problems.value(0).message + u'\n' +
                                    rowsOf(base.cells, base.objects).join(u'\n')));
            }
        }
    }

    void lootIsWorthItsDetour()
    {
        ScriptTrial trial(exampleScript("loot.lua"), {7, 5}, "cave");
        trial.lock({}, {"#######", "#.....#", "###.###", "###.###", "#######"});
        trial.level.locks = Grid<quint8>(trial.level.size);
        trial.level.recipe.steps.removeFirst();
        MapContent start = baseOf(trial.level);
        start.objects = {MapObject::entity("start", {1, 1}), MapObject::entity("exit", {5, 1})};
        assignOrigins(start.objects);
        setBase(trial.level, start);
        const QList<MapObject> chests =
            ofType(trial.set({{"count", 1}}).run(1).objects, "treasure");
        QCOMPARE(chests.size(), 1);
        QCOMPARE(chests[0].cell(), QPoint(3, 3));
        QCOMPARE(chests[0].properties, (Properties{{"gold", Property::Type::Int, 20}}));
    }

    void readsAndWritesCells()
    {
        ScriptTrial trial(
            generating("level:fill('wall') level:fill(1, 1, 99, 2, 'floor') level:fill(3, 3, -2, "
                       "-2, 'water') "
                       "level:set(2.9, 1, 'door') level:set(-1, 0, 'floor') level:set(0, 3, nil) "
                       "print(level:get(2, 1), level:get(0, 3), level:get(9, 9), level:is(0, 0, "
                       "'wall'), level:is(-1, 0, nil)) "
                       "print(level:count(1, 1, 'wall'), level:count(0, 0, 'wall', 9), "
                       "level:is_walkable(2, 1), level:is_walkable(0, 0))"),
            {4, 4});
        QCOMPARE(rowsOf(trial.run(1).cells), Rows({"####", "#.+.", "#...", " ###"}));
        QCOMPARE(trial.printed(), QStringList({"door nil nil true false", "5 8 true false"}));
    }

    void keepsToItsAreaAndOutOfLocks()
    {
        ScriptTrial trial(
            generating(
                "level:fill('grass') level:add('monster', 0, 0) level:add('monster', 1, 0) "
                "print(level.width, level:is_free(0, 0), level:is_free(1, 0), level:get(1, 0))"),
            {5, 2});
        trial.lock({2, 0}, {"~"});
        trial.level.recipe.steps[0].area = QRegion(1, 0, 3, 2);
        const Base base = trial.run(1);
        QCOMPARE(rowsOf(base.cells), Rows({" ,~, ", " ,,, "}));
        QCOMPARE(base.objects.size(), 1);
        QCOMPARE(base.objects[0].cell(), QPoint(1, 0));
        QCOMPARE(trial.printed(), QStringList("3 true false water"));
    }

    void findsRegionsDistancesAndPaths()
    {
        ScriptTrial trial(
            generating(
                drawingInLua({"#######", "#.#...#", "###.#.#", "#######"}) +
                "local regions = level:regions() print(#regions, #regions[1], regions[2][1].x, "
                "#level:regions('wall')) "
                "local distance = level:distances(3, 2) print(distance(5, 2), distance(1, 1), "
                "distance(-1, 99), level:distances(0, 0)(3, 2)) "
                "for _, cell in ipairs(level:path(3, 2, 5, 1)) do print(cell.x, cell.y) end "
                "print(level:path(1, 1, 3, 1), level:path(0, 0, 99, 0), #level:line(0, 0, 3, 2))"),
            {7, 4});
        QCOMPARE(trial.printed(), QStringList({"2 5 1 1", "4 nil nil nil", "3 2", "3 1", "4 1",
                                               "5 1", "nil nil 6"}));
    }

    void distancesInSideViewFollowTheJump()
    {
        ScriptTrial trial(generating(drawingInLua({"#....#", "#....#", "#...##", "#...##", "#...##",
                                                   "#..###", "#..###", "######"}) +
                                         "local distance = level:distances(1, 6) print(distance(3, "
                                         "4) ~= nil, distance(4, 1) ~= nil, #level:footholds())",
                                     "generator { side_view = true }"),
                          {6, 8});
        QCOMPARE(trial.printed(), QStringList("true true 4"));
        trial.level.rules.movement.side.jumpHeight = 2;
        QCOMPARE(trial.printed(), QStringList("true false 4"));
    }

    void digsTunnelsAroundLocks()
    {
        ScriptTrial trial(
            generating("level:fill('wall') print(level:tunnel(50, 30, 56, 30), level:tunnel(50, "
                       "30, 53, 30), level:tunnel(0, 0, 99, 0)) "
                       "print(#level:regions(), level:path(50, 30, 56, 30) ~= nil) "
                       "level:set(3, 3, 'floor') level:set(70, 5, 'floor') "
                       "print(level:tunnel(30, 40, 35, 40, {floor = 'grass'}), level:count(32, 40, "
                       "'grass', 9)) "
                       "print(level:connect { width = 2, wander = 50 }, #level:regions())"),
            {80, 60});
        trial.lock({53, 8}, Rows(45, "#"));
        QCOMPARE(trial.printed(), QStringList({"true false false", "1 true", "true 5", "3 1"}));
    }

    void noiseIsSmoothAndFollowsTheSeed()
    {
        ScriptTrial trial(generating("for x = -20, 20 do print(level:noise(x, -3, 16)) end "
                                     "print(level:noise(20, -3, 16, 2))"));
        const QStringList values = trial.printed(1);
        for (int index = 1; index <= 40; ++index) {
            QVERIFY(values[index].toDouble() >= 0 && values[index].toDouble() < 1);
            QVERIFY(std::abs(values[index].toDouble() - values[index - 1].toDouble()) < 0.15);
        }
        QVERIFY(values[40] != values[41]);
        QVERIFY(values != trial.printed(2));
    }

    void movesAndRemovesEntities()
    {
        ScriptTrial trial(
            generating(
                "local start = level:entities('start')[1] level:move(start, 5, 5) "
                "level:move(start, 6, 5) "
                "print(level:entities()[1].x, start.kept) if params.removes then "
                "level:remove(start) end print(#level:entities())",
                "generator { kind = 'finishing' } parameter { key = 'removes', default = false }"),
            {30, 30}, "cave");
        QCOMPARE(trial.printed(), QStringList({"6 false", "1"}));
        QCOMPARE(trial.run(1).objects.at(0).cell(), QPoint(6, 5));
        QVERIFY(trial.set({{"removes", true}}).run(1).objects.isEmpty());
        QCOMPARE(trial.printed().last(), "0");
    }

    void movesAndRemovesManyEntities()
    {
        ScriptTrial trial(generating("level:fill('floor') for x = 0, 199 do for y = 0, 99 do "
                                     "level:add('monster', x, y) end end"),
                          {200, 101});
        findBy(trial.project.legend.entityTypes, &EntityType::key, "monster")->isProp = true;
        findBy(trial.project.legend.entityTypes, &EntityType::key, "monster")->blocks = true;
        const QString path = trial.folder.filePath("thin.lua");
        writeFile(path,
                  generating("for i, e in ipairs(level:entities()) do "
                             "assert(not level:is_walkable(e.x, e.y)) level:move(e, e.x, 100) "
                             "if e.x ~= e.y then level:remove(e) end "
                             "assert(level:is_walkable(e.x, e.y)) "
                             "if i == 150 then level:add('start', 199, 100) end end "
                             "print(level:is_walkable(99, 100), level:is_walkable(100, 100))",
                             "generator { kind = 'finishing' }"));
        appendStep(trial.level.recipe, declarationsOf(path));
        QStringList printed;
        const Base base = runRecipe(
            trial.project, trial.level, trial.generators,
            {.printed = [&](const QString&, const QStringList& lines) { printed = lines; }});
        QCOMPARE(printed, QStringList("false\ttrue"));
        const QList<MapObject> left = ofType(base.objects, "monster");
        QCOMPARE(left.size(), 100);
        for (int x = 0; x < 100; ++x)
            QCOMPARE(left[x].cell(), QPoint(x, 100));
    }

    void fieldsFollowTheirType()
    {
        ScriptTrial trial(generating("level:add('monster', 1, 1, { speed = 2, name = 'Ork', boss = "
                                     "true, kind = params.kind })",
                                     "parameter { key = 'kind', default = 'bat' }"));
        using enum Property::Type;
        findBy(trial.project.legend.entityTypes, &EntityType::key, "monster")->fields = {
            {"speed", Float, 1.0}, {"kind", Enum, "rat", {"rat", "bat"}}};
        QCOMPARE(trial.run(1).objects.at(0).properties,
                 (Properties{{"boss", Bool, true},
                             {"kind", Enum, "bat", {"rat", "bat"}},
                             {"name", String, "Ork"},
                             {"speed", Float, 2.0}}));
        QVERIFY(trial.set({{"kind", "cat"}})
                    .failure<Error>()
                    .endsWith("the property \"kind\" of monster cannot have the value cat"));
    }

    void passesEachTypeOfParameter()
    {
        ScriptTrial trial(generating("for key, value in pairs(params) do print(key, value) end",
                                     "parameter { key = 'a', default = -2, min = -5 } parameter { "
                                     "key = 'b', type = 'percent', default = 2.5 } "
                                     "parameter { key = 'c', default = true } parameter { key = "
                                     "'d', choices = {'low', 'high'}, default = 'high' } "
                                     "parameter { key = 'e', type = 'terrain', default = 'water' } "
                                     "parameter { key = 'f', type = 'entity', optional = true } "
                                     "parameter { key = 'g', default = 'text' }"));
        QCOMPARE(trial.printed().join(u'|'), "a -2|b 2.5|c true|d high|e water|f false|g text");
    }

    void explainsMistakes_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* body, const char* cause) {
            QTest::newRow(body) << QString(body) << QString(cause);
        };
        row("level:set(1, 1, 'wal')", "there is no terrain \"wal\"; the project has wall, floor");
        row("level:add('orc', 1, 1)", "there is no entity type \"orc\"");
        row("level.set(1, 1, 'wall')", "write level:set with a colon");
        row("level:set(1, 1)", "bad argument #3 to 'set'");
        row("level:get(0 / 0, 1)", "not a number");
        row("print(params.rooms)", "it reads the parameter \"rooms\", which it does not declare");
        row("level:connect { widht = 2 }",
            "there is no option \"widht\"; there are floor, width, wander");
        row("level:remove {}", "entity expected");
        row("parameter { key = 'a', default = 500 }", "a must be a whole number from 0 to 100");
        row("parameter { key = 'a' } parameter { key = 'A' }", "twice");
        row("parameter { key = 'a b' }", "a key of letters");
        row("parameter { key = 'a', type = 'float' }", "type must be one of integer, percent");
        row("parameter { key = 'a', type = 'terrain' }", "a needs a default");
        row("generator { size = {0, 5} }", "size must be");
        row("generator { kind = 'other' }", "kind must be one of shaping, finishing");
    }

    void explainsMistakes()
    {
        QFETCH(QString, body);
        QFETCH(QString, cause);
        const QString message =
            ScriptTrial(generating('\n' + body.toUtf8())).failure<GenerationError>();
        QVERIFY2(message.startsWith("The generator \"test\" failed: test.lua, line 2: ") &&
                     message.contains(cause),
                 qPrintable(message));
    }
};

MAPWRIGHT_SUITE(ScriptLevelTest)

} // namespace mapwright::test

#include "script_level_test.moc"
