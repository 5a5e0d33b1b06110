#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

QByteArray tightPreset()
{
    return QByteArray("{'presetVersion': 1, 'name': 'Tight', 'size': [20, 12], 'seed': '4',\n"
                      " 'steps': [{'id': 'cave', 'generator': 'cave', 'version': 1,\n"
                      "            'parameters': {'fill': 45}}]}\n")
        .replace('\'', '"');
}

} // namespace

class PresetTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetIsASourceByNameOrByFile()
    {
        const Workspace here;
        VERIFY_DONE(here.cli("generate cave --size 20x12 --seed 4 --set fill=45 -o plain.txt"));
        here.write("동굴.MWPRESET", "\xef\xbb\xbf" + tightPreset().replace("\n", "\r\n"));
        VERIFY_DONE(here.cli("generate 동굴.MWPRESET -o file.txt"));
        QCOMPARE(here.read("file.txt"), here.read("plain.txt"));

        writeFile(qEnvironmentVariable("XDG_DATA_HOME") + "/mapwright/presets/tight.mwpreset",
                  tightPreset());
        VERIFY_DONE(here.cli("generate Tight -o name.txt"));
        QCOMPARE(here.read("name.txt"), here.read("plain.txt"));
        VERIFY_CONTAINS(here.cli("generators").output, "tight: Cave");
        VERIFY_CONTAINS(here.cli("generate tihgt -o a.txt").messages, "tight");
    }

    void aWorldIsGeneratedSearchedAndRerolled()
    {
        const Workspace here;
        const Outcome made = here.cli("generate quest --seed 7 -o a.mapwright");
        VERIFY_DONE(made);
        QCOMPARE(made.messages, "");
        VERIFY_DONE(here.cli("check a.mapwright"));

        VERIFY_DONE(here.cli("generate a.mapwright --level Cave --seed 3 -o b.mapwright"));
        VERIFY_DONE(here.cli("check b.mapwright"));
        VERIFY_DONE(here.cli("generate b.mapwright --level all --seed 7 -o c.mapwright"));
        for (const QString name : {"a", "b", "c"})
            VERIFY_DONE(here.cli(QString("export %1.mapwright --level Cave -o %1.txt").arg(name)));
        QVERIFY(here.read("b.txt") != here.read("a.txt"));
        QCOMPARE(here.read("c.txt"), here.read("a.txt"));

        const QJsonValue found = here.cli("search quest --seeds 7..7 --json").json()[0];
        QVERIFY(found["ok"].toBool());
        // No path within the overworld is that long.
        QVERIFY(found["metrics"]["path_length"].toInt() > 400);
        VERIFY_CONTAINS(here.cli("generate quest --frames f -o a.txt").messages, "single level");
    }

    void aBadPresetIsRefusedWithItsPlace()
    {
        const Workspace here;
        for (const auto& [bytes, cause] : QList<std::pair<QByteArray, QString>>{
                 {"{}", "not a Mapwright preset"},
                 {tightPreset().replace("\"seed\"", "\"levels\": [], \"seed\""),
                  "at least one level"},
                 {tightPreset().left(90), "line 2"},
                 {tightPreset().replace("n\": 1, \"name", "n\": 3, \"name"), "newer"},
                 {tightPreset().replace("[20,", "[99999,"), "size"},
                 {tightPreset().replace("steps", "stops"), "at least one step"}}) {
            here.write("bad.mwpreset", bytes);
            const Outcome outcome = here.cli("generate bad.mwpreset -o a.txt");
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, "bad.mwpreset");
            VERIFY_CONTAINS(outcome.messages, cause);
        }
    }

    void anExampleIsHeldInTheStep()
    {
        const Workspace here;
        here.write("stripes.txt", QByteArray("#..#..#..\r\n").repeated(6));
        VERIFY_DONE(here.cli("generate wfc --size 12x9 --set example=stripes.txt -o a.mapwright"));
        QVERIFY(here.folder().remove("stripes.txt"));
        QCOMPARE(
            openProject(here.path("a.mapwright")).levels[0].recipe.steps[0].parameters["example"],
            QString("#..#..#..\n").repeated(6).chopped(1));
        VERIFY_DONE(here.cli("generate a.mapwright --seed 2 -o b.txt"));

        here.write("odd.txt", "##\n#%\n");
        VERIFY_CONTAINS(here.cli("generate wfc --set example=odd.txt -o c.txt").messages,
                        "odd.txt: line 2, column 2");
    }
};

MAPWRIGHT_SUITE(PresetTest)

} // namespace mapwright::test

#include "preset_test.moc"
