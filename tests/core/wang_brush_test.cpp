#include "core/edit/wang_brush.h"
#include "tests/core/team_map.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace mapwright::test {

/// Seeded strokes of the terrain brush on ordinary tile layers.
class WangBrushTest : public QObject {
    Q_OBJECT

    /// A level and a brush, with plain answers about their tiles.
    struct Canvas {
        Level level;
        WangBrush brush;

        /// Uses a level of 24×24 blank cells unless one is given.
        Canvas(const Tileset& tileset, int set, const std::optional<Level>& map = {})
            : level(map.value_or(Level{.size = {24, 24}})), brush{tileset, set}
        {
            if (!map)
                addLayerOfTiles();
            brush.tileset.wangSets = {tileset.wangSets[set]};
            brush.set = 0;
        }

        void addLayerOfTiles() { level.layers.push_back(level.makeLayer(Layer::Kind::Tile, "a")); }
        const WangSet& set() const { return brush.tileset.wangSets.first(); }
        Grid<TileRef>& tiles() { return tilesOf(level, level.layers.front().id); }

        bool isInSet(TileRef tile) const
        {
            return tile.tilesetId() == brush.tileset.id && set().tiles.contains(tile.index());
        }

        /// Takes a step across the tile's right edge (x) and its bottom edge (y).
        QPoint beyond(QPoint cell, QPoint step) const
        {
            if (level.grid.orientation != Orientation::Staggered)
                return cell + step;
            const int shift = (cell.y() & 1) ^ int(level.grid.stagger.even);
            const int halves = 2 * cell.x() + shift + step.x() - step.y();
            const int row = cell.y() + step.x() + step.y();
            return {(halves - ((row & 1) ^ int(level.grid.stagger.even))) / 2, row};
        }

        /// Returns each point at which two tiles of the set disagree.
        std::set<std::array<int, 4>> mismatches()
        {
            std::set<std::array<int, 4>> found;
            const Raster<TileRef> all = tiles().read(level.bounds());
            forEachCell(level.bounds(), [&](QPoint cell) {
                for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
                    const TileRef other = all.valueOr(beyond(cell, step), {});
                    for (int along = 0; along < 3 && isInSet(all[cell]) && isInSet(other);
                         ++along) {
                        const QPoint point = along * step.transposed();
                        if (wangColourAt(brush.tileset, all[cell], point + 2 * step) !=
                            wangColourAt(brush.tileset, other, point))
                            found.insert({cell.x(), cell.y(), step.x(), along});
                    }
                }
            });
            return found;
        }

        QRegion within(int steps, const QRegion& cells) const
        {
            QRegion reached;
            forEachCell(cells, [&](QPoint cell) {
                forEachCell(QRect(-steps, -steps, 2 * steps + 1, 2 * steps + 1), [&](QPoint step) {
                    reached += QRect(beyond(cell, step), QSize(1, 1));
                });
            });
            return reached;
        }

        /// Returns how many corners and edges of the cell's tile have the brush's colour.
        int pointsPainted(QPoint cell)
        {
            const TileRef tile = tiles().at(cell);
            return isInSet(tile) ? int(std::ranges::count(set().tiles[tile.index()], brush.colour))
                                 : 0;
        }

        void paint(const QRegion& cells) { brush.paint(level, level.layers.front().id, cells); }
    };

    static QRegion randomStroke(Random& random, const QRect& bounds)
    {
        QRegion cells;
        const QSize nib = QSize(1, 1) * between(random, 1, 3);
        QPoint at = cellWithin(random, bounds);
        for (int length = between(random, 1, 6); length > 0; --length) {
            cells += QRect(at, nib);
            at += sideSteps[random.below(4)];
        }
        return cells & bounds;
    }

    /// At most `mayFallShort` of the strokes may leave a part of their cells unpainted.
    static void checkStrokes(Canvas canvas, int reach, int mayFallShort = 0)
    {
        Random random(12);
        auto seams = canvas.mismatches();
        int shortStrokes = 0;
        for (int count = 0; count < 60; ++count) {
            const QRegion stroke = randomStroke(random, canvas.level.bounds());
            canvas.brush.colour = between(random, 1, int(canvas.set().colours.size()));
            canvas.brush.seed = count;
            const Grid<TileRef> before = canvas.tiles();
            canvas.paint(stroke);

            const auto earlier = std::exchange(seams, canvas.mismatches());
            QVERIFY2(std::ranges::includes(earlier, seams), QByteArray::number(count));
            const QRegion near = canvas.within(reach, stroke);
            forEachCell(canvas.level.bounds(), [&](QPoint cell) {
                if (before.at(cell) == canvas.tiles().at(cell) || stroke.contains(cell))
                    return;
                QVERIFY(near.contains(cell));
                QVERIFY(before.at(cell).isNull() || canvas.isInSet(before.at(cell)));
            });
            const int wanted = canvas.set().kind == WangSet::Kind::Corner ? 4 : 1;
            bool isShort = false;
            forEachCell(stroke,
                        [&](QPoint cell) { isShort |= canvas.pointsPainted(cell) < wanted; });
            shortStrokes += int(isShort);
        }
        QVERIFY2(shortStrokes <= mayFallShort, QByteArray::number(shortStrokes));
    }

    static Canvas filled(Canvas canvas)
    {
        canvas.paint(canvas.level.bounds());
        return canvas;
    }

    static Canvas ownCanvas(WangSet::Kind kind)
    {
        ArtTrial trial;
        trial.addWangSet(kind, {"grass", "road"}, allWangIds(kind == WangSet::Kind::Corner, 1, 2));
        return filled({trial.tileset(), 0});
    }

private slots:
    void aCompleteSetChangesOnlyTheTilesBesideTheStroke()
    {
        checkStrokes(ownCanvas(WangSet::Kind::Corner), 1);
        checkStrokes(ownCanvas(WangSet::Kind::Edge), 1);
        for (const bool isEven : {false, true}) {
            Canvas staggered = ownCanvas(WangSet::Kind::Corner);
            staggered.level.grid.orientation = Orientation::Staggered;
            staggered.level.grid.stagger.even = isEven;
            checkStrokes(staggered, 1);
        }
    }

    void strokesOnTheSamplesLeaveNoSeam_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("set");
        for (const char* file :
             {"desert.tmx", "orthogonal-outside.tmx", "isometric_grass_and_water.tmx",
              "isometric_staggered_grass_and_water.tmx"})
            QTest::newRow(file) << file << 0;
        for (int set = 0; set < 3; ++set)
            QTest::addRow("wangblob.tsx %d", set) << "wangblob.tsx" << set;
    }

    void strokesOnTheSamplesLeaveNoSeam()
    {
        QFETCH(QString, file);
        QFETCH(int, set);
        const QString path = samplesFolder().filePath(file);
        if (!QFile::exists(path))
            QSKIP("Tiled's samples are not in ../shared/tiled-samples");
        if (file.endsWith(".tmx")) {
            Project project = openProject(path);
            // No tile of this set has three colours. Where all four crowd together, the borders
            // need more room than the brush reaches.
            checkStrokes({firstTilesetOf(project), set, project.levels.first()}, 3,
                         file == "orthogonal-outside.tmx" ? 3 : 0);
            return;
        }
        Project project;
        QStringList warnings;
        const int id = importTileset(project, path, warnings);
        const Canvas blank(*project.tileset(id), set);
        checkStrokes(set == 0 ? filled(blank) : blank, 3);
    }

    void aBorderMovesAsideIfNoTileHasThreeColours()
    {
        ArtTrial trial;
        trial.addWangSet(WangSet::Kind::Corner, {"grass", "dirt", "water"},
                         allWangIds(1, 1, 2) + allWangIds(1, 1, 3).mid(1) +
                             allWangIds(1, 2, 3).mid(1, 14));
        Canvas canvas = filled({trial.tileset(), 0});
        canvas.brush.colour = 2;
        canvas.paint(QRect(12, 0, 12, 24));
        canvas.brush.colour = 3;
        const QRegion stroke = QRegion(9, 8, 3, 3) + QRect(11, 7, 4, 2) + QRect(8, 10, 6, 3);
        canvas.paint(stroke);
        QVERIFY(canvas.mismatches().empty());
        forEachCell(stroke, [&](QPoint cell) { QCOMPARE(canvas.pointsPainted(cell), 4); });
    }

    void anEdgeStrokeDrawsARoad()
    {
        Canvas canvas = ownCanvas(WangSet::Kind::Edge);
        canvas.brush.colour = 2;
        canvas.paint(QRect(2, 5, 4, 1));
        QList<int> edges;
        for (int x = 1; x <= 6; ++x)
            edges << canvas.pointsPainted({x, 5});
        QCOMPARE(edges, (QList{0, 1, 2, 2, 1, 0}));
        QCOMPARE(canvas.pointsPainted({3, 4}), 0);
    }

    void aSpotPaintsOneCorner()
    {
        Canvas canvas = ownCanvas(WangSet::Kind::Corner);
        canvas.brush.colour = 2;
        const WangBrush::Spot spot = canvas.brush.spotNear(canvas.level, {4, 4}, {78, 77});
        QCOMPARE(spot.position, 3);
        canvas.brush.paint(canvas.level, canvas.level.layers.front().id, QList{spot});
        forEachCell(canvas.level.bounds(), [&](QPoint cell) {
            QCOMPARE(canvas.pointsPainted(cell), int(QRect(4, 4, 2, 2).contains(cell)));
        });
    }

    void aMaskKeepsTheOutsideAndItsSeams()
    {
        Canvas canvas = ownCanvas(WangSet::Kind::Corner);
        canvas.brush.colour = 2;
        canvas.brush.mask = QRect(5, 5, 6, 6);
        canvas.paint(canvas.level.bounds());
        QVERIFY(canvas.mismatches().empty());
        forEachCell(canvas.level.bounds(), [&](QPoint cell) {
            QCOMPARE(canvas.pointsPainted(cell) > 0, canvas.brush.mask.contains(cell));
            QCOMPARE(canvas.pointsPainted(cell) == 4, QRect(6, 6, 4, 4).contains(cell));
        });
    }
};

MAPWRIGHT_SUITE(WangBrushTest)

} // namespace mapwright::test

#include "wang_brush_test.moc"
