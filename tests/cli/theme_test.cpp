#include "tests/cli/workspace.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>

namespace mapwright::test {

class ThemeTest : public QObject {
    Q_OBJECT

    static QString theme(const QString& name)
    {
        return " --theme \"" + samplesFolder().filePath(name) + "\" ";
    }

    /// The Wang ids of the tileset's first Wang set, by tile number in a map where the tileset
    /// starts at `first`.
    static QMap<int, QString> wangIdsOf(const QString& tileset, int first)
    {
        QMap<int, QString> ids;
        QXmlStreamReader xml(readFile(samplesFolder().filePath(tileset)));
        while (!xml.atEnd() && !(xml.isEndElement() && xml.name() == u"wangset")) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"wangtile")
                ids[first + xml.attributes().value("tileid").toInt()] =
                    xml.attributes().value("wangid").toString().remove(u',');
        }
        return ids;
    }

    static QJsonValue entryNamed(const QJsonValue& list, const QString& part)
    {
        for (const QJsonValue entry : list.toArray()) {
            if (entry["name"].toString().contains(part, Qt::CaseInsensitive) ||
                entry["source"].toString().contains(part))
                return entry;
        }
        return {};
    }

private slots:
    void noSeamIsMismatched_data()
    {
        QTest::addColumn<QString>("generator");
        QTest::addColumn<QString>("tileset");
        QTest::addColumn<QString>("colours");
        QTest::addColumn<int>("rim");
        QTest::newRow("cave") << "cave"
                              << "desert"
                              << "--terrain wall=Brick --terrain floor=Desert" << 1;
        QTest::newRow("rooms") << "rooms"
                               << "desert"
                               << "--terrain wall=Brick --terrain floor=Cobblestone" << 1;
        QTest::newRow("island") << "island"
                                << "wangblob"
                                << "--terrain grass=Yellow --terrain water=Blue" << 0;
    }

    void noSeamIsMismatched()
    {
        QFETCH(QString, generator);
        QFETCH(QString, tileset);
        QFETCH(QString, colours);
        QFETCH(int, rim);
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        const Workspace here;
        for (int seed = 1; seed <= 5; ++seed) {
            VERIFY_DONE(here.cli(
                QString("generate %1 --size 60x50 --seed %2 -o map.tmj").arg(generator).arg(seed) +
                theme(tileset + ".tsx") + colours));
            const QJsonDocument map = QJsonDocument::fromJson(here.read("map.tmj"));
            QCOMPARE(map["tilewidth"].toInt(), 32);
            const QJsonValue ground = entryNamed(map["layers"], "ground");
            QCOMPARE(ground["offsetx"].toDouble(), -16 * rim);
            const QMap<int, QString> ids = wangIdsOf(
                tileset + ".tsx", entryNamed(map["tilesets"], tileset)["firstgid"].toInt());
            const QJsonArray numbers = ground["data"].toArray();
            const int width = ground["width"].toInt();
            const auto idAt = [&](QPoint at) {
                // The void around a dungeon has no tiles, and so no seams.
                const int number = numbers[at.y() * width + at.x()].toInt();
                return number == 0 ? QString() : ids.value(number, "????????");
            };
            QSet<QString> seen;
            int mismatched = 0;
            forEachCell(QRect(0, 0, 60 + rim, 50 + rim), [&](QPoint at) {
                const QString id = idAt(at);
                seen.insert(id);
                const QString left = at.x() > 0 ? idAt(at - QPoint(1, 0)) : QString();
                const QString above = at.y() > 0 ? idAt(at - QPoint(0, 1)) : QString();
                for (int along = 0; along < 3 && !id.isEmpty(); ++along) {
                    mismatched += int(!left.isEmpty() && left[1 + along] != id[7 - along]);
                    mismatched += int(!above.isEmpty() && above[5 - along] != id[(7 + along) % 8]);
                }
            });
            QCOMPARE(mismatched, 0);
            QVERIFY(seen.size() > 10 && !seen.contains("????????"));
        }
    }

    void aLackingTransitionIsAWarningAndTheThemeIsSaved()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        const Workspace here;
        here.write("in.txt", "....\n.#..\n..#.\n....\n");
        const Outcome guessed = here.cli("export in.txt -o in.mapwright" + theme("desert.tsx"));
        VERIFY_DONE(guessed);
        VERIFY_CONTAINS(guessed.messages, "wall=Brick");
        VERIFY_CONTAINS(guessed.messages, "floor=Desert");
        VERIFY_CONTAINS(guessed.messages, "(2, 2)");
        VERIFY_CONTAINS(here.cli("export in.mapwright -o saved.png").messages, "(2, 2)");
        VERIFY_DONE(here.cli("export in.txt -o direct.png" + theme("desert.tsx")));
        QCOMPARE(here.read("saved.png"), here.read("direct.png"));

        VERIFY_DONE(here.cli("export in.mapwright --theme dungeon -o dungeon.png"));
        QCOMPARE(QImage(here.path("dungeon.png")).size(), QSize(64, 64));
    }

    void theIsometricGridGoesWithItsTheme()
    {
        const Workspace here;
        QImage sheet(64, 32, QImage::Format_RGB32);
        sheet.fill(Qt::yellow);
        QVERIFY(sheet.save(here.path("iso.png")));
        here.write(
            "iso.tsx",
            "<tileset name='iso' tilewidth='64' tileheight='32' tilecount='1' columns='1'>"
            "<grid orientation='isometric' width='64' height='32'/>"
            "<image source='iso.png' width='64' height='32'/><wangsets>"
            "<wangset name='set' type='corner'><wangcolor name='Sand' color='#ffff00'/>"
            "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets></tileset>");
        here.write("in.txt", "..\n..\n");
        VERIFY_DONE(here.cli("export in.txt --theme iso.tsx -o iso.mapwright"));
        VERIFY_DONE(here.cli("export iso.mapwright -o iso.tmj"));
        QCOMPARE(QJsonDocument::fromJson(here.read("iso.tmj"))["orientation"], "isometric");
        VERIFY_DONE(here.cli("export iso.mapwright --theme cave -o cave.tmj"));
        QCOMPARE(QJsonDocument::fromJson(here.read("cave.tmj"))["orientation"], "orthogonal");
    }

    void wrongCallsNameWhatThereIs()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        const Workspace here;
        const QString desert = theme("desert.tsx");
        const QList<std::pair<QString, QString>> calls{
            {desert + "--terrain wall=Lava", "Desert, Brick, Cobblestone, Dirt"},
            {desert + "--terrain lava=Brick", "wall, floor, water"},
            {desert + "--terrain wall", "TERRAIN=COLOUR"},
            {desert + "--terrain wall=Brick --terrain wall=Dirt", "two colours"},
            {theme("perspective_walls.tsx"), "no Wang set"},
            {theme("wangblob.png"), "This is an image"},
            {"--theme gone.tsx", "gone.tsx"},
            {"--theme swamp", "cave, dungeon, overworld"},
            {"--theme cave --terrain wall=Brick", "--terrain needs"},
            {"--terrain wall=Brick", "--terrain needs"},
        };
        for (const auto& [options, part] : calls) {
            const Outcome outcome = here.cli("generate cave -o out.tmx " + options);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, part);
        }
        QCOMPARE(here.contents(), QStringList());
    }
};

MAPWRIGHT_SUITE(ThemeTest)

} // namespace mapwright::test

#include "theme_test.moc"
