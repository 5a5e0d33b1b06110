#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/generate/recipe_runner.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Fills every cell at random, locked or not, and puts a start and monsters on the floor.
class Speckler final : public Generator {
public:
    GeneratorInfo info() const override { return {.id = "speckle", .defaultSize = {12, 8}}; }

    void generate(Generation& generation) const override
    {
        QList<QPoint> floor;
        forEachCell(generation.cells().bounds(), [&](QPoint cell) {
            const bool isFloor = generation.random().chance(Share(60));
            generation.cells()[cell] = {terrainId(isFloor ? u"floor" : u"wall")};
            if (isFloor)
                floor.append(cell);
        });
        constexpr int entities = 10;
        generation.random().shuffle(floor, entities);
        for (int index = 0; index < entities; ++index)
            generation.addObject(MapObject::entity(index == 0 ? "start" : "monster", floor[index]));
    }
};

class RerollTest : public QObject {
    Q_OBJECT

    const Project m_project = standardProject();
    Speckler m_speckler;

    Level rerolled(Level level, quint64 seed) const
    {
        GeneratorRegistry generators;
        generators.add(m_speckler);
        level.recipe.seed = seed;
        adoptBase(level, runRecipe(m_project, level, generators));
        return level;
    }

    Level generated(quint64 seed) const
    {
        return rerolled(levelFor(m_project, m_speckler.info()), seed);
    }

    static ObjectRef generatedEntity(Level& level, int index)
    {
        return ObjectRef::to(level.baseLayers.entities, level.baseEntities().base.list()[index]);
    }

private slots:
    void paintStaysAndTheRestIsWhatTheSeedGives()
    {
        Level level = generated(1);
        paintTerrain(m_project.legend, level.baseTerrain(), QRect(0, 0, 9, 1), terrainId(u"water"));
        eraseTerrain(level.baseTerrain(), QRect(9, 0, 3, 1));
        for (quint64 seed = 2; seed < 20; ++seed) {
            level = rerolled(level, seed);
            // Entities under the paint move aside.
            const auto terrainOf = [](const Level& each) {
                return rowsOf(each).replace('M', '.').replace('@', '.');
            };
            QCOMPARE(terrainOf(level), "~~~~~~~~~   " + terrainOf(generated(seed)).mid(12));
            QVERIFY(rowsOf(level).contains('@'));
        }
    }

    void placedAndEditedEntitiesStay()
    {
        Level level = generated(1);
        const ObjectRef monster = generatedEntity(level, 1);
        editObject(level, monster)->name = "Grendel";
        addObject(m_project.legend, level, level.baseLayers.entities,
                  MapObject::entity("start", {0, 0}));
        for (quint64 seed = 2; seed < 20; ++seed) {
            level = rerolled(level, seed);
            QCOMPARE(rowsOf(level).lastIndexOf('@'), 0);
            QCOMPARE(findObject(level, monster)->name, "Grendel");
        }
    }

    void deletedEntitiesStayDeletedUnderTheirSeed()
    {
        Level level = generated(1);
        deleteObjects(m_project.legend, level, {generatedEntity(level, 0)});
        deleteObjects(m_project.legend, level, {generatedEntity(level, 1)});
        const QByteArray edited = rowsOf(level);
        QCOMPARE(edited.count('M'), 8);
        level = rerolled(level, 2);
        QCOMPARE(rowsOf(level), rowsOf(generated(2)));
        QCOMPARE(rowsOf(rerolled(level, 1)), edited);
    }

    void aLockKeepsCellsAndEntitiesAsTheyLooked()
    {
        for (quint64 seed = 1; seed < 20; ++seed) {
            Level level = generated(seed);
            paintTerrain(m_project.legend, level.baseTerrain(), QRect(0, 0, 4, 2),
                         terrainId(u"water"));
            lockCells(m_project.legend, level, QRect(0, 0, 12, 3));
            const QByteArrayList before = rowsOf(level).split('/');
            const QByteArrayList after = rowsOf(rerolled(level, seed + 100)).split('/');
            QCOMPARE(after.first(3), before.first(3));
            QVERIFY(after != before);
            QVERIFY(after.join().count('@') <= 1);
        }
    }
};

MAPWRIGHT_SUITE(RerollTest)

} // namespace mapwright::test

#include "reroll_test.moc"
