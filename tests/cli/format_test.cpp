#include "core/formats/files.h"
#include "core/formats/project/preset_files.h"
#include "core/model/shown_objects.h"
#include "tests/cli/workspace.h"
#include "tests/core/rich_project.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// format-1.mapwright stays as 0.1.0 wrote it, and must always open. See FrozenFormatTest for
/// format 2.
class FormatTest : public QObject {
    Q_OBJECT

    Workspace m_here;

    Project fixture() const { return openProject(m_here.path("format-1.mapwright")); }

    Outcome checkSchema(const QString& arguments) const
    {
        return m_here.run(projectFolder().filePath("scripts/check_schema.py"), arguments);
    }

private slots:
    void initTestCase() { copyOwnMaps(m_here.folder()); }

    void everyKeyOfTheFixturesIsKnown()
    {
        QStringList warnings;
        openProject(m_here.path("format-1.mapwright"), &warnings);
        openProject(m_here.path("format-2.mapwright"), &warnings);
        QCOMPARE(warnings, QStringList());
    }

    void format1IsSavedAsFormat2WithNothingLost()
    {
        saveProject(fixture(), m_here.path("migrated.mapwright"));
        VERIFY_DONE(checkSchema("migrated.mapwright"));
        QCOMPARE(openProject(m_here.path("migrated.mapwright")), fixture());
    }

    void format1KeysOpenTheDoorsOfTheirColourOnly()
    {
        const auto type = [](const char* key, const char* character, const char* role, int colour) {
            return QJsonObject{{"key", key},          {"name", key},  {"character", character},
                               {"colour", "#808080"}, {"role", role}, {"keyColour", colour}};
        };
        QJsonObject root = QJsonDocument::fromJson(m_here.read("format-1.mapwright")).object();
        QJsonArray types = root["entityTypes"].toArray();
        types << type("card", "c", "key", 3) << type("hatch", "h", "lockedDoor", 3)
              << type("key_red", "r", "key", 2) << type("vault", "v", "lockedDoor", 0);
        root["entityTypes"] = types;
        m_here.write("keys.mapwright", QJsonDocument(root).toJson());
        m_here.write(
            "keys.preset",
            QJsonDocument(
                QJsonObject{{"presetVersion", 1},
                            {"name", "Keys"},
                            {"size", QJsonArray{9, 9}},
                            {"seed", "1"},
                            {"steps", QJsonArray{QJsonObject{
                                          {"id", "a"}, {"generator", "cave"}, {"version", 1}}}},
                            {"terrains", root["terrains"]},
                            {"entityTypes", types}})
                .toJson());

        for (const Legend& legend : {openProject(m_here.path("keys.mapwright")).legend,
                                     openPreset(m_here.path("keys.preset")).own.legend}) {
            const auto opens = [&](QStringView key, QStringView door) {
                return legend.entityType(key)->itemRules().gives ==
                       legend.entityType(door)->itemRules().needs;
            };
            QVERIFY(opens(u"key", u"door") && opens(u"card", u"hatch"));
            QVERIFY(!opens(u"key", u"hatch") && !opens(u"card", u"door"));
            QVERIFY(!opens(u"key_red", u"vault"));
        }
    }

    void format1GetsTerrainRolesAndLosesMarksThatMarkNothing()
    {
        QJsonObject root = QJsonDocument::fromJson(m_here.read("format-1.mapwright")).object();
        QJsonObject level = root["levels"].toArray().first().toObject();
        level["intended"] =
            QJsonArray{QJsonObject{{"kind", "orphaned_edit"}}, QJsonObject{{"kind", "soft_lock"}}};
        root["levels"] = QJsonArray{level};
        m_here.write("marks.mapwright", QJsonDocument(root).toJson());

        const Project project = openProject(m_here.path("marks.mapwright"));
        QCOMPARE(project.legend.terrainWith(Terrain::Role::Wall)->key, "wall");
        QCOMPARE(project.legend.terrainWith(Terrain::Role::Floor)->key, "floor");
        QCOMPARE(project.levels.first().rules.intended.size(), 1);
        QCOMPARE(project.levels.first().rules.intended.first().kind, ProblemKind::SoftLock);
    }

    void format1KeepsItsObjectsInOrderWithTheirIds()
    {
        QJsonObject root = QJsonDocument::fromJson(m_here.read("format-1.mapwright")).object();
        QJsonObject level = root["levels"].toArray().first().toObject();
        QJsonArray objects;
        for (const int id : {7, 2, 9, 1, 8})
            objects.append(QJsonObject{{"id", id}, {"x", id}, {"y", 0}});
        level["layers"] = QJsonArray{QJsonObject{{"id", 1},
                                                 {"name", "objects"},
                                                 {"kind", "object"},
                                                 {"paint", objects},
                                                 {"deleted", QJsonArray{"monster@1,1"}}}};
        root["levels"] = QJsonArray{level};
        m_here.write("order.mapwright", QJsonDocument(root).toJson());
        const Level read = openProject(m_here.path("order.mapwright")).levels.first();
        QList<int> ids;
        for (const MapObject& object : read.content<ObjectLayer>(1)->paint)
            ids.append(object.id);
        QCOMPARE(ids, (QList{7, 2, 9, 1, 8}));
        QCOMPARE(read.content<ObjectLayer>(1)->deleted, QSet<QString>{"monster@1,1"});
        QCOMPARE(read.ids.nextObjectId, 20);
    }

    void format1KeepsWhatItsEditsShowedAndHid()
    {
        QJsonObject root = QJsonDocument::fromJson(m_here.read("format-1.mapwright")).object();
        QJsonObject level = root["levels"].toArray().first().toObject();
        const auto entity = [](const char* type, const char* origin, int x) {
            return QJsonObject{{"type", type}, {"origin", origin}, {"x", x}, {"y", 0}};
        };
        QJsonObject named = entity("exit", "exit@only", 1);
        named["id"] = 1;
        named["name"] = "stairs";
        const QJsonObject ownStart{{"id", 2}, {"type", "start"}, {"x", 4}, {"y", 0}};
        const QJsonArray base{entity("start", "start@only", 0), entity("exit", "exit@only", 1),
                              entity("exit", "exit@5,0", 5), entity("monster", "monster@2,0", 2),
                              entity("monster", "monster@3,0", 3)};
        level["layers"] = QJsonArray{QJsonObject{{"id", 2},
                                                 {"name", ""},
                                                 {"kind", "object"},
                                                 {"base", base},
                                                 {"paint", QJsonArray{named, ownStart}},
                                                 {"deleted", QJsonArray{"monster@2,0"}}}};
        level["baseLayers"] = QJsonObject{{"terrain", 0}, {"entities", 2}, {"shapes", 0}};
        level.remove("blocking");
        root["levels"] = QJsonArray{level};
        m_here.write("edits.mapwright", QJsonDocument(root).toJson());

        const Project project = openProject(m_here.path("edits.mapwright"));
        QStringList shown;
        for (const MapObject* each : entitiesOf(project.legend, project.levels.first()))
            shown.append(QString("%1 %2 %3").arg(each->cell().x()).arg(each->type, each->name));
        shown.sort();
        QCOMPARE(shown, QStringList({"1 exit stairs", "3 monster ", "4 start "}));
    }

    void format1GetsTheNewKeys()
    {
        const Project project = fixture();
        const Level& generated = project.levels[0];
        QCOMPARE(generated.rules.intended.first().levelSeed, generated.recipe.seed);
        QVERIFY(generated.ids.spreadsIds);
        QVERIFY(!project.levels[1].ids.spreadsIds);
        QVERIFY(!project.levels[1].generation.recipePlacesExit);

        const auto placesExit = [&](const QJsonObject& step, const QString& generatedType) {
            QJsonObject root = QJsonDocument::fromJson(m_here.read("format-1.mapwright")).object();
            QJsonObject level = root["levels"].toArray().first().toObject();
            level["recipe"] = QJsonObject{{"seed", "1"}, {"steps", QJsonArray{step}}};
            const QJsonObject entity{{"type", generatedType}, {"origin", "a"}, {"x", 0}, {"y", 0}};
            level["layers"] = QJsonArray{QJsonObject{
                {"id", 1}, {"name", ""}, {"kind", "object"}, {"base", QJsonArray{entity}}}};
            root["levels"] = QJsonArray{level};
            m_here.write("exit.mapwright", QJsonDocument(root).toJson());
            return openProject(m_here.path("exit.mapwright"))
                .levels.first()
                .generation.recipePlacesExit;
        };
        QJsonObject step{{"id", "a"}, {"generator", "endpoints"}, {"version", 1}};
        QVERIFY(placesExit(step, "start"));
        step["enabled"] = false;
        QVERIFY(!placesExit(step, "start"));
        QVERIFY(placesExit(step, "exit"));
    }

    /// A reader and a writer with the same mistake in a key would still give the same bytes.
    void format1MeansWhatItDid()
    {
        const Project project = fixture();
        QCOMPARE(project.levels.size(), 5);
        const Level& level = project.levels.first();
        QCOMPARE(QString::fromUtf8(writeTextLevel(project.legend, level)),
                 "########\n#@.#...#\n#.g溶溶.>#\n#.🌿.&🌿 #\n########\n");
        QCOMPARE(level.locks.usedBounds(), QRect(0, 0, 3, 2));
        QCOMPARE(level.recipe.seed, std::numeric_limits<quint64>::max());
        QCOMPARE(level.recipe.steps[1].area, QRegion(1, 1, 4, 2));
        QCOMPARE(level.recipe.steps[1].parameters["example"], "#.\n.#");
        QCOMPARE(level.rules.movement, (Movement{true, true, 2, 4, {{"bush", 3}}}));
        QCOMPARE(level.exportSettings.path, m_here.path("out/cavern.tmj"));
        QCOMPARE(level.exportSettings.preset, ExportSettings::Preset::Godot);
        QCOMPARE(level.content<TerrainLayer>(1)->overrides.at({3, 1}),
                 TileRef(32, 3, TileRef::Vertical));
        QCOMPARE(level.content<TileLayer>(5)->tiles.at({3, 0}), TileRef(32, 3, TileRef::Diagonal));
        QCOMPARE(level.placedLayer(7).offset, QPointF(2.5, 0));
        QCOMPARE(level.content<ImageLayer>(7)->offset, QPoint(37, -21));
        QCOMPARE(project.levels[1].tiled.origin, QPoint(-16, 32));
        QCOMPARE(project.levels[2].layer(2)->blendMode, BlendMode::Multiply);
        QCOMPARE(project.legend.entityType(u"one_way_west")->direction, 3);
        QCOMPARE(project.tileset(32)->tileRect(5), QRect(19, 19, 16, 16));
        QCOMPARE(project.tileset(32)->wangSets[0].tiles[10], (WangId{0, 2, 0, 2, 0, 2, 0, 2}));
        QCOMPARE(project.theme("own")->looks[0].tiles[0][1],
                 (TileVariant{TileRef(32, 2, TileRef::Horizontal), 3}));
        QCOMPARE(project.prefabs[0].sockets[0].cells(), QRect(1, 0, 2, 1));
    }

    void savedFilesPassTheSchema()
    {
        saveProject(richProject(m_here.folder()), m_here.path("rich.mapwright"));
        QString files = "rich.mapwright";
        for (const QString& map : m_here.folder().entryList({"*.tmx", "*.tmj", "*.json"})) {
            saveProject(openProject(m_here.path(map)), m_here.path(map + ".mapwright"));
            files += u' ' + map + ".mapwright";
        }
        VERIFY_DONE(m_here.cli("generate rooms,connect,endpoints,scatter -o made.mapwright"));
        VERIFY_DONE(checkSchema(files + " made.mapwright"));
    }

    void theSchemaIsStrict()
    {
        const QList<std::array<const char*, 3>> damages{
            {"\"nextLayerId\": 30,", "\"nextLayerId\": 30, \"wind\": 3,", "'wind' was unexpected"},
            {"\"kind\": \"group\"", "\"kind\": \"image\"", "'layers' was unexpected"},
            {"\"value\":9", "\"value\":\"9\"", "'9' is not of type 'integer'"},
            {"32:3v", "32:3x", "does not match"}};
        QString files;
        for (int number = 0; const auto& [from, to, complaint] : damages) {
            const QString name = QString("damaged%1.mapwright").arg(number++);
            m_here.write(name, m_here.read("format-2.mapwright").replace(from, to));
            files += u' ' + name;
        }
        const Outcome outcome = checkSchema(files);
        QCOMPARE(outcome.status, 1);
        for (const auto& [from, to, complaint] : damages)
            VERIFY_CONTAINS(outcome.messages, complaint);
    }
};

MAPWRIGHT_SUITE(FormatTest)

} // namespace mapwright::test

#include "format_test.moc"
