#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace mapwright::test {

class ScriptCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptIsASource()
    {
        const Workspace space;
        space.write("동굴, alt/cave.lua", readFile(":/examples/scripts/cave.lua"));
        space.write("loot.lua", readFile(":/examples/scripts/loot.lua"));
        VERIFY_DONE(space.cli("generate \"동굴, alt/cave.lua\" --seed 5 --set fill=44 -o lua.txt"));
        VERIFY_DONE(space.cli("generate cave --seed 5 --set fill=44 -o plugin.txt"));
        QCOMPARE(space.read("lua.txt"), space.read("plugin.txt"));
        VERIFY_DONE(
            space.cli("generate cave,connect,endpoints,loot.lua --set loot.count=3 -o loot.txt"));
        QCOMPARE(space.read("loot.txt").count('$'), 3);
    }

    void everyProcessAndThreadGivesTheSame()
    {
        const Workspace space;
        space.write(
            "order.lua",
            "function generate(level) local set = {} level:fill('wall') "
            "for x, y in level:cells() do set[x % 2 == 0 and {} or x .. ',' .. y] = {x, y} end "
            "for _, cell in pairs(set) do if random.chance(60) then level:set(cell[1], cell[2], "
            "'floor') end end end");
        const Outcome one = space.cli("search order.lua --seeds 1..12 --threads 1");
        VERIFY_DONE(one);
        QCOMPARE(space.cli("search order.lua --seeds 1..12 --threads 4").output, one.output);
    }

    void theOrderOfKeysInMemoryDoesNotShow()
    {
        const Workspace space;
        space.write("keys.lua", "function generate(level) for i = 1, 500 do "
                                "for _ in pairs {['a' .. i] = 1, ['b' .. i] = 2} do end "
                                "level:tunnel(0, 0, 0, 0, {width = 1, wander = 0}) end "
                                "print(tostring {}) end");
        const auto printed = [&] {
            return space.cli("generate keys.lua --seed 1 --size 4x4 -o keys.txt").messages;
        };
        const auto first = printed();
        QVERIFY(first.contains("keys: table: "));
        for (int run = 0; run < 4; ++run)
            QCOMPARE(printed(), first);
    }

    void aProjectMovesWithItsScript()
    {
        const Workspace space;
        space.write("game/scripts/rooms.lua", readFile(":/scripts/starter.lua"));
        VERIFY_DONE(space.cli("generate game/scripts/rooms.lua -o game/level.mapwright"));
        VERIFY_DONE(space.cli("export game/level.mapwright -o first.txt"));
        QVERIFY(space.folder().rename("game", "moved"));
        VERIFY_DONE(space.cli("generate moved/level.mapwright -o elsewhere/copy.mapwright"));
        VERIFY_DONE(space.cli("generate elsewhere/copy.mapwright -o second.txt"));
        QCOMPARE(space.read("second.txt"), space.read("first.txt"));

        QVERIFY(space.folder().remove("moved/scripts/rooms.lua"));
        VERIFY_DONE(space.cli("export moved/level.mapwright -o third.txt"));
        QCOMPARE(space.read("third.txt"), space.read("first.txt"));
        const Outcome missing =
            space.cli("generate moved/level.mapwright -o moved/level.mapwright");
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.messages.contains("rooms.lua: the script is missing"));
    }

    void showsPrintedLinesAndTheError()
    {
        const Workspace space;
        space.write(
            "bad.lua",
            "function generate(level)\n  print('width', level.width)\n  return level.size.x\nend");
        const Outcome outcome = space.cli("generate bad.lua -o out.txt");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.messages.contains("bad: width\t48\n"));
        QVERIFY(outcome.messages.contains(
            "bad.lua, line 3: attempt to index a nil value (field 'size')"));
        QCOMPARE(space.contents(), QStringList("bad.lua"));
    }

    void anExportDoesNotReplaceTheScript()
    {
        const Workspace space;
        const QByteArray source = readFile(":/examples/scripts/cave.lua");
        space.write("cave.lua", source);
        QCOMPARE(space.cli("generate cave.lua -o cave.lua").status, 2);
        QCOMPARE(space.read("cave.lua"), source);
    }

    void findsTheUsersScripts()
    {
        const Workspace space;
        const QString folder = qEnvironmentVariable("XDG_DATA_HOME") + "/mapwright/scripts";
        writeFile(folder + "/tower.lua", readFile(":/examples/scripts/tower.lua"));
        const QJsonObject listed = space.cli("generators --json").json().array().last().toObject();
        QCOMPARE(listed["id"].toString(), "tower.lua");
        QCOMPARE(listed["parameters"].toArray().size(), 3);
        VERIFY_DONE(space.cli("generate tower.lua -o tower.mapwright"));
        QVERIFY(space.read("tower.mapwright").contains("\"generator\": \"tower.lua\""));
        VERIFY_DONE(space.cli("check tower.mapwright"));
        QDir(folder).removeRecursively();
    }
};

MAPWRIGHT_SUITE(ScriptCommandTest)

} // namespace mapwright::test

#include "script_command_test.moc"
