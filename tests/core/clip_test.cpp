#include "core/edit/clip_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/legend_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/grid/shapes.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

Clip clipOfAll(const Level& level, const Legend& legend = Legend::standard())
{
    return Clip::ofCells(legend, level, editableLayers(level), level.bounds());
}

} // namespace

class ClipTest : public QObject {
    Q_OBJECT

private slots:

    void aRotatedPasteShowsTheRotatedText()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const Level source = levelOf(randomRows(random, sizeUpTo(random, 12), "#.~TM$"));
            const QByteArrayList rows = rowsOf(source).split('/');
            QByteArrayList expected(source.size.width());
            forEachCell(source.bounds(),
                        [&](QPoint at) { expected[at.x()].prepend(rows[at.y()][at.x()]); });
            Level target = Level::blank("target", source.size.transposed(), source.theme);
            pasteClip(Legend::standard(), target, 0, clipOfAll(source).turned(Turn::Clockwise), {});
            QCOMPARE(rowsOf(target), expected.join('/'));
        }
    }

    void holesLeaveWhatIsBeneathAndEdgesCutOff()
    {
        Level level = levelOf("~~~~");
        pasteClip(Legend::standard(), level, 0, clipOfAll(levelOf("# ##M")), {1, 0});
        QCOMPARE(rowsOf(level), "~#~#");
        QVERIFY(level.baseEntities().paint.isEmpty());
    }

    void referencesAmongCopiesFollowTheCopies()
    {
        const Legend legend = Legend::standard();
        Level level = levelOf("......");
        const auto add = [&](int x, int target) {
            MapObject object = MapObject::entity("monster", {x, 0});
            object.properties = {{"follows", Property::Type::Object, target}};
            return addObject(legend, level, level.baseLayers.entities, object);
        };
        const ObjectRef outsider = add(0, 0);
        const ObjectRef leader = add(1, outsider.id);
        const Clip clip = Clip::ofObjects(legend, level, {leader, add(2, leader.id)});
        const auto followed = [](const Level& in, const ObjectRef& ref) {
            return findObject(in, ref)->properties[0].value.toInt();
        };

        QList<ObjectRef> copies = pasteClip(legend, level, 0, clip, {3, 0});
        QCOMPARE(followed(level, copies[0]), outsider.id);
        QCOMPARE(followed(level, copies[1]), copies[0].id);

        Level other = levelOf("..");
        other.id = level.id + 1;
        copies = pasteClip(legend, other, 0, clip, {});
        QCOMPARE(followed(other, copies[0]), 0); // The level has no id, as in another project.
        QCOMPARE(followed(other, copies[1]), copies[0].id);
    }

    void terrainsGoByKeyAndStrangersAreLeftOut()
    {
        Legend theirs = Legend::standard();
        const TerrainId lava = addTerrain(theirs, "Lava");
        Legend ours = Legend::standard();
        QCOMPARE(addTerrain(ours, "Sand"), lava);
        Level source = levelOf(".");
        source.baseTerrain().paint.set({0, 0}, {lava});

        Level level = levelOf("~");
        pasteClip(ours, level, 0, clipOfAll(source, theirs), {});
        QCOMPARE(rowsOf(level), "~");
        const TerrainId ourLava = addTerrain(ours, "Lava");
        pasteClip(ours, level, 0, clipOfAll(source, theirs), {});
        QCOMPARE(level.terrainAt({0, 0}).ground, ourLava);
    }

    void aMoveMayOverlapItselfAndKeepsIds()
    {
        const Legend legend = Legend::standard();
        Level level = levelOf("#~...");
        const ObjectRef monster = addObject(legend, level, level.baseLayers.entities,
                                            MapObject::entity("monster", {2, 0}));
        QCOMPARE(moveCells(legend, level, editableLayers(level), QRect(0, 0, 3, 1), {Turn::FlipX},
                           {1, 0}),
                 QRegion(1, 0, 3, 1));
        QCOMPARE(rowsOf(level), " M~#.");
        QCOMPARE(findObject(level, monster)->cell(), QPoint(1, 0));
    }

    void whatWasPaintedOverStaysGone()
    {
        const Legend legend = Legend::standard();
        Level level = levelOf("M.$....M");
        for (const int x : {0, 7})
            paintTerrain(legend, level.baseTerrain(), QRect(x, 0, 1, 1), terrainId(u"wall"));
        moveCells(legend, level, editableLayers(level), QRect(0, 0, 4, 1), {Turn::FlipX}, {});
        QCOMPARE(rowsOf(level), ".$.#...#");
        moveCells(legend, level, editableLayers(level), QRect(5, 0, 2, 1), {}, {1, 0});
        QCOMPARE(rowsOf(level), ".$.#. ..");
    }

    void aLockMovesWithItsCells()
    {
        const Legend legend = Legend::standard();
        Level level = levelOf("#~......");
        lockCells(legend, level, QRegion(0, 0, 2, 1) + QRect(7, 0, 1, 1));
        moveCells(legend, level, editableLayers(level), QRect(0, 0, 3, 1), {Turn::FlipX}, {2, 0});
        QCOMPARE(rowsOf(level), "  .~#...");
        QCOMPARE(shapes::fromMask(level.locks.read(level.bounds())),
                 QRegion(3, 0, 2, 1) + QRect(7, 0, 1, 1));
    }

    void whatIsMovedOffTheLevelIsGone()
    {
        Level level = levelOf("..M$");
        moveCells(Legend::standard(), level, editableLayers(level), QRect(2, 0, 2, 1), {}, {1, 0});
        QCOMPARE(rowsOf(level), ".. M");
        QCOMPARE(level.baseEntities().paint.size(), 1);
    }
};

MAPWRIGHT_SUITE(ClipTest)

} // namespace mapwright::test

#include "clip_test.moc"
