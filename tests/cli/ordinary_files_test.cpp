#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/core/rich_project.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace mapwright::test {

/// However the files are stored, the export is the same as from the clean file.
class OrdinaryFilesTest : public QObject {
    Q_OBJECT

    Workspace m_clean;
    /// Holds a locale with a decimal comma.
    Workspace m_locales;
    QMap<QString, QByteArray> m_expected;

    static QStringList inputs()
    {
        return {"everything.tmx", "recent.tmj", "rich.mapwright", "plain.txt"};
    }

    QStringList germanLocale() const
    {
        return {"-u LC_ALL", "LANG=C.UTF-8", "LC_NUMERIC=de_DE",
                "\"LOCPATH=" + m_locales.folder().path() + u'"'};
    }

    /// Empty if it fails. `variables` go to env(1).
    static QByteArray exported(const Workspace& here, const QString& input,
                               const QStringList& variables = {})
    {
        const QString output = QFileInfo(input).path() + "/out/map.tmj";
        const QString level =
            input.endsWith("mapwright", Qt::CaseInsensitive) ? "--level test" : "";
        const Outcome outcome =
            here.run("env", QString(R"(%1 "%2" export "%3" %4 --tilesets embedded -o "%5")")
                                .arg(variables.join(u' '), MAPWRIGHT_CLI, input, level, output));
        if (outcome.status != 0)
            qWarning() << outcome.messages;
        return outcome.status == 0 ? here.read(output) : QByteArray();
    }

    /// Changes the maps, and the tilesets and templates that they refer to.
    template <typename Change>
    void copyChanged(const Workspace& here, const Change& change) const
    {
        copyFolder(m_clean.folder(), here.folder());
        for (const QString& name : here.contents()) {
            if (QFileInfo(here.path(name)).isFile() && !name.endsWith(".png"))
                here.write(name, change(here.read(name)));
        }
    }

    void compareAll(const Workspace& here, const QString& folder = {},
                    const QStringList& variables = {}) const
    {
        for (const QString& input : inputs())
            QCOMPARE(exported(here, folder + input, variables), m_expected[input]);
    }

    /// Writes a file of each other kind, and what they refer to.
    static void writeOtherFiles(const Workspace& here)
    {
        copyOwnMaps(here.folder());
        here.write(
            "game/洞窟.tmx",
            "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>\n"
            "<objectgroup><object id='1' type='宝箱' x='0.5'/></objectgroup></map>\n");
        here.write(
            "game/game.tiled-project",
            "{\"propertyTypes\": [\n{\"name\": \"宝箱\", \"type\": \"class\", \"members\": [\n"
            "{\"name\": \"вес\", \"type\": \"float\", \"value\": 2.5}]}]}\n");
        here.write("game/mapwright-rules.json", "{\n\"entities\": {\"宝箱\": \"exit\"}\n}\n");
        here.write("all.world",
                   "{\"maps\": [\n{\"fileName\": \"game\\\\洞窟.tmx\", \"x\": 16.5}]}\n");
        here.write(
            "keep.dot",
            "graph {\n// Räume\n입구 [role=start, pos=\"0.5,1.5\"]\n입구 -- \"зал\\\nA\"\n}\n");
        here.write("pond.lua",
                   "-- Étang\nparameter { key = 'share', type = 'percent', default = 2.5 }\n"
                   "function generate(level, params)\nlevel:fill('floor')\nlevel:warn([[池\n]] .. "
                   "params.share)\nend\n");
        here.write("pond.mwpreset", "{\"presetVersion\": 2, \"name\": \"연못\", \"size\": [9, 7], "
                                    "\"seed\": \"1\", \"steps\": [\n"
                                    "{\"id\": \"a\", \"generator\": \"cave\", \"version\": 1, "
                                    "\"parameters\": {\"fill\": 32.5}}]}\n");
    }

private slots:
    void initTestCase()
    {
        VERIFY_DONE(m_locales.run("localedef", "-i de_DE -f ISO-8859-1 ./de_DE"));
        copyOwnMaps(m_clean.folder());
        saveProject(richProject(m_clean.folder()), m_clean.path("rich.mapwright"));
        m_clean.write("plain.txt", "######\n#@.~>#\n######\n");
        for (const QString& input : inputs()) {
            m_expected[input] = exported(m_clean, input);
            QVERIFY(m_expected[input].contains("\"layers\""));
        }
        QVERIFY(QDir(m_clean.path("out")).removeRecursively());
    }

    void byteOrderMarks()
    {
        const Workspace here;
        copyChanged(here,
                    [](const QByteArray& bytes) { return QByteArray("\xEF\xBB\xBF" + bytes); });
        compareAll(here);
    }

    void windowsLineEnds()
    {
        const Workspace here;
        copyChanged(here, [](QByteArray bytes) { return bytes.replace("\n", "\r\n"); });
        compareAll(here);
    }

    void upperCaseExtensions()
    {
        const Workspace here;
        copyFolder(m_clean.folder(), here.folder());
        for (const QString& input : inputs()) {
            const QFileInfo file(input);
            const QString renamed = file.baseName() + u'.' + file.suffix().toUpper();
            QVERIFY(here.folder().rename(input, renamed));
            QCOMPARE(exported(here, renamed), m_expected[input]);
        }
    }

    void chineseAndKoreanFoldersAlsoInTheCLocale()
    {
        const Workspace here;
        const QString folder = "我的 地图/던전 (1) 100% #2/";
        copyFolder(m_clean.folder(), here.path(folder));
        compareAll(here, folder);
        compareAll(here, folder, {"LC_ALL=C"});
    }

    void chineseAndKoreanNamesInAndOfFiles()
    {
        const Workspace here;
        copyChanged(here, [](QByteArray bytes) { return bytes.replace("art/", "图块 타일/"); });
        QVERIFY(here.folder().rename("art", "图块 타일"));
        QVERIFY(here.folder().rename("everything.tmx", "洞窟 동굴.tmx"));
        VERIFY_DONE(here.cli(R"(export "洞窟 동굴.tmx" -o 项目.mapwright)"));
        VERIFY_DONE(here.cli("export 项目.mapwright -o 지도.tmj"));
        VERIFY_DONE(here.cli("export 지도.tmj -o 그림.png"));
        VERIFY_DONE(m_clean.cli("export everything.tmx -o " + here.path("clean.png")));
        QCOMPARE(QImage(here.path("그림.png")), QImage(here.path("clean.png")));
    }

    void aLocaleWithADecimalComma()
    {
        const QStringList german = germanLocale();
        const Workspace here;
        QCOMPARE(here.run("env", german.join(u' ') + " locale decimal_point").output, ",\n");
        copyFolder(m_clean.folder(), here.folder());
        compareAll(here, {}, german);

        for (const QString output : {"a.mapwright", "a.tmx", "a.png"}) {
            const QString call = "export everything.tmx -o " + output +
                                 (output.endsWith("png") ? " --scale 0.5" : "");
            VERIFY_DONE(here.cli(call));
            const QByteArray defaultValue = here.read(output);
            QVERIFY(here.folder().remove(output));
            VERIFY_DONE(here.run("env", german.join(u' ') + " \"" MAPWRIGHT_CLI "\" " + call));
            QCOMPARE(here.read(output), defaultValue);
        }
    }

    void otherFilesHoweverTheyAreSaved_data()
    {
        QTest::addColumn<QString>("command");
        // A part of the saved project that only this file can have given.
        QTest::addColumn<QString>("sign");
        QTest::newRow("world.ldtk") << "export world.ldtk"
                                    << "Chest";
        QTest::newRow("recent.tmj") << "export recent.tmj"
                                    << "tiles";
        QTest::newRow("format-2.mapwright") << "export format-2.mapwright --level 斜"
                                            << "🌿";
        QTest::newRow("all.world") << "export all.world"
                                   << "洞窟";
        QTest::newRow("game/game.tiled-project") << "export game/洞窟.tmx"
                                                 << "вес";
        QTest::newRow("game/mapwright-rules.json") << "export game/洞窟.tmx"
                                                   << "\"宝箱\": \"exit\"";
        QTest::newRow("keep.dot") << "generate graph --seed 1 --set graph=keep.dot"
                                  << "залA";
        QTest::newRow("pond.lua") << "generate ./pond.lua --seed 1 --size 3x2"
                                  << "2.5";
        QTest::newRow("pond.mwpreset") << "generate pond.mwpreset"
                                       << "32.5";
    }

    void otherFilesHoweverTheyAreSaved()
    {
        QFETCH(QString, command);
        QFETCH(QString, sign);
        const QString name = QTest::currentDataTag();
        const Workspace here;
        writeOtherFiles(here);
        const auto saved = [&](const QString& arguments, const QStringList& variables = {}) {
            here.folder().remove("out.mapwright");
            const Outcome outcome =
                here.run("env", variables.join(u' ') + " \"" MAPWRIGHT_CLI "\" " + arguments +
                                    " -o out.mapwright");
            return outcome.status == 0 ? QString::fromUtf8(here.read("out.mapwright"))
                                       : outcome.messages;
        };
        const QString expected = saved(command);
        VERIFY_CONTAINS(expected, sign);
        QCOMPARE(saved(command, {"LC_ALL=C"}), expected);
        QCOMPARE(saved(command, germanLocale()), expected);

        const QString windows = QString::fromUtf8(here.read(name)).replace("\n", "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            here.write(name, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(windows));
            QCOMPARE(saved(command), expected);
        }

        // The rules have a fixed name.
        if (const QString suffix = u'.' + QFileInfo(name).suffix(); suffix != ".json") {
            const QString renamed = name.chopped(suffix.size()) + suffix.toUpper();
            QVERIFY(here.folder().rename(name, renamed));
            QCOMPARE(saved(command.replace(name, renamed)).replace(renamed, name), expected);
        }
    }

    void slipsOfTheHandAreNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(name) << bytes << cause;
        };
        row("empty.mwpreset", "", "the file is empty");
        row("comment.mwpreset", "{\n  // Caves\n}", "JSON has no comments");
        row("first-line.mwpreset", "// Caves\n{}", "JSON has no comments");
        row("object-comma.mwpreset", "{\"a\": 1,\n}",
            "a comma must not come before a closing bracket");
        row("list-comma.mwpreset", "{\"a\": [1,\n]}",
            "a comma must not come before a closing bracket");
        row("latin-1.mwpreset", "{\"name\": \"H\xF6hle\"}", "the text is not in UTF-8");
        row("no-break-space.lua", "local\xC2\xA0x = 1",
            "line 1: outside strings and comments, Lua takes only ASCII");
    }

    void slipsOfTheHandAreNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString name = QTest::currentDataTag();
        const Workspace here;
        here.write(name, bytes);
        VERIFY_CONTAINS(here.cli("generate ./" + name + " -o a.txt").messages, cause);
    }

    void aFolderThatWasMoved()
    {
        const Workspace here;
        copyFolder(m_clean.folder(), here.path("before"));
        VERIFY_DONE(here.cli("export before/everything.tmx -o before/saved/a.mapwright"));
        VERIFY_DONE(here.cli("export before/saved/a.mapwright -o before.png"));
        QVERIFY(here.folder().mkdir("far") && here.folder().rename("before", "far/after"));

        compareAll(here, "far/after/");
        VERIFY_DONE(here.cli("export far/after/saved/a.mapwright -o after.png"));
        QCOMPARE(here.read("after.png"), here.read("before.png"));
        VERIFY_DONE(here.cli("export far/after/saved/a.mapwright -o far/after/saved/b.mapwright"));
        QCOMPARE(here.read("far/after/saved/b.mapwright"),
                 here.read("far/after/saved/a.mapwright"));
    }
};

MAPWRIGHT_SUITE(OrdinaryFilesTest)

} // namespace mapwright::test

#include "ordinary_files_test.moc"
