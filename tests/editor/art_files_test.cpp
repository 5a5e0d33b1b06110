#include "tests/editor/art_user.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QListWidget>

namespace mapwright::test {

class ArtFilesTest : public QObject {
    Q_OBJECT

    static QString saveYard(const User& user, const QList<int>& leftOut = {})
    {
        saveSheet(user, {4, 4});
        writeFile(user.file("yard.tsx"), brickAndSandTsx(leftOut));
        return user.file("yard.tsx");
    }

    /// A map of 3×1 tiles from `yard.tsx`: sand, sand with brick on the right, and brick.
    static QString saveYardMap(const User& user)
    {
        writeFile(user.file("yard.tmx"),
                  "<map orientation='orthogonal' width='3' height='1' tilewidth='16' "
                  "tileheight='16'><tileset firstgid='1' source='yard.tsx'/>"
                  "<layer id='1' name='ground' width='3' height='1'>"
                  "<data encoding='csv'>1,4,16</data></layer></map>");
        return user.file("yard.tmx");
    }

private slots:
    void wangColoursBecomeTerrainsAndGapsAreListed()
    {
        User user("##../##../..##/..##");
        const Project before = user.project();
        dropAndAnswer(user, saveYard(user, {0b0101, 0b1010}), [&] {
            QCOMPARE(user.control<QComboBox>("Wall").currentText(), "Brick");
            QTRY_VERIFY(user.sees("1 transition is missing"));
            VERIFY_CONTAINS(user.control<QListWidget>("Misleading art").item(0)->text(),
                            "Floor is drawn as Brick");
            const QImage sketch = user.control<QListWidget>("Missing transitions")
                                      .item(0)
                                      ->icon()
                                      .pixmap(48)
                                      .toImage();
            // Brick at the top left and bottom right, and sand in the other corners.
            QCOMPARE(sketch.pixel(12, 12), colourOfPlace({3, 3}));
            QCOMPARE(sketch.pixel(36, 36), colourOfPlace({3, 3}));
            QCOMPARE(sketch.pixel(36, 12), colourOfPlace({0, 0}));
            QCOMPARE(sketch.pixel(12, 36), colourOfPlace({0, 0}));
            user.clickRow("Missing transitions", "×1");
            QVERIFY(user.sees("(2, 2)"));
            user.pick("Wall", "Sand");
            QTRY_VERIFY(user.sees("has every transition"));
            user.pick("Floor", "Brick");
            user.clickButton("Use this art");
        });
        QCOMPARE(placeShownAt(user.project(), {0, 0}), QPoint(0, 0));
        QCOMPARE(placeShownAt(user.project(), {3, 0}), QPoint(3, 3));

        user.inDialogs([&] { user.clickButton("theme/Wang colours"); }, {[&] {
                           QCOMPARE(user.control<QComboBox>("Wall").currentText(), "Sand");
                           user.pick("Wall", "Brick");
                           user.clickButton("Use this art");
                       }});
        QCOMPARE(placeShownAt(user.project(), {0, 0}), QPoint(3, 3));
        QCOMPARE(user.project().tilesets.size(), before.tilesets.size() + 1);
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.project(), before);
    }

    void aCollectionCanBePickedFrom()
    {
        User user("..");
        QVERIFY(placeSheet({1, 1}, 16).save(user.file("small.png")));
        QVERIFY(placeSheet({2, 2}, 8).mirrored().save(user.file("other.png")));
        writeFile(user.file("props.tsx"),
                  "<tileset name='Props' tilewidth='16' tileheight='16' columns='0'>"
                  "<tile id='3'><image source='small.png' width='16' height='16'/></tile>"
                  "<tile id='40'><image source='other.png' width='16' height='16'/></tile>"
                  "</tileset>");
        user.drop(user.file("props.tsx"));
        QTRY_COMPARE(user.control<QComboBox>("tiles/Tileset").currentText(), "Props");
        user.choose("layer.addTile");
        user.holdOn(user.control("tiles/Tiles"), {75, 25});
        user.letGo();
        user.click({1, 0});
        QCOMPARE(user.workspace().layer()->as<TileLayer>()->tiles.at({1, 0}).index(), 40);
    }

    void wangTilesTurnBackIntoTerrain()
    {
        User user{GeneratorRegistry()};
        saveYard(user);
        user.open(saveYardMap(user));
        QCOMPARE(user.control<QComboBox>("tiles/Tileset").currentText(), "Yard");
        QTRY_VERIFY(!user.control("tiles/Tileset").visibleRegion().isEmpty());
        user.choose("art.toTerrain");
        QVERIFY(user.workspace().layer()->as<TerrainLayer>());
        QCOMPARE(user.context().tools.chosenId(), "terrain");
        QVERIFY(user.level().content<TileLayer>(1)->tiles.usedBounds().isEmpty());
        QCOMPARE(placeShownAt(user.project(), {1, 0}), QPoint(3, 0));

        user.choose("layer.addTile");
        user.inDialog("art.toTerrain", user.replying("No tile of this layer", QMessageBox::Ok));
    }

    void aChangedImageIsDrawnAnew()
    {
        User user("#.");
        bringWallTile(user);
        QTRY_COMPARE(colourOnCanvas(user, {0, 0}), colourOfPlace({1, 2}));
        // Save as painting programs do: write a new file, which then replaces the old one.
        QVERIFY(placeSheet({6, 4}, 16).mirrored().save(user.file("new.png")));
        writeFile(user.file("sheet.png"), readFile(user.file("new.png")));
        QTRY_COMPARE(colourOnCanvas(user, {0, 0}), colourOfPlace({1, 1}));
        QCOMPARE(user.undoSteps(), 1);

        user.clickButton("Add the new tiles");
        QCOMPARE(user.project().tilesets.last().columns(), 6);
        QCOMPARE(placeShownAt(user.project(), {0, 0}), QPoint(1, 1));
    }

    void aSheetThatShrinksIsNamed()
    {
        User user("#.");
        bringWallTile(user);
        saveSheet(user, {3, 4});
        QTRY_VERIFY(user.sees("sheet.png has lost columns or rows"));
        saveSheet(user, {4, 4});
        QTRY_VERIFY(!user.sees("has lost columns or rows"));
    }

    void terrainUnderAnOpenedMapIsBroughtToLight_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("bottomLayer");
        QTest::addColumn<bool>("isMapVisible");
        QTest::newRow("move") << "Move terrain up" << 1 << true;
        QTest::newRow("hide") << "Hide tile layers" << 2 << false;
    }

    void terrainUnderAnOpenedMapIsBroughtToLight()
    {
        QFETCH(QString, answer);
        QFETCH(int, bottomLayer);
        QFETCH(bool, isMapVisible);
        User user{GeneratorRegistry()};
        saveYard(user);
        user.open(saveYardMap(user));
        const QRgb mapColour = colourOnCanvas(user, {0, 0});
        user.workspace().edit("Generate", [](Level& level) {
            level.baseTerrain().base.set({0, 0}, {terrainId(u"water")});
        });
        QTRY_VERIFY(user.sees("hidden under the map"));
        user.clickButton(answer);
        QVERIFY(!user.sees("hidden under the map"));
        QCOMPARE(user.level().layers.front().id, bottomLayer);
        QCOMPARE(user.level().layer(1)->visible, isMapVisible);
        QTRY_VERIFY(colourOnCanvas(user, {0, 0}) != mapColour);
    }

    void aMissingImageHasOneBanner()
    {
        User user;
        saveYard(user);
        QVERIFY(QFile::remove(user.file("sheet.png")));
        user.open(saveYardMap(user));
        QVERIFY(user.sees("sheet.png cannot be read"));
        QVERIFY(!user.sees("with these warnings"));
    }

    void aMissingImageIsLocated()
    {
        User user("#.");
        bringWallTile(user);
        const Project before = user.project();
        QVERIFY(QFile::rename(user.file("sheet.png"), user.file("moved.png")));
        QTRY_VERIFY(user.sees("sheet.png cannot be read"));
        QTRY_VERIFY(colourOnCanvas(user, {0, 0}) != colourOfPlace({1, 2}));
        QCOMPARE(user.project(), before);

        user.inDialogs([&] { user.clickButton("Locate"); },
                       {user.givingFile(user.file("moved.png"))});
        QVERIFY(!user.sees("cannot be read"));
        QTRY_COMPARE(colourOnCanvas(user, {0, 0}), colourOfPlace({1, 2}));
        user.press("Ctrl+Z");
        QVERIFY(user.sees("cannot be read"));
    }

    void aMissingTilesetIsLocatedAndThenWatched()
    {
        User user{GeneratorRegistry()};
        user.open(saveYardMap(user));
        QVERIFY(user.sees("yard.tsx cannot be read"));
        QVERIFY(QFile::rename(saveYard(user), user.file("found.tsx")));
        user.inDialog("art.locate", user.givingFile(user.file("found.tsx")));
        QCOMPARE(placeShownAt(user.project(), {1, 0}), QPoint(3, 0));

        writeFile(user.file("found.tsx"), brickAndSandTsx({5}));
        QTRY_VERIFY(user.sees("found.tsx has changed"));
        user.clickButton("Reload");
        QCOMPARE(user.project().tilesets.last().wangSets.first().tiles.size(), 15);
    }
};

MAPWRIGHT_SUITE(ArtFilesTest)

} // namespace mapwright::test

#include "art_files_test.moc"
