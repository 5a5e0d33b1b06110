#include "core/edit/object_edits.h"
#include "core/formats/baked_level.h"
#include "core/formats/project/built_in.h"
#include "core/model/shown_objects.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class BakedLevelTest : public QObject {
    Q_OBJECT

private slots:
    void holdsOnlyTilesAndFinishedObjects()
    {
        Project project = standardProject();
        Level level = levelOf("#####/#@1>#/#####");
        level.theme = "dungeon";
        const MapObject exit = *entitiesOf(project.legend, level).constLast();
        const int copyId = objectToEdit(level, ObjectRef::to(level.baseLayers.entities, exit)).id;
        level.properties.append({"goal", Property::Type::Object, copyId});

        TileArt art(project, level);
        const BakedLevel baked = bakeLevel(project, level, art);
        QCOMPARE(baked.tileGridSize, level.size);
        QVERIFY(std::ranges::count(baked.layers, Layer::Kind::Terrain, &Layer::kind) == 0);
        const auto* walls = findBy(baked.layers, &Layer::name, u"walls")->as<TileLayer>();
        QVERIFY(!walls->tiles.at({0, 0}).isNull() && walls->tiles.at({1, 1}).isNull());

        const auto* entities = findBy(baked.layers, &Layer::name, u"entities")->as<ObjectLayer>();
        QVERIFY(entities->base.list().isEmpty());
        QCOMPARE(entities->paint.size(), 3);
        for (const MapObject& entity : entities->paint) {
            QVERIFY(entity.isEntity() && entity.id != 0);
            QVERIFY(entity.tile == project.theme("dungeon")->entities.value(entity.type));
        }
        QCOMPARE(
            findBy(entities->paint, &MapObject::type, u"teleporter_1")->properties.value(0).name,
            "link");
        QCOMPARE(baked.properties.first().value,
                 findBy(entities->paint, &MapObject::type, u"exit")->id);
    }
};

MAPWRIGHT_SUITE(BakedLevelTest)

} // namespace mapwright::test

#include "baked_level_test.moc"
