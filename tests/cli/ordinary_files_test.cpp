#include "core/formats/files.h"
#include "tests/cli/workspace.h"
#include "tests/core/rich_project.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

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

private slots:
    void initTestCase()
    {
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
        VERIFY_DONE(m_locales.run("localedef", "-i de_DE -f ISO-8859-1 ./de_DE"));
        const QStringList german{"-u LC_ALL", "LANG=C.UTF-8", "LC_NUMERIC=de_DE",
                                 "\"LOCPATH=" + m_locales.folder().path() + u'"'};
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
