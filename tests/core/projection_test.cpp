#include "core/model/projection.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class ProjectionTest : public QObject {
    Q_OBJECT

    static Level levelWith(Orientation orientation, Stagger stagger = {}, QPoint skew = {})
    {
        Level level = Level::blank("test", {5, 4}, "cave");
        level.tileSize = {32, 20};
        level.grid.orientation = orientation;
        level.grid.stagger = stagger;
        level.grid.hexSide = 8;
        level.grid.skew = skew;
        return level;
    }

    static QList<Level> everyLayout()
    {
        using enum Orientation;
        QList<Level> levels{levelWith(Orthogonal), levelWith(Isometric),
                            levelWith(Oblique, {}, {9, 0}), levelWith(Oblique, {}, {-40, 3})};
        for (const Orientation orientation : {Staggered, Hexagonal}) {
            for (int bits = 0; bits < 4; ++bits)
                levels << levelWith(orientation, {(bits & 1) != 0, (bits & 2) != 0});
        }
        return levels;
    }

    static QPointF pixelNear(Random& random)
    {
        return QPointF(cellWithin(random, {-100, -100, 400, 300})) + QPointF(0.3141, 0.2718);
    }

private slots:
    void boxesAndSizesAreTileds()
    {
        using enum Orientation;
        const auto compare = [](const Level& level, QSize size, QPointF cornerOfCell) {
            QCOMPARE(Projection(level).pixelSize(), size);
            QCOMPARE(Projection(level).cellBox({3, 1}), QRectF(cornerOfCell, QSize(32, 20)));
        };
        compare(levelWith(Orthogonal), {160, 80}, {96, 20});
        compare(levelWith(Isometric), {144, 90}, {80, 40});
        compare(levelWith(Staggered), {176, 50}, {112, 10});
        compare(levelWith(Hexagonal, {.even = true}), {176, 62}, {96, 14});
        compare(levelWith(Hexagonal, {.alongX = true}), {112, 90}, {60, 30});
        compare(levelWith(Oblique, {}, {6, 2}), {184, 90}, {108, 26});
        compare(levelWith(Oblique, {}, {-6, 0}), {184, 80}, {108, 20});
    }

    void aPixelLiesInItsCellsOutline()
    {
        Random random(1);
        for (const Level& level : everyLayout()) {
            const Projection projection(level);
            for (int round = 0; round < 500; ++round) {
                const QPointF pixel = pixelNear(random);
                QVERIFY(projection.cellOutline(projection.cellAt(pixel))
                            .containsPoint(pixel, Qt::OddEvenFill));
            }
        }
    }

    void aCellsFirstPixelIsItsOwnAtAnyTileSize()
    {
        Level level = levelWith(Orientation::Orthogonal);
        for (int side = 1; side <= 128; ++side) {
            level.tileSize = {side, side};
            for (int cell = -50; cell <= 50; ++cell)
                QCOMPARE(Projection(level).cellAt(QPointF(cell * side, 0)), QPoint(cell, 0));
        }
    }

    void rectanglesOfCellsAndOfPixelsCoverEachOther()
    {
        Random random(2);
        for (const Level& level : everyLayout()) {
            const Projection projection(level);
            for (int round = 0; round < 20; ++round) {
                const QRectF pixels = rectWithin(random, {-60, -60, 200, 200});
                const QRect touching = projection.cellsTouching(pixels);
                const QRect cells = rectWithin(random, {-6, -6, 12, 12});
                const QRectF bounds = projection.boundsOf(cells);
                forEachCell(QRect(-20, -20, 40, 40), [&](QPoint cell) {
                    for (const QRectF& part :
                         {projection.cellBox(cell), projection.cellOutline(cell).boundingRect()}) {
                        QVERIFY(touching.contains(cell) || !part.intersects(pixels));
                        QVERIFY(!cells.contains(cell) || bounds.contains(part));
                    }
                });
            }
        }
    }

    void cellsAreDrawnRowByRowOfTheScreen()
    {
        for (const Level& level : everyLayout()) {
            if (level.grid.orientation == Orientation::Oblique)
                continue;
            const Projection projection(level);
            QList<std::pair<double, double>> places;
            projection.forEachInDrawingOrder({-3, -1, 6, 5}, [&](QPoint cell) {
                places.append({projection.cellBox(cell).y(), projection.cellBox(cell).x()});
            });
            QCOMPARE(places.size(), 30);
            QVERIFY(std::ranges::adjacent_find(places, std::greater_equal()) == places.end());
        }
    }

    void shapesAreProjectedAndSpritesStayUpright()
    {
        const Projection projection(levelWith(Orientation::Isometric));
        MapObject object{.shape = MapObject::Shape::Rectangle, .position = {3, 1}};
        QCOMPARE(projection.transformOf(object).map(QPointF(1, 0)), QPointF(112, 50));
        object.shape = MapObject::Shape::Text;
        QCOMPARE(projection.transformOf(object).mapRect(object.localBounds()),
                 QRectF(96, 40, 20, 20));

        // An entity stands in the middle of its cell, wherever its tileset has the anchor.
        object.shape = MapObject::Shape::Entity;
        for (const auto alignment : {Tileset::Alignment::Unspecified, Tileset::Alignment::Right}) {
            const Tileset tileset{.alignment = alignment};
            QCOMPARE(projection.transformOf(object, &tileset).mapRect(object.localBounds()),
                     QRectF(86, 30, 20, 20));
        }
    }
};

MAPWRIGHT_SUITE(ProjectionTest)

} // namespace mapwright::test

#include "projection_test.moc"
