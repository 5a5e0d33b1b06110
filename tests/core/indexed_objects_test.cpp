#include "core/edit/object_view.h"
#include "core/model/paint_index.h"
#include "core/model/shown_objects.h"
#include "core/render/level_painter.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class IndexedObjectsTest : public QObject {
    Q_OBJECT

    static constexpr QRect field{-8, -8, 116, 116};

    /// Mostly plain entities, plus every kind of object that is not a plain entity.
    static QList<MapObject> crowd(Random& random)
    {
        QList<MapObject> objects;
        for (int count = 0; count < 600; ++count) {
            MapObject object = MapObject::entity("monster", cellWithin(random, field));
            const qint64 oddity = random.below(20);
            object.position += QPointF(oddity == 0 ? 0.5 : 0, 0);
            object.size *= oddity == 1 ? 40 : 1;
            object.rotation = oddity == 2 ? 130 : 0;
            object.name = oddity == 3 ? "Boss" : "";
            object.shape = oddity == 4 ? MapObject::Shape::Ellipse : object.shape;
            objects.append(object);
        }
        return objects;
    }

    static QList<const MapObject*> scanned(const QList<MapObject>& objects,
                                           const std::function<bool(const MapObject&)>& wanted)
    {
        QList<const MapObject*> found;
        for (const MapObject& object : objects) {
            if (wanted(object))
                found.append(&object);
        }
        return found;
    }

private slots:
    void findsWhatAScanFinds()
    {
        Random random(1);
        const Legend legend = Legend::standard();
        Level level = Level::blank("crowd", {100, 100}, "cave");
        level.baseEntities().base = crowd(random);
        const ObjectLayer& layer = level.baseEntities();
        const ShownObjects shown(legend, level, layer);
        for (int trial = 0; trial < 300; ++trial) {
            const QRectF area = QRectF(rectWithin(random, field)).translated(trial % 2 * 0.25, 0);
            QCOMPARE(shown.within(area), scanned(layer.base.list(), [&](const MapObject& object) {
                         return touches(object.bounds(), area);
                     }));
        }
    }

    void findsWhatAppearsOnAShiftedIsometricLayer()
    {
        Random random(2);
        const Legend legend = Legend::standard();
        Level level = Level::blank("crowd", {100, 100}, "cave");
        level.grid.orientation = Orientation::Isometric;
        level.tileSize = {64, 16};
        level.baseEntities().base = crowd(random);
        level.layer(level.baseLayers.entities)->offset = {300, -170};
        const ObjectView view(level, level.baseLayers.entities);
        for (int trial = 0; trial < 100; ++trial) {
            const QRectF area = rectWithin(random, field);
            const QList<const MapObject*> found = view.around(legend, area);
            for (const MapObject& object : level.baseEntities().base.list())
                QVERIFY(found.contains(&object) ||
                        !view.outline(object).boundingRect().intersects(area));
        }
    }

    void anEditReachesNoCopy()
    {
        IndexedObjects moved({MapObject::entity("monster", {3, 4})});
        QCOMPARE(moved.places().spriteBounds(), QRect(3, 4, 1, 1));
        const IndexedObjects copy = moved;
        moved.edit().first().position = {70, 90};
        const auto countAt = [](const IndexedObjects& objects, QPoint cell) {
            std::vector<int> positions;
            objects.places().find({QRect(cell, cell)}, positions);
            return int(positions.size());
        };
        QCOMPARE(countAt(moved, {70, 90}), 1);
        QCOMPARE(countAt(moved, {3, 4}), 0);
        QCOMPARE(countAt(copy, {3, 4}), 1);
        QCOMPARE(countAt(copy, {70, 90}), 0);
    }

    void farOutAnEntityIsADotOnItsCell()
    {
        const Project project = standardProject();
        Level level = Level::blank("dots", {8, 8}, "cave");
        level.baseEntities().base = QList{MapObject::entity("monster", {5, 2})};
        TileArt art(project, level);
        const QImage picture =
            LevelPainter(project, level, art).render(LevelPainter::Detail{{2, 2}});
        QCOMPARE(picture.size(), QSize(16, 16));
        forEachCell(picture.rect(), [&](QPoint pixel) {
            QCOMPARE(qAlpha(picture.pixel(pixel)), QRect(10, 4, 2, 2).contains(pixel) ? 255 : 0);
        });
    }
};

MAPWRIGHT_SUITE(IndexedObjectsTest)

} // namespace mapwright::test

#include "indexed_objects_test.moc"
