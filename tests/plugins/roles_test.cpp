#include "core/edit/legend_edits.h"
#include "core/prefabs/prefab_edits.h"
#include "tests/plugins/designer.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

class RolesTest : public QObject {
    Q_OBJECT

private slots:
    void aGeneratorFindsTheStartByItsRole()
    {
        for (const QString generator : {"cave", "bsp", "maze", "rooms"}) {
            Designer designer(generator, 1);
            const QPoint before = designer.entities("start").first().cell();
            EntityType& start =
                *findBy(designer.project.legend.entityTypes, &EntityType::key, u"start");
            start.key = "hero";
            start.character = U'H';
            for (Prefab& prefab : designer.project.prefabs)
                prefab.entities.removeIf(
                    [](const MapObject& entity) { return entity.type == u"start"; });
            designer.takeSeed(2);
            designer.takeSeed(1);
            QCOMPARE(designer.entities("hero").size(), 1);
            if (generator != u"rooms")
                QCOMPARE(designer.entities("hero").first().cell(), before);
        }
    }

    void anIslandDoesWithoutTypesThatTheProjectLacks()
    {
        Designer designer("island", 1);
        const qsizetype towns = designer.entities("town").size();
        designer.project.legend.entityTypes.removeIf(
            [](const EntityType& type) { return type.key == u"castle"; });
        designer.takeSeed(2);
        designer.takeSeed(1);
        QVERIFY(designer.entities("castle").isEmpty());
        QCOMPARE(designer.entities("town").size(), towns);
    }

    void aNewPrefabIsWalledWithTheTerrainThatHasTheRole()
    {
        Legend legend = Legend::standard();
        legend.terrains.first().role = Terrain::Role::None;
        const TerrainId hedge = addTerrain(legend, "Hedge", 0);
        legend.terrains.last().role = Terrain::Role::Wall;
        QCOMPARE(blankPrefab(legend, "Garden").cells[QPoint()].top(), hedge);
    }

    void aStandardTerrainThatIsAddedAgainHasItsRole()
    {
        Legend legend = Legend::standard();
        legend.terrains.removeIf([](const Terrain& terrain) { return terrain.key == u"water"; });
        const TerrainId water = addTerrain(legend, "Water", 0);
        QCOMPARE(legend.terrainWith(Terrain::Role::Water)->id, water);
    }
};

MAPWRIGHT_SUITE(RolesTest)

} // namespace mapwright::test

#include "roles_test.moc"
