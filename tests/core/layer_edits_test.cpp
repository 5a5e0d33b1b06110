#include "core/base/limits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/level_edits.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class LayerEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveCountsTheLayerWhereItIs()
    {
        Level level = levelOf(".");
        const int tiles = addLayer(level, Layer::Kind::Tile, level.baseLayers.terrain);
        QCOMPARE(level.layers[1].id, tiles);
        moveLayer(level, level.baseLayers.terrain, {0, 2});
        QCOMPARE(level.layers[0].id, tiles);
        QCOMPARE(level.layers[1].id, level.baseLayers.terrain);
    }

    void aGroupCannotGoIntoItselfOrTooDeep()
    {
        Level level = levelOf(".");
        const int outer = addLayer(level, Layer::Kind::Group);
        int inner = outer;
        for (int depth = 1; depth < limits::groupDepth; ++depth) {
            const int next = addLayer(level, Layer::Kind::Group);
            moveLayer(level, next, {inner, 0});
            QCOMPARE(placeOf(level, next)->group, std::exchange(inner, next));
        }
        const Level before = level;
        moveLayer(level, outer, {inner, 0});
        moveLayer(level, level.baseLayers.terrain, {inner, 0});
        moveLayer(level, outer, {level.baseLayers.terrain, 0});
        QVERIFY(level == before);
    }

    void aDuplicateIsAllPaintAndHasNoSecondStart()
    {
        Level level = levelOf("#@M");
        for (const int id : {level.baseLayers.terrain, level.baseLayers.entities}) {
            duplicateLayer(Legend::standard(), level, id);
            removeLayer(level, id);
        }
        QVERIFY(level.baseLayers == Level::BaseLayers());
        QCOMPARE(rowsOf(level), "#.M");
        QVERIFY(level.layers[0].as<TerrainLayer>()->base.usedBounds().isEmpty());
        QVERIFY(level.layers[1].as<ObjectLayer>()->base.list().isEmpty());
    }

    void editsAvoidLayersInALockedOrHiddenGroup()
    {
        Level level = levelOf(".");
        const int lower = layerToEdit(level, Layer::Kind::Tile, 0);
        const int upper = addLayer(level, Layer::Kind::Tile);
        const int group = addLayer(level, Layer::Kind::Group);
        moveLayer(level, upper, {group, 0});
        QCOMPARE(layerToEdit(level, Layer::Kind::Tile, 0), upper);
        level.layer(group)->locked = true;
        QCOMPARE(layerToEdit(level, Layer::Kind::Tile, 0), lower);
        VERIFY_CONTAINS(errorOf([&] { layerToEdit(level, Layer::Kind::Tile, upper); }), "locked");
        level.layer(lower)->visible = false;
        VERIFY_CONTAINS(errorOf([&] { layerToEdit(level, Layer::Kind::Tile, lower); }), "hidden");
        QCOMPARE(editableLayers(level),
                 QList({level.baseLayers.terrain, level.baseLayers.entities}));
    }

    void eachLevelNeedsANameOfItsOwn()
    {
        Project project;
        const int first = project.addLevel(levelOf("."));
        project.addLevel(levelOf("."));
        for (const char* name : {"", "test 2"})
            VERIFY_CONTAINS(errorOf([&] { renameLevel(project, first, name); }), "of its own");
        renameLevel(project, first, "test");
        renameLevel(project, first, "crypt");
        QCOMPARE(project.level(first)->name, "crypt");
    }
};

MAPWRIGHT_SUITE(LayerEditsTest)

} // namespace mapwright::test

#include "layer_edits_test.moc"
