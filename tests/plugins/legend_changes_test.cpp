#include "core/edit/field_edits.h"
#include "core/edit/object_edits.h"
#include "core/formats/project/project_json.h"
#include "core/generate/legend_changes.h"
#include "core/generate/recipe_runner.h"
#include "core/model/shown_objects.h"
#include "tests/core/fixtures.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// References to a terrain, an entity type or a field are updated when it changes.
class LegendChangesTest : public QObject {
    Q_OBJECT

    const GeneratorRegistry& m_generators = shippedGenerators();

    void regenerate(Project& project) const
    {
        Level& level = project.levels.first();
        adoptBase(level, runRecipe(project, level, m_generators, {}));
    }

    Project generated(const QStringList& steps) const
    {
        Project project = standardProject();
        Level level = Level::blank("level", {32, 24}, "cave");
        for (const QString& id : steps)
            appendStep(level.recipe, m_generators.require(id).info);
        project.addLevel(level);
        regenerate(project);
        return project;
    }

    /// Two levels and a prefab, whose monsters have each set `value`.
    static Project withMonstersThatSet(const Property& value)
    {
        Project project = standardProject();
        findBy(project.legend.entityTypes, &EntityType::key, u"monster")->fields = {value};
        MapObject monster = MapObject::entity("monster", {1, 1});
        monster.properties = {value};
        project.prefabs.first().entities = {monster};
        for (int count = 0; count < 2; ++count) {
            Level level = levelOf(".../...");
            addObject(project.legend, level, level.baseLayers.entities, monster);
            project.addLevel(level);
        }
        return project;
    }

    static QList<Properties> ownValuesIn(const Project& project)
    {
        QList<Properties> values{project.prefabs.first().entities.first().properties};
        for (const Level& level : project.levels)
            values.append(entitiesOf(project.legend, level).first()->properties);
        return values;
    }

private slots:
    void valuesFollowTheirField_data()
    {
        using enum Property::Type;
        QTest::addColumn<Property>("before");
        QTest::addColumn<Property>("field");
        QTest::addColumn<Property>("after");
        const auto row = [](const char* name, const Property& before, const Property& field,
                            const Property& after) {
            QTest::newRow(name) << before << field << after;
        };
        row("renamed", {"hp", Int, 9}, {"health", Int, 0}, {"health", Int, 9});
        row("to a decimal", {"hp", Int, 9}, {"hp", Float, 0.0}, {"hp", Float, 9.0});
        row("from a text", {"hp", String, "12"}, {"life", Int, 0}, {"life", Int, 12});
        row("no number", {"hp", String, "lots"}, {"life", Int, 0}, {"life", String, "lots"});
        row("a fraction", {"hp", Float, 1.5}, {"hp", Int, 1}, {"hp", Float, 1.5});
        row("a new choice", {"mood", Enum, "sad", {"calm", "sad"}},
            {"mood", Enum, "calm", {"wild", "calm", "sad"}},
            {"mood", Enum, "sad", {"wild", "calm", "sad"}});
        row("a renamed choice", {"mood", Enum, "sad", {"calm", "sad"}},
            {"mood", Enum, "calm", {"calm", "glum"}}, {"mood", Enum, "glum", {"calm", "glum"}});
        row("a removed choice", {"mood", Enum, "sad", {"calm", "sad"}},
            {"mood", Enum, "calm", {"calm"}}, {"mood", Enum, "sad", {"calm", "sad"}});
    }

    void valuesFollowTheirField()
    {
        QFETCH(const Property, before);
        QFETCH(const Property, field);
        QFETCH(const Property, after);
        Project project = withMonstersThatSet(before);
        redefineField(project, "monster", {before.name}, field);
        QCOMPARE(ownValuesIn(project), QList<Properties>(3, {after}));
        QCOMPARE(project.legend.entityType(u"monster")->fields.first().type, field.type);
        QCOMPARE(readProject(writeProject(project, {}), {}).levels, project.levels);
    }

    void aFieldTakesNoNameThatWouldLoseSomething()
    {
        Project project = withMonstersThatSet({"hp", Property::Type::Int, 9});
        project.levels.last().baseEntities().paint.first().properties.append(
            {"health", Property::Type::Int, 1});
        const Project before = project;
        const Property health{"health", Property::Type::Int, 0};
        VERIFY_CONTAINS(errorOf([&] { redefineField(project, "monster", {"hp"}, health); }),
                        "at 1,1 already has");
        VERIFY_CONTAINS(errorOf([&] { redefineField(project, "teleporter_1", {"link"}, health); }),
                        "pair teleporters");
        QCOMPARE(project, before);
    }

    void editsAndDeletionsOutlastANewTypeAndAReroll_data()
    {
        QTest::addColumn<QString>("newKey");
        QTest::newRow("renamed") << "orc";
        QTest::newRow("renamed like a terrain") << "door";
        QTest::newRow("replaced") << "town";
    }

    void editsAndDeletionsOutlastANewTypeAndAReroll()
    {
        QFETCH(const QString, newKey);
        Project project = generated({"cave", "scatter"});
        Level& level = project.levels.first();
        level.recipe.steps.last().parameters.remove("entity");
        const QList<MapObject> monsters = level.baseEntities().base.list();
        QVERIFY(monsters.size() > 2);
        objectToEdit(level, ObjectRef::to(level.baseLayers.entities, monsters[0])).name = "Boss";
        deleteObjects(project.legend, level,
                      {ObjectRef::to(level.baseLayers.entities, monsters[1])});
        if (project.legend.entityType(newKey)) {
            removeEntityType(project, m_generators, "monster", newKey);
        } else {
            rekeyEntityType(project, m_generators, "monster", "interim");
            rekeyEntityType(project, m_generators, "interim", newKey);
        }
        const QByteArray shown = writeTextLevel(project.legend, project.levels.first());
        regenerate(project);
        QCOMPARE(writeTextLevel(project.legend, project.levels.first()), shown);
        const QList<const MapObject*> entities = entitiesOf(project.legend, project.levels.first());
        QCOMPARE(entities.size(), monsters.size() - 1);
        QCOMPARE(entities.last()->name, "Boss");
        QCOMPARE(entities.first()->type, newKey);
    }

    void aRecipeRunsWithoutADeletedType()
    {
        Project project = generated({"cave", "scatter"});
        project.levels.first().baseEntities().base = {};
        QVERIFY(isEntityTypeUsed(project, m_generators, "monster"));
        removeEntityType(project, m_generators, "monster", {});
        QCOMPARE(errorOf([&] { regenerate(project); }), QString());
    }

    void aRenamedTypeKeepsItsSprite()
    {
        Project project = generated({"cave"});
        const TileRef sprite = project.theme("cave")->entities.value("monster");
        QVERIFY(!sprite.isNull());
        rekeyEntityType(project, m_generators, "monster", "orc");
        QCOMPARE(project.legend.entityType(u"orc")->icon, sprite);
        rekeyEntityType(project, m_generators, "orc", "monster");
        QCOMPARE(project.legend, Legend::standard());

        project.themes.append({.id = "own", .entities = {{"monster", TileRef(32, 4)}}});
        project.levels.first().theme = "own";
        rekeyEntityType(project, m_generators, "monster", "orc");
        QCOMPARE(project.theme("own")->entities.value("orc"), TileRef(32, 4));
        QVERIFY(project.legend.entityType(u"orc")->icon.isNull());
    }

    void anExampleFollowsItsCharacters()
    {
        Project project = generated({"wfc"});
        const Raster<Cell> before = project.levels.first().terrain({0, 0, 32, 24});
        changeCharacter(project, m_generators, U'#', "X");
        regenerate(project);
        QVERIFY(project.levels.first().terrain({0, 0, 32, 24}) == before);

        removeTerrain(project, m_generators, terrainId(u"wall"), terrainId(u"water"));
        const QString example =
            project.levels.first().recipe.steps.first().parameters.value("example").toString();
        QVERIFY(example.contains(u'~') && !example.contains(u'X'));
    }
};

MAPWRIGHT_SUITE(LegendChangesTest)

} // namespace mapwright::test

#include "legend_changes_test.moc"
