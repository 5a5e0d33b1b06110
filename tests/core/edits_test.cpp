#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class EditsTest : public QObject {
    Q_OBJECT

    const Legend m_legend = Legend::standard();

    ObjectRef place(Level& level, const QString& type, QPoint cell) const
    {
        return addObject(m_legend, level, level.baseLayers.entities, MapObject::entity(type, cell));
    }

private slots:
    void paintLiesOverTheBaseUntilReverted()
    {
        Level level = levelOf(",,,,/,TT,");
        const Level generated = level;
        paintTerrain(m_legend, level.baseTerrain(), QRect(-5, -5, 7, 6), terrainId(u"wall"));
        eraseTerrain(level.baseTerrain(), QRect(3, 0, 9, 1));
        eraseFeatures(level.baseTerrain(), QRect(0, 1, 2, 1));
        QCOMPARE(rowsOf(level), "##, /,,T,");
        QCOMPARE(level.baseTerrain().paint.at({0, 1}), Cell::untouched());

        revertToBase(level, QRect(0, 0, 1, 2));
        QCOMPARE(rowsOf(level), ",#, /,,T,");
        revertToBase(level, level.bounds());
        QCOMPARE(level, generated);
    }

    void aFeatureKeepsGroundThatSuitsIt()
    {
        Level level = levelOf(".~#");
        paintTerrain(m_legend, level.baseTerrain(), QRect(0, 0, 2, 1), terrainId(u"trees"));
        paintTerrain(m_legend, level.baseTerrain(), QRect(2, 0, 1, 1), terrainId(u"bridge"));
        QCOMPARE(rowsOf(level), "TT=");
        eraseFeatures(level.baseTerrain(), level.bounds());
        QCOMPARE(rowsOf(level), ".,~");
    }

    void paintDropsTheTileChosenByHand()
    {
        Level level = levelOf("..");
        level.baseTerrain().overrides.write(Raster<TileRef>(level.size, {1, 1}));
        paintTerrain(m_legend, level.baseTerrain(), QRect(0, 0, 1, 1), terrainId(u"wall"));
        QCOMPARE(level.baseTerrain().overrides.usedBounds(), QRect(1, 0, 1, 1));
    }

    void paintThatBlocksHidesGeneratedEntities()
    {
        Level level = levelOf("MM.");
        paintTerrain(m_legend, level.baseTerrain(), QRect(0, 0, 1, 1), terrainId(u"water"));
        paintTerrain(m_legend, level.baseTerrain(), QRect(1, 0, 1, 1), terrainId(u"grass"));
        QCOMPARE(rowsOf(level), "~M.");
    }

    void anUpperTerrainLayerDecidesWhereItHasSomething()
    {
        Level level = levelOf("...");
        Layer& upper = level.layers.emplace_back(level.makeLayer(Layer::Kind::Terrain, "upper"));
        paintTerrain(m_legend, *upper.as<TerrainLayer>(), QRect(1, 0, 1, 1), terrainId(u"wall"));
        QCOMPARE(rowsOf(level), ".#.");
    }

    void editingAGeneratedEntityIsPaint()
    {
        Level level = levelOf("M..$");
        const QList<MapObject> base = level.baseEntities().base.list();
        const ObjectRef monster = ObjectRef::to(level.baseLayers.entities, base.first());
        editObject(level, monster)->position = {1, 0};
        editObject(level, monster)->position += QPointF(1, 0);
        QCOMPARE(rowsOf(level), "..M$");
        QCOMPARE(findObject(level, monster)->cell(), QPoint(2, 0));

        deleteObjects(m_legend, level, {monster});
        QCOMPARE(rowsOf(level), "...$");
        QVERIFY(!findObject(level, monster));
        QVERIFY(!editObject(level, monster));
        QCOMPARE(level.baseEntities().base.list(), base);

        revertToBase(level, level.bounds());
        QCOMPARE(rowsOf(level), "M..$");
    }

    void manyObjectsAreFoundAndEditedAsOneByOne()
    {
        Level level = levelOf("M$MM$M../........");
        QList<ObjectRef> refs{place(level, "treasure", {6, 0})};
        for (const MapObject& object : level.baseEntities().base.list())
            refs.append(ObjectRef::to(level.baseLayers.entities, object));
        editObject(level, refs[2])->name = "Edited";
        deleteObjects(m_legend, level, {refs[3]});
        for (auto ref = refs.cbegin(); const MapObject* object : findObjects(level, refs))
            QCOMPARE(object, findObject(level, *ref++));

        const auto moveDown = [](MapObject& object) { object.position.ry() += 1; };
        QVERIFY_THROWS_EXCEPTION(Error, editObjects(level, {refs[3]}, moveDown));
        refs.remove(3);
        Level singly = level;
        for (const ObjectRef& ref : std::as_const(refs))
            moveDown(objectToEdit(singly, ref));
        editObjects(level, refs, moveDown);
        QVERIFY(level == singly);
        QCOMPARE(rowsOf(level), "......../M$.M$M$.");
    }

    void thereIsOneStartButManyMonsters()
    {
        Level level = levelOf("@....");
        const ObjectRef start = place(level, "start", {1, 0});
        QCOMPARE(rowsOf(level), ".@...");
        QCOMPARE(place(level, "start", {2, 0}), start);
        QVERIFY(place(level, "monster", {3, 0}) != place(level, "monster", {4, 0}));
        QCOMPARE(rowsOf(level), "..@MM");

        deleteObjects(m_legend, level, {start});
        QCOMPARE(rowsOf(level), "...MM");
    }

    void clearingSparesOtherCellsAndLockedLayers()
    {
        Level level = levelOf("M.MM");
        place(level, "treasure", {1, 0});
        clearEntities(m_legend, level, QRect(0, 0, 3, 1));
        QCOMPARE(rowsOf(level), "...M");
        level.layer(level.baseLayers.entities)->locked = true;
        clearEntities(m_legend, level, level.bounds());
        QCOMPARE(rowsOf(level), "...M");
    }
};

MAPWRIGHT_SUITE(EditsTest)

} // namespace mapwright::test

#include "edits_test.moc"
