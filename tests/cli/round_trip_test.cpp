#include "core/formats/files.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/formats/tiled/syntax/tile_data.h"
#include "core/formats/tiled/write/tiled_writers.h"
#include "core/formats/value_names.h"
#include "tests/cli/workspace.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Opening and exporting loses nothing: Tiled reads the same from our file as from the original.
class RoundTripTest : public QObject {
    Q_OBJECT

    const Workspace m_here;

    /// Tiled's own JSON of a map or a tileset; empty if it refuses.
    QByteArray asTiledReadsIt(const QString& file,
                              const QString& options = "--export-map json") const
    {
        QFile::remove(m_here.path("tiled.json"));
        m_here.run("tiled", options + " " + file + " tiled.json");
        return QFile::exists(m_here.path("tiled.json"))
                   ? QJsonDocument(withoutObsoletePlaces(
                                       QJsonDocument::fromJson(m_here.read("tiled.json")).object()))
                         .toJson()
                   : QByteArray();
    }

    /// Tiled converts an old image layer's `x` and `y` to its offset, but also writes them again.
    static QJsonObject withoutObsoletePlaces(QJsonObject parent)
    {
        if (parent.value("type") == "imagelayer") {
            parent["x"] = 0;
            parent["y"] = 0;
        }
        QJsonArray layers;
        for (const QJsonValue layer : parent.value("layers").toArray())
            layers.append(withoutObsoletePlaces(layer.toObject()));
        if (!layers.isEmpty())
            parent["layers"] = layers;
        return parent;
    }

    /// The lines around the first difference; empty if there is none.
    static QByteArray difference(const QByteArray& ours, const QByteArray& expected)
    {
        if (ours == expected)
            return {};
        const qsizetype from =
            std::max<qsizetype>(0, std::ranges::mismatch(ours, expected).in1 - ours.begin() - 200);
        return "ours:\n" + ours.mid(from, 400) + "\nexpected:\n" + expected.mid(from, 400);
    }

    void addRowsFor(const QString& folder, const QStringList& endings) const
    {
        for (const QString& name : contentsOf(m_here.path(folder))) {
            if (endings.contains(QFileInfo(name).suffix()))
                QTest::newRow(qPrintable(folder + u'/' + name)) << folder + u'/' + name;
        }
    }

    void exportAs(const Project& project, const QString& name) const
    {
        ExportSettings settings = project.levels.first().exportSettings;
        settings.path = m_here.path(name);
        exportLevel(project, project.levels.first(), settings);
    }

private slots:
    void initTestCase()
    {
        copyOwnMaps(m_here.path("own"));
        copyFolder(samplesFolder(), m_here.path("samples"));
        copyFolder(QDir("/usr/share/doc/tiled/examples"), m_here.path("debian"));
        if (QFile::exists(m_here.path("debian")))
            VERIFY_DONE(m_here.run("gunzip", "--recursive debian"));
    }

    void publicSamplesAreAtHand()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        QVERIFY(QFile::exists(m_here.path("samples/desert.tmx")));
    }

    void maps_data()
    {
        QTest::addColumn<QString>("map");
        for (const char* map :
             {"own/everything.tmx", "own/infinite.tmx", "own/old.tmx", "own/old.json"})
            QTest::newRow(map) << map;
        addRowsFor("samples", {"tmx"});
        addRowsFor("debian", {"tmx", "json"});
    }

    void maps()
    {
        QFETCH(QString, map);
        const QByteArray expected = asTiledReadsIt(map);
        QVERIFY(!expected.isEmpty());
        const Project opened = openProject(m_here.path(map));
        saveProject(opened, m_here.path("saved/deeper/map.mapwright"));
        const Project saved = openProject(m_here.path("saved/deeper/map.mapwright"));
        QCOMPARE(saved, opened);

        for (const QString out : {"out/map.tmx", "out/map.tmj"}) {
            exportAs(opened, out);
            const QByteArray first = m_here.read(out);
            exportAs(saved, out);
            QCOMPARE(m_here.read(out), first);
            const QByteArray differs = difference(asTiledReadsIt(out), expected);
            QVERIFY2(differs.isEmpty(), qPrintable(out + '\n' + differs));
        }

        // Tiled's JSON of the original is also a map, and must load the same as the original.
        m_here.write("converted.tmj", expected);
        exportAs(openProject(m_here.path("converted.tmj")), "out/again.tmx");
        const QByteArray differs =
            difference(asTiledReadsIt("out/again.tmx"), asTiledReadsIt("converted.tmj"));
        QVERIFY2(differs.isEmpty(), differs);
    }

    void tilesets_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* folder : {"own", "samples", "debian"})
            addRowsFor(folder, {"tsx", "tsj"});
    }

    void tilesets()
    {
        QFETCH(QString, file);
        const QByteArray expected = asTiledReadsIt(file, "--export-tileset json");
        QVERIFY(!expected.isEmpty());
        Project project = standardProject();
        QStringList warnings;
        const int id = importTiledTileset(project, m_here.path(file), warnings);
        m_here.write("out/set.tsx", writeTsx(*project.tileset(id), m_here.path("out")));
        m_here.write("out/set.tsj", writeTsj(*project.tileset(id), m_here.path("out")));
        // From JSON, even its own, Tiled does not read the id of a tile's collision layer.
        m_here.write("own.tsj", expected);
        const QByteArray viaJson = asTiledReadsIt("own.tsj", "--export-tileset json");
        for (const QString out : {"out/set.tsx", "out/set.tsj"}) {
            const QByteArray differs = difference(asTiledReadsIt(out, "--export-tileset json"),
                                                  out.endsWith(u'x') ? expected : viaJson);
            QVERIFY2(differs.isEmpty(), qPrintable(out + '\n' + differs));
        }
    }

    void everyEncodingAsTiledWritesIt()
    {
        for (const QString map : {"own/everything.tmx", "own/infinite.tmx"}) {
            const Project opened = openProject(m_here.path(map));
            for (const QString& encoding : encodingNames) {
                VERIFY_DONE(
                    m_here.cli("export " + map + " --encoding " + encoding + " -o out/a.tmx"));
                for (const QString format : {"tmx", "json"}) {
                    VERIFY_DONE(
                        m_here.run("tiled", "--export-map " + format + " out/a.tmx b." + format));
                    const Level level = openProject(m_here.path("b." + format)).levels.first();
                    QCOMPARE(encodingNames[int(level.exportSettings.encoding)],
                             encoding == "xml" && format == "json" ? "csv" : encoding);
                    QCOMPARE(*level.content<TileLayer>(1),
                             *opened.levels.first().content<TileLayer>(1));
                }
            }
        }
    }
};

MAPWRIGHT_SUITE(RoundTripTest)

} // namespace mapwright::test

#include "round_trip_test.moc"
