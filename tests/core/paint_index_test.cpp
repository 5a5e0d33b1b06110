#include "core/edit/object_edits.h"
#include "core/edit/object_geometry.h"
#include "core/edit/object_order.h"
#include "core/edit/object_summary.h"
#include "core/edit/object_view.h"
#include "core/edit/terrain_edits.h"
#include "core/model/paint_index.h"
#include "core/render/level_painter.h"
#include "core/render/redraw.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// A level without an index scans its objects, which gives the answers to compare with.
class PaintIndexTest : public QObject {
    Q_OBJECT

    static constexpr QRect field{-8, -8, 76, 76};
    static constexpr int farTileset = Project::firstUserTilesetId;

    /// It has a tileset whose tiles are drawn far from their objects.
    static Project projectWithOffsets()
    {
        Project project = standardProject();
        Tileset shifted = project.tilesets.first();
        shifted.id = farTileset;
        shifted.tileOffset = {70, -50};
        project.tilesets.append(shifted);
        return project;
    }

    static MapObject anyObject(const Legend& legend, Random& random)
    {
        using enum MapObject::Shape;
        MapObject object = legend.withTypeSize(
            MapObject::entity(random.pick(legend.entityTypes).key, cellWithin(random, field)));
        const qint64 oddity = random.below(16);
        object.position += QPointF(oddity == 0 ? 0.5 : 0, 0);
        object.size *= oddity == 1 ? 9 : oddity == 2 ? 0 : 1;
        object.rotation = oddity == 3 || oddity == 4 ? 130 : 0;
        object.name = oddity == 5 ? "Boss" : "";
        object.shape = oddity == 6 ? Ellipse : oddity == 7 || oddity % 2 == 0 ? Tile : Entity;
        object.tile = object.shape == Tile ? TileRef(farTileset, 3) : TileRef();
        if (oddity == 8)
            object.properties.append({"target", Property::Type::Object, 1});
        return object;
    }

    static Level crowdedLevel(const Legend& legend, Random& random)
    {
        Level level = Level::blank("crowd", {60, 60}, "cave");
        QList<MapObject> generated;
        for (int count = 0; count < 150; ++count) {
            generated.append(anyObject(legend, random));
            addObject(legend, level, level.baseLayers.entities, anyObject(legend, random));
        }
        assignOrigins(generated, 1);
        level.baseEntities().base = generated;
        indexPaint(level);
        return level;
    }

    static const ObjectLayer& objectsOf(const Level& level)
    {
        return *level.content<ObjectLayer>(level.baseLayers.entities);
    }

    static Level withoutIndex(Level level)
    {
        level.baseEntities().index = {};
        return level;
    }

    static QList<ObjectRef> shownRefs(const Legend& legend, const Level& level)
    {
        QList<ObjectRef> refs;
        for (const MapObject* object : ShownObjects(legend, level, objectsOf(level)).all())
            refs.append(ObjectRef::to(level.baseLayers.entities, *object));
        return refs;
    }

    static void editAnObject(const Legend& legend, Level& level, Random& random)
    {
        const QList<ObjectRef> refs = shownRefs(legend, level);
        const ObjectRef ref = random.pick(refs);
        const qint64 kind = random.below(8);
        if (kind == 0)
            deleteObjects(legend, level, {ref});
        else if (kind == 1)
            deleteObjects(legend, level, {refs.last()});
        else if (kind == 2)
            addObject(legend, level, ref.layer, anyObject(legend, random));
        else if (kind == 3)
            objectToEdit(level, ref).type = random.pick(QStringList{"start", "monster"});
        else if (kind == 4)
            paintTerrain(legend, level.baseTerrain(), rectWithin(random, level.bounds()),
                         terrainId(u"wall"));
        else
            objectToEdit(level, ref).position = cellWithin(random, field);
    }

    static QImage pictureOf(const Project& project, const Level& level, TileArt& art,
                            const QRect& pixels)
    {
        return LevelPainter(project, level, art)
            .renderPixels({level.placedLayer(level.baseLayers.entities)}, pixels, {level.tileSize})
            .image;
    }

private slots:
    void searchesFindWhatAScanFindsThroughEdits()
    {
        Random random(1);
        const Legend legend = Legend::standard();
        Level level = crowdedLevel(legend, random);
        for (int round = 0; round < 150; ++round) {
            editAnObject(legend, level, random);
            QCOMPARE(shownRefs(legend, level), shownRefs(legend, withoutIndex(level)));
            indexPaint(level);
            QVERIFY(PaintIndex::of(objectsOf(level)));

            const Level plain = withoutIndex(level);
            const QList<ObjectRef> refs = shownRefs(legend, plain);
            QCOMPARE(shownRefs(legend, level), refs);
            QCOMPARE(findObjects(level, refs), findObjects(plain, refs));
            QCOMPARE(pointingPaint(objectsOf(level)), pointingPaint(objectsOf(plain)));
            const QRectF area = QRectF(rectWithin(random, field)).translated(0.25, 0);
            QCOMPARE(ShownObjects(legend, level, objectsOf(level)).within(area),
                     ShownObjects(legend, plain, objectsOf(plain)).within(area));
        }
    }

    void everySpriteAndShapeIsFoundWhereItIsSeen()
    {
        Random random(2);
        const Project project = projectWithOffsets();
        for (const Orientation orientation : {Orientation::Orthogonal, Orientation::Isometric,
                                              Orientation::Staggered, Orientation::Hexagonal}) {
            Level level = crowdedLevel(project.legend, random);
            level.grid.orientation = orientation;
            level.tileSize = {32, 8};
            level.layer(level.baseLayers.entities)->offset = {90, -70};
            TileArt art(project, level);
            LevelLayout layout(project, level, art);
            const ObjectView view(level, level.baseLayers.entities);
            const QList<const MapObject*> all = layout.shownObjects(objectsOf(level)).all();
            for (int trial = 0; trial < 20; ++trial) {
                const QRectF pixels(cellWithin(random, Projection(level).pixelBounds()),
                                    QSize(40, 40));
                QList<const MapObject*> drawn;
                for (const LevelLayout::Sprite& sprite : layout.spritesIn(objectsOf(level), pixels))
                    drawn.append(sprite.object);
                QList<const MapObject*> expected = all;
                expected.removeIf([&](const MapObject* object) {
                    return !object->isSprite() ||
                           !layout.spriteOf(*object).bounds.intersects(pixels);
                });
                QCOMPARE(drawn, expected);

                const QRectF area(cellWithin(random, field), QSize(2, 2));
                const QList<const MapObject*> found = view.around(project.legend, area);
                for (const MapObject* object : all)
                    QVERIFY(found.contains(object) ||
                            !view.outline(*object).boundingRect().intersects(area));
            }
        }
    }

    void theRedrawCoversEachEdit()
    {
        Random random(3);
        const Project project = projectWithOffsets();
        Level level = crowdedLevel(project.legend, random);
        TileArt art(project, level);
        const QRect pixels = Projection(level).pixelBounds();
        QImage shown = pictureOf(project, level, art, pixels);
        for (int round = 0; round < 40; ++round) {
            const Level before = level;
            editAnObject(project.legend, level, random);
            indexPaint(level);
            const QImage fresh = pictureOf(project, level, art, pixels);
            QPainter painter(&shown);
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            for (const QRect& rect :
                 pixelsToRedraw(project, art, before, level).value(level.baseLayers.entities))
                painter.drawImage(rect & pixels, fresh, rect & pixels);
            painter.end();
            QCOMPARE(shown, fresh);
        }
    }

    void aDraftReusesAnEarlierOnesListAndNothingElseChanges()
    {
        Random random(4);
        const Legend legend = Legend::standard();
        const Level level = crowdedLevel(legend, random);
        const QList<MapObject> original(objectsOf(level).paint.begin(),
                                        objectsOf(level).paint.end());
        Level spare = level;
        int reuses = 0;
        for (int round = 0; round < 60; ++round) {
            Level draft = level;
            reusePaint(draft, std::move(spare));
            reuses += int(objectsOf(draft).paint.constData() != objectsOf(level).paint.constData());
            QVERIFY(draft == level);
            editAnObject(legend, draft, random);
            indexPaint(draft, true);
            QCOMPARE(shownRefs(legend, draft), shownRefs(legend, withoutIndex(draft)));
            spare = std::move(draft);
        }
        QVERIFY(reuses > 20);
        QVERIFY(objectsOf(level).paint == original);

        // A draft that someone still holds is left alone.
        Level held = level;
        held.baseEntities().paint.first().name = "Held";
        indexPaint(held, true);
        Level draft = level;
        reusePaint(draft, held);
        QCOMPARE(objectsOf(held).paint.first().name, "Held");
        QVERIFY(draft == level);
    }

    void raisingManyIsRaisingEachFromTheTop()
    {
        Random random(5);
        const Legend legend = Legend::standard();
        for (int round = 0; round < 10; ++round) {
            Level level = crowdedLevel(legend, random);
            QList<MapObject> expected = objectsOf(level).paint;
            QList<ObjectRef> chosen;
            for (qsizetype index = expected.size() - 1; index >= 0; --index) {
                if (random.below(3) != 0)
                    continue;
                const MapObject object = expected[index];
                chosen.append(ObjectRef::to(level.baseLayers.entities, object));
                qsizetype next = index + 1;
                while (next < expected.size() && !touches(expected[next].bounds(), object.bounds()))
                    ++next;
                if (next < expected.size() && !findBy(chosen, &ObjectRef::id, expected[next].id))
                    expected.move(index, next);
            }
            restackObjects(level, chosen, Restack::Raise);
            QVERIFY(objectsOf(level).paint == expected);
        }
    }

    void aSummaryLeavesOutWhatIsGone()
    {
        const Legend legend = Legend::standard();
        Level level = Level::blank("few", {20, 20}, "cave");
        const int layer = level.baseLayers.entities;
        level.layer(layer)->offset = {3, 0};
        const QList<ObjectRef> refs{
            addObject(legend, level, layer, MapObject::entity("monster", {1, 2})),
            addObject(legend, level, layer, MapObject::entity("monster", {9, 9})),
            addObject(legend, level, layer, MapObject::entity("monster", {4, 3}))};
        deleteObjects(legend, level, {refs[1]});
        const ObjectSummary summary = ObjectSummary::of(level, refs);
        QCOMPARE(summary.objects, (QList{refs[0], refs[2]}));
        QCOMPARE(summary.boxes.at(1), QRectF(67, 48, 16, 16));
        QCOMPARE(summary.entityBounds, QRectF(1, 2, 4, 2));
    }
};

MAPWRIGHT_SUITE(PaintIndexTest)

} // namespace mapwright::test

#include "paint_index_test.moc"
