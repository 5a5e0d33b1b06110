#include "core/formats/files.h"
#include "tests/core/file_size_limit.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class FilesTest : public QObject {
    Q_OBJECT

    /// Saves or exports a small level, and returns the error if there is one.
    static QString errorWriting(const QString& path, rlim_t byteLimit = 1 << 20)
    {
        Project project = standardProject();
        project.addLevel(levelOf("######/#@..>#/######"));
        const FileSizeLimit limit(byteLimit);
        return errorOf([&] {
            if (isProjectFile(path))
                saveProject(project, path);
            else
                exportLevel(project, project.levels.first(), {path});
        });
    }

    static QString errorExporting(const Project& project, const QString& path)
    {
        return errorOf([&] { exportLevel(project, project.levels.first(), {path}); });
    }

private slots:
    void upperCaseExtensionsAndCjkPathsWork()
    {
        const QTemporaryDir folder;
        for (const char* name : {"洞窟 1/地図.MAPWRIGHT", "洞窟 1/地図.TXT"}) {
            QCOMPARE(errorWriting(folder.filePath(name)), "");
            QCOMPARE(rowsOf(openProject(folder.filePath(name)).levels.first()),
                     "######/#@..>#/######");
        }
        QCOMPARE(errorWriting(folder.filePath("地図.Png")), "");
        QCOMPARE(QImage(folder.filePath("地図.Png")).size(), QSize(96, 48));
    }

    void whatCannotBeOpenedIsNamed()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("folder.txt");
        writeFile(folder.filePath("bad.txt"), "#\n#%");
        const auto errorOpening = [&](const QString& name) {
            return errorOf([&] { openProject(folder.filePath(name)); });
        };
        VERIFY_CONTAINS(errorOpening("gone.mapwright"), "gone.mapwright: cannot be read");
        VERIFY_CONTAINS(errorOpening("folder.txt"), "folder.txt: cannot be read");
        VERIFY_CONTAINS(errorOpening("bad.txt"), "bad.txt: line 2, column 2");
        VERIFY_CONTAINS(errorOpening("map.doc"), "map.doc: only files that end in .mapwright");
    }

    void aFailedWriteLeavesAllAsItWas_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.mapwright", "a.tmx", "a.tmj", "a.txt", "a.png"})
            QTest::newRow(name) << name;
    }

    void aFailedWriteLeavesAllAsItWas()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        writeFile(path, "old");
        VERIFY_CONTAINS(errorWriting(path, 10), name + ": cannot be written");
        VERIFY_CONTAINS(errorWriting(folder.filePath("new/deep/" + name), 10), "cannot be written");
        VERIFY_CONTAINS(errorWriting(path + u'/' + name), name + " cannot be made");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(contentsOf(folder.path()), QStringList{name});
    }

    void aMapIsNotReplacedIfItsArtCannotBeWritten()
    {
        const QTemporaryDir folder;
        const QTemporaryDir trial;
        QCOMPARE(errorWriting(trial.filePath("a.tmx")), "");
        const qsizetype mapBytes = readFile(trial.filePath("a.tmx")).size();
        writeFile(folder.filePath("a.tmx"), "old");
        VERIFY_CONTAINS(errorWriting(folder.filePath("a.tmx"), mapBytes),
                        "tiles.png: cannot be written");
        QCOMPARE(readFile(folder.filePath("a.tmx")), "old");
        QCOMPARE(contentsOf(folder.path()), QStringList{"a.tmx"});
    }

    void aPictureNeitherReplacesNorSilentlyLacksALayersImage()
    {
        const QTemporaryDir folder;
        const Project project = richProject(folder.path());
        const QString image = folder.filePath("art/sign.png");
        VERIFY_CONTAINS(errorExporting(project, image), "not replaced");
        QFile::remove(image);
        VERIFY_CONTAINS(errorExporting(project, folder.filePath("a.png")), image);
        QCOMPARE(contentsOf(folder.path()), QStringList{"art"});
    }

    void aTileThatNoTilesetHasIsNotExported()
    {
        const QTemporaryDir folder;
        Project project = standardProject();
        project.addLevel(levelOf("#"));
        for (const TileRef tile : {TileRef(9, 0), TileRef(1, 9999)}) {
            project.levels.first().baseTerrain().overrides.set({}, tile);
            VERIFY_CONTAINS(errorExporting(project, folder.filePath("a.tmx")),
                            tile.tilesetId() == 1 ? "tile 9999, which tileset cave"
                                                  : "which the project does not have");
        }
    }
};

MAPWRIGHT_SUITE(FilesTest)

} // namespace mapwright::test

#include "files_test.moc"
