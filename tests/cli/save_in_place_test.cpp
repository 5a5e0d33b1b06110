#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/resize.h"
#include "core/edit/templates.h"
#include "core/formats/registry.h"
#include "core/formats/value_names.h"
#include "core/themes/tile_edits.h"
#include "core/themes/wang_set_edits.h"
#include "tests/cli/map_json.h"
#include "tests/core/team_map.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Maps, tilesets and templates that are saved in their own files, as Tiled then reads them.
class SaveInPlaceTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Project&, Level&)>;

    const Workspace m_here;

    /// Has Tiled write the file again as `out`, and returns that text; empty if it refuses.
    QByteArray writtenByTiled(const QString& file, const QString& out) const
    {
        const QString suffix = QFileInfo(out).suffix();
        QFile::remove(m_here.path(out));
        m_here.run("tiled", (suffix.startsWith("ts") ? "--export-tileset " : "--export-map ") +
                                (suffix.endsWith(u'j') ? "json" : suffix) + ' ' + file + ' ' + out);
        return QFile::exists(m_here.path(out)) ? m_here.read(out) : QByteArray();
    }

    QJsonObject readByTiled(const QString& file, const QString& out = "tiled.tmj") const
    {
        return QJsonDocument::fromJson(writtenByTiled(file, out)).object();
    }

    static QByteArray textOf(const QJsonObject& json) { return QJsonDocument(json).toJson(); }

    /// Removes the tiles of the layer with this id, and the old places of image layers.
    static QJsonObject withoutData(QJsonObject parent, int layerId)
    {
        if (parent.value("id") == layerId) {
            parent.remove("data");
            parent.remove("chunks");
        }
        if (parent.value("type") == "imagelayer") {
            parent.remove("x");
            parent.remove("y");
        }
        QJsonArray layers;
        for (const QJsonValue layer : parent.value("layers").toArray())
            layers.append(withoutData(layer.toObject(), layerId));
        parent["layers"] = layers;
        return parent;
    }

    /// Opens the map, edits it and saves it. Returns the edited project.
    Project edit(const QString& map, const Edit& change) const
    {
        const Project opened = openProject(m_here.path(map));
        Project edited = opened;
        change(edited, edited.levels.first());
        for (const QString& warning : saveDocument(edited, m_here.path(map), {opened}))
            QTest::qFail(qPrintable(warning), __FILE__, __LINE__);
        return edited;
    }

    /// Returns the name of a fresh copy of the file, in the same folder.
    QString copyOf(const QString& file) const
    {
        const QString copy = QFileInfo(file).path() + "/copy." + QFileInfo(file).suffix();
        m_here.write(copy, m_here.read(file));
        return copy;
    }

    /// Returns 0 if the level has no such layer.
    static int firstLayer(const Level& level, Layer::Kind kind)
    {
        for (const PlacedLayer& placed : level.placedLayers()) {
            if (placed.layer->kind() == kind)
                return placed.layer->id;
        }
        return 0;
    }

    /// Flips the first tile of the layer, which changes its number.
    static void flipOneTile(Level& level, int layerId)
    {
        Grid<TileRef>& tiles = tilesOf(level, layerId);
        bool isDone = false;
        forEachCell(tiles.usedBounds(), [&](QPoint cell) {
            if (const TileRef tile = tiles.at(cell); !tile.isNull() && !std::exchange(isDone, true))
                tiles.set(cell, tile.withFlips(tile.flips() ^ TileRef::Horizontal));
        });
    }

    static QList<MapObject>& objectsIn(Level& level)
    {
        return level.content<ObjectLayer>(firstLayer(level, Layer::Kind::Object))->paint;
    }

    /// Edits that work on any map, if they are made in this order.
    QList<Edit> manyEdits() const
    {
        const Properties extras{{"zebra", Property::Type::Int, 7},
                                {"apple", Property::Type::String, "two\nlines <&> \"洞窟\""}};
        const auto add = [=](Project& project, Level& level) {
            for (const auto shape : {MapObject::Shape::Ellipse, MapObject::Shape::Rectangle})
                addObject(project.legend, level, firstLayer(level, Layer::Kind::Object),
                          {.shape = shape,
                           .type = "npc",
                           .name = "Ann",
                           .position = {1, 0.5},
                           .properties = extras});
        };
        const auto stamp = [this](Project& project, Level& level) {
            QStringList warnings;
            const int tileset = importTileset(project, m_here.path("team/ground.tsx"), warnings);
            tilesOf(level, addLayer(level, Layer::Kind::Tile)).set({1, 0}, {tileset, 9});
        };
        return {
            [](Project&, Level& level) { addLayer(level, Layer::Kind::Object); },
            add,
            [](Project&, Level& level) { objectsIn(level).first().position += QPointF(1, 1); },
            [](Project&, Level& level) { objectsIn(level).last().properties.removeLast(); },
            [](Project&, Level& level) { objectsIn(level).move(0, objectsIn(level).size() - 1); },
            [](Project&, Level& level) { objectsIn(level).removeFirst(); },
            [=](Project&, Level& level) { level.properties += extras; },
            [=](Project&, Level& level) { level.layers.front().properties += extras; },
            [](Project&, Level& level) { level.layers.front().name = "Tom & \"Jerry\""; },
            [](Project&, Level& level) { level.layers.front().visible ^= true; },
            stamp,
            [](Project&, Level& level) {
                moveLayer(level, level.layers.back().id, {0, 0});
            },
            [](Project&, Level& level) {
                moveLayer(level, level.layers.front().id, {addLayer(level, Layer::Kind::Group), 0});
            },
            [](Project&, Level& level) { level.layers.front().properties.clear(); },
            [](Project&, Level& level) { resizeLevel(level, level.bounds().adjusted(0, 0, 2, 2)); },
            [](Project&, Level& level) { removeLayer(level, level.layers.front().id); }};
    }

    void addRowsFor(const QStringList& endings) const
    {
        QTest::addColumn<QString>("file");
        for (const QString& name : m_originals) {
            if (endings.contains(QFileInfo(name).suffix()))
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    QStringList m_originals;

private slots:
    void initTestCase()
    {
        copyOwnMaps(m_here.path("own"));
        copyFolder(samplesFolder(), m_here.path("samples"));
        copyFolder(TeamMap().folder.path(), m_here.path("team"));
        for (const QString name : {"own/everything", "own/infinite", "team/map"})
            writtenByTiled(name + ".tmx", name + "-tiled.tmj");
        writtenByTiled("team/ground.tsx", "team/ground-tiled.tsj");
        for (const QString& encoding : encodingNames) {
            for (const QString name : {"team/map", "own/infinite"}) {
                const Project project = openProject(m_here.path(name + ".tmx"));
                exportLevel(project, project.levels.first(),
                            {m_here.path(name + u'-' + encoding + ".tmx"),
                             Encoding(encodingNames.indexOf(encoding))});
            }
        }
        writtenByTiled("team/map-zlib.tmx", "team/map-zlib.tmj");
        m_here.write("team/windows.tmx",
                     "\xef\xbb\xbf" + m_here.read("team/map.tmx").replace("\n", "\r\n"));
        m_here.write("team/windows.tmj",
                     "\xef\xbb\xbf" + m_here.read("team/map-tiled.tmj").replace("\n", "\r\n"));
        m_originals = m_here.contents();
    }

    void publicSamplesAreAtHand()
    {
        if (!samplesFolder().exists())
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
    }

    void anUnchangedMapKeepsEveryByte_data() { addRowsFor({"tmx", "tmj", "json"}); }

    void anUnchangedMapKeepsEveryByte()
    {
        QFETCH(QString, file);
        const auto everything = [&] {
            QMap<QString, QByteArray> files;
            for (const QString& name : m_here.contents())
                files[name] = QFileInfo(m_here.path(name)).isFile() ? m_here.read(name) : "";
            return files;
        };
        const QMap<QString, QByteArray> before = everything();
        edit(file, [](Project&, Level&) {});
        QCOMPARE(m_here.contents(), before.keys());
        COMPARE_TEXT(m_here.read(file), before[file]);
        QVERIFY(everything() == before);
    }

    void oneTileChangesOnlyItsLayersData_data() { addRowsFor({"tmx", "tmj", "json"}); }

    void oneTileChangesOnlyItsLayersData()
    {
        QFETCH(QString, file);
        const QString map = copyOf(file);
        const int layer =
            firstLayer(openProject(m_here.path(map)).levels.first(), Layer::Kind::Tile);
        if (layer == 0)
            QSKIP("it has no tile layer");
        const QStringList files = m_here.contents();
        Level edited =
            edit(map, [&](Project&, Level& level) { flipOneTile(level, layer); }).levels.first();
        QCOMPARE(m_here.contents(), files);
        const auto [removed, added] = changedLines(m_here.read(file), m_here.read(map));
        // This map has chunks of odd sizes, so its layer is cut into new ones.
        QVERIFY2(file == "own/infinite.tmx" || (removed.size() == 1 && added.size() == 1),
                 qPrintable(diffOf(m_here.read(file), m_here.read(map))));
        QCOMPARE(added.first().endsWith('\r'), removed.first().endsWith('\r'));
        QCOMPARE(openProject(m_here.path(map)).levels.first(), edited);

        const QJsonObject before = readByTiled(file);
        if (before.isEmpty() || file == "own/lost.tmx")
            return; // It is too new for this Tiled, or lacks its tileset.
        COMPARE_TEXT(textOf(withoutData(readByTiled(map), layer)),
                     textOf(withoutData(before, layer)));
        Level read = openProject(m_here.path("tiled.tmj")).levels.first();
        forEachCell(edited.bounds(), [&](QPoint cell) {
            const TileRef tile =
                tilesOf(read, layer).at(cell + edited.tiled.origin - read.tiled.origin);
            QCOMPARE(tile.flips(), tilesOf(edited, layer).at(cell).flips());
            QCOMPARE(tile.index(), tilesOf(edited, layer).at(cell).index());
        });
    }

    void manyEditsGiveWhatAnExportGives_data() { addRowsFor({"tmx", "tmj", "json"}); }

    void manyEditsGiveWhatAnExportGives()
    {
        QFETCH(QString, file);
        const QString map = copyOf(file);
        Project expected = openProject(m_here.path(map));
        for (const Edit& change : manyEdits()) {
            const Project saved = expected;
            change(expected, expected.levels.first());
            QCOMPARE(saveDocument(expected, m_here.path(map), {saved}), QStringList());
        }
        const QByteArray text = m_here.read(map);
        QVERIFY(!QFile::exists(m_here.path(map + ".mapwright-data")));
        QCOMPARE(text.count("\r\n"), file.contains("windows") ? text.count('\n') : 0);
        QCOMPARE(text.first(3), m_here.read(file).first(3));

        const Level& level = expected.levels.first();
        exportLevel(expected, level, {m_here.path("export.tmx"), level.exportSettings.encoding});
        if (file == "own/lost.tmx" || file.contains("recent"))
            return; // Not every Tiled reads these.
                    // A file may number its tiles with gaps, so Tiled's own numbers are compared.
        QJsonObject exported = readByTiled("export.tmx");
        QJsonObject read = readByTiled(map);
        QVERIFY(!exported.isEmpty());
        // Tiled 1.12 orders the tiles of this old tileset by their keys as text.
        if (file == "own/old.json") {
            exported.remove("tilesets");
            read.remove("tilesets");
        }
        COMPARE_TEXT(textOf(withoutData(read, 0)), textOf(withoutData(exported, 0)));
    }

    void tiledFindsNothingToChangeInOurEdits_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file : {"team/map.tmx", "own/everything.tmx", "own/infinite.tmx"})
            QTest::newRow(file) << file;
    }

    void tiledFindsNothingToChangeInOurEdits()
    {
        QFETCH(QString, file);
        const QString folder = QFileInfo(file).path();
        const QString map = folder + "/by-tiled.tmx";
        QVERIFY(!writtenByTiled(file, map).isEmpty());
        for (const Edit& change : manyEdits())
            edit(map, change);
        COMPARE_TEXT(m_here.read(map), writtenByTiled(map, folder + "/again.tmx"));
    }

    void anEditedTilesetKeepsAllElse_data() { addRowsFor({"tsx", "tsj"}); }

    void anEditedTilesetKeepsAllElse()
    {
        QFETCH(QString, file);
        const QString copy = copyOf(file);
        Project opened = openProject(m_here.path("team/map.tmx"));
        QStringList warnings;
        const int id = importTileset(opened, m_here.path(copy), warnings);
        Project project = opened;
        Tileset& tileset = *project.tileset(id);
        const int index = tileset.isCollection ? tileset.tiles.firstKey() : 1;
        editTile(tileset, index, [&](TileData& tile) {
            tile.className = "trap";
            tile.probability = 0.125;
            tile.animation = {{index, 50}, {index, 70}};
            mapwright::setProperty(tile.properties, {"hurts", Property::Type::Bool, true});
            setCollisionShapes(
                tile, {{.shape = MapObject::Shape::Rectangle, .position = {1, 2}, .size = {3, 4}}});
        });
        addWangSet(tileset, WangSet::Kind::Edge);
        paintWangColour(tileset.wangSets.last(), index, 2, 1);
        QCOMPARE(saveDocument(project, m_here.path("team/map.tmx"), {opened}), QStringList());

        QJsonObject before = readByTiled(file, "tiled.tsj");
        QJsonObject after = readByTiled(copy, "tiled.tsj");
        const auto takeTile = [&](QJsonObject& json) {
            QJsonArray others;
            QJsonValue taken;
            for (const QJsonValue tile : json.value("tiles").toArray()) {
                if (tile["id"] == index)
                    taken = tile;
                else
                    others.append(tile);
            }
            json["tiles"] = others;
            return taken;
        };
        takeTile(before);
        const QJsonValue tile = takeTile(after);
        QCOMPARE(tile["type"], "trap");
        QCOMPARE(tile["probability"], 0.125);
        QCOMPARE(tile["animation"].toArray().size(), 2);
        QCOMPARE(tile["animation"][1]["duration"], 70);
        QCOMPARE(propertyOf(tile, "hurts"), true);
        QCOMPARE(tile["objectgroup"]["objects"].toArray().size(), 1);
        QCOMPARE(tile["objectgroup"]["objects"][0]["y"], 2);
        QCOMPARE(tile["objectgroup"]["objects"][0]["width"], 3);
        QJsonArray sets = after.value("wangsets").toArray();
        const QJsonValue added = sets.takeAt(sets.size() - 1);
        QCOMPARE(added["type"], "edge");
        QCOMPARE(added["wangtiles"][0]["wangid"].toArray(), (QJsonArray{0, 0, 1, 0, 0, 0, 0, 0}));
        after["wangsets"] = sets;
        before["wangsets"] = before.value("wangsets").toArray();
        COMPARE_TEXT(textOf(after), textOf(before));
    }

    void tiledPlacesOurTemplates_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file : {"team/kinds/chest.tx", "team/kinds/chest.tj"})
            QTest::newRow(file) << file;
    }

    void tiledPlacesOurTemplates()
    {
        QFETCH(QString, file);
        const QString map = copyOf("team/map.tmx");
        edit(map, [&](Project& project, Level& level) {
            const MapObject chest{.shape = MapObject::Shape::Tile,
                                  .type = "loot",
                                  .name = "chest",
                                  .size = {2, 1},
                                  .tile = {firstTilesetOf(project).id, 5},
                                  .properties = {{"gold", Property::Type::Int, 9}}};
            const ObjectTemplate made = templateFrom(project, level, chest, m_here.path(file));
            m_here.write(file, templateFormatOf(file)->writeTemplate(project, made));
            const ObjectTemplate read = templateFormatOf(file)->readTemplate(project, made.path);
            QCOMPARE(read, made);
            useTemplate(project, level, read);
            addObject(project.legend, level, 2, instanceOf(project, level, read, {3, 4}));
        });
        VERIFY_CONTAINS(m_here.read(map),
                        "<object id=\"3\" template=\"" + file.mid(5) + "\" x=\"48\" y=\"64\"/>");
        const QJsonValue object = itemNamed(
            readByTiled("--detach-templates " + map).value("layers")[1]["objects"], "chest");
        QCOMPARE(object["type"], "loot");
        QCOMPARE(object["gid"], 6);
        QCOMPARE(object["width"], 32);
        QCOMPARE(object["y"], 64);
        QCOMPARE(propertyOf(object, "gold"), 9);
    }
};

MAPWRIGHT_SUITE(SaveInPlaceTest)

} // namespace mapwright::test

#include "save_in_place_test.moc"
