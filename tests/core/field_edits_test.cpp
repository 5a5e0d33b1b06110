#include "core/edit/field_edits.h"
#include "core/edit/object_edits.h"
#include "core/formats/project/built_in.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

Property lootWith(const QString& member, int amount)
{
    return {.name = "loot",
            .type = Property::Type::Class,
            .members = {{member, Property::Type::Int, amount}}};
}

} // namespace

class FieldEditsTest : public QObject {
    Q_OBJECT

private slots:

    void renamingAMemberKeepsItsValues()
    {
        Project project = standardProject();
        findBy(project.legend.entityTypes, &EntityType::key, QString("monster"))->fields = {
            lootWith("gold", 1)};
        MapObject monster = MapObject::entity("monster", {0, 0});
        monster.properties = {lootWith("gold", 7)};
        Level level = levelOf("..");
        const ObjectRef ref = addObject(project.legend, level, level.baseLayers.entities, monster);
        project.addLevel(level);

        redefineField(project, "monster", {"loot", "gold"}, {"coins", Property::Type::Int, 0});
        QCOMPARE(project.legend.entityType(u"monster")->fields, Properties{lootWith("coins", 1)});
        QCOMPARE(findObject(project.levels.first(), ref)->properties,
                 Properties{lootWith("coins", 7)});
    }

    void renamingALevelFieldKeepsItsValuesOrFails()
    {
        Project project = standardProject();
        project.legend.levelFields = {{"music", Property::Type::String, "calm"}};
        project.addLevel(levelOf("."));
        project.levels.first().properties = {{"music", Property::Type::String, "boss"},
                                             {"song", Property::Type::Int, 2}};
        const Project before = project;
        QVERIFY(errorOf([&] {
                    redefineLevelField(project, {"music"}, {"song"});
                }).contains("already has"));
        QCOMPARE(project, before);
        redefineLevelField(project, {"music"}, {"track", Property::Type::Text, ""});
        QCOMPARE(project.levels.first().properties.first(),
                 (Property{"track", Property::Type::Text, "boss"}));
    }

    void editingAMemberLeavesTheOthersInherited()
    {
        Property inherited = lootWith("gold", 1);
        inherited.members.push_back({"gems", Property::Type::Int, 2});
        Properties own;
        propertyToEdit(own, {inherited}, {"loot", "gold"}).value = 7;
        QCOMPARE(own, Properties{lootWith("gold", 7)});
    }

    void pointsTurnWithTheirPrefab()
    {
        MapObject guard = MapObject::entity("monster", {0, 0});
        guard.properties = {{"post", Property::Type::Point, QPointF(2.5, 0.5)}};
        const MapObject turned = Prefab{.cells = Raster<Cell>(QSize(3, 2)), .entities = {guard}}
                                     .turned(1, false)
                                     .entities.first();
        QCOMPARE(turned.position + turned.properties.first().value.toPointF(), QPointF(1.5, 2.5));
    }
};

MAPWRIGHT_SUITE(FieldEditsTest)

} // namespace mapwright::test

#include "field_edits_test.moc"
