#include "core/autotile/masks.h"
#include "core/render/level_painter.h"
#include "core/themes/sheet_layout.h"
#include "core/themes/theme_edits.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class SheetLayoutTest : public QObject {
    Q_OBJECT

    static constexpr int n = 1, ne = 2, e = 4, se = 8, s = 16, sw = 32, w = 64, nw = 128;
    static constexpr std::array<QPoint, 8> around{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

    /// A wall in the middle of 3×3 cells, with walls at those neighbours.
    static QByteArray wallWith(int neighbours)
    {
        QByteArray rows = "   / # /   ";
        for (int bit = 0; bit < 8; ++bit) {
            if ((neighbours >> bit & 1) != 0)
                rows[4 * (around[bit].y() + 1) + around[bit].x() + 1] = '#';
        }
        return rows;
    }

    /// The position, in a block of that layout, of the tile that the autotiler draws for such a
    /// wall.
    static QPoint placeDrawn(const QString& layout, int neighbours, int columns = 0)
    {
        ArtTrial trial(wallWith(neighbours));
        trial.level().theme = addTheme(trial.project, "test");
        assignArt(trial.project, trial.level().theme, "wall",
                  {trial.sheet, {2, 1}, layout, columns});
        const int index = trial.tilesOn("walls")[{1, 1}].index();
        return QPoint(index % 16, index / 16) - QPoint(2, 1);
    }

    static int turned(int neighbours, int quarters)
    {
        return std::rotl(quint8(neighbours), 2 * quarters);
    }

    static QPoint pictorialPlace(int sides)
    {
        const auto along = [&](int before, int after, const QList<int>& order) {
            return int(order.indexOf(sides & (before | after)));
        };
        return {along(w, e, {0, e, e | w, w}), along(n, s, {s, n | s, n, 0})};
    }

    /// A sheet of 5×5 tiles of 5×5 pixels with a margin and spacing, in which each pixel's red and
    /// green tell its column and row among the tiles' pixels.
    static void writeTellingSheet(const QString& path)
    {
        QImage image(36, 36, QImage::Format_ARGB32);
        image.fill(Qt::blue);
        forEachCell(QRect(0, 0, 25, 25), [&](QPoint at) {
            image.setPixel(1 + at.x() + at.x() / 5 * 2, 1 + at.y() + at.y() / 5 * 2,
                           qRgb(at.x(), at.y(), 0));
        });
        image.save(path);
    }

private slots:
    void edgeOrdersFollowTheirRules()
    {
        for (int clockwise = 0; clockwise < 16; ++clockwise) {
            const int top = clockwise & 1, right = clockwise >> 1 & 1;
            const int bottom = clockwise >> 2 & 1, left = clockwise >> 3;
            const int sides = top * n + right * e + bottom * s + left * w;
            const int island = top + 2 * left + 4 * right + 8 * bottom;
            QCOMPARE(placeDrawn("edge-island", sides), QPoint(island % 4, island / 4));
            QCOMPARE(placeDrawn("edge-clockwise", sides), QPoint(clockwise % 4, clockwise / 4));
            QCOMPARE(placeDrawn("edge-clockwise", sides, 8), QPoint(clockwise % 8, clockwise / 8));
            QCOMPARE(placeDrawn("edge-pictorial", sides), pictorialPlace(sides));
            QCOMPARE(placeDrawn("blob-12x4", sides), pictorialPlace(sides));
        }
    }

    void blobTablesHoldEveryMask()
    {
        QSet<int> all;
        for (int neighbours = 0; neighbours < 256; ++neighbours) {
            int mask = neighbours;
            for (int turn = 0; turn < 4; ++turn) {
                if ((mask & turned(n | e, turn)) != turned(n | e, turn))
                    mask &= ~turned(ne, turn);
            }
            all.insert(mask);
        }
        QCOMPARE(all.size(), 47);
        for (const char* id : {"blob-7x7", "blob-12x4", "blob-gamemaker"}) {
            QList<int> masks = sheetLayout(id).masks;
            masks.removeAll(SheetLayout::unused);
            QCOMPARE(QSet(masks.begin(), masks.end()), all);
        }
    }

    void theSevenBySevenSheetIsOneSeamlessPicture()
    {
        const QList<int> masks = sheetLayout("blob-7x7").masks;
        const auto has = [&](QPoint at, int bit) {
            return QRect(0, 0, 7, 7).contains(at) && (masks[7 * at.y() + at.x()] & bit) != 0;
        };
        forEachCell(QRect(-1, -1, 8, 8), [&](QPoint at) {
            for (const auto& [mine, theirs] : {std::pair(ne, nw), {e, w}, {se, sw}})
                QCOMPARE(has(at, mine), has(at + QPoint(1, 0), theirs));
            for (const auto& [mine, theirs] : {std::pair(sw, nw), {s, n}, {se, ne}})
                QCOMPARE(has(at, mine), has(at + QPoint(0, 1), theirs));
        });
    }

    void theGodotSheetHasItsBoxAndItsMirrorImages()
    {
        const auto mirrored = [](int neighbours) {
            int mirror = 0;
            for (int bit = 0; bit < 8; ++bit)
                mirror |= (neighbours >> bit & 1) << (8 - bit) % 8;
            return mirror;
        };
        const QList<int> masks = sheetLayout("blob-12x4").masks;
        forEachCell(QRect(4, 0, 4, 4), [&](QPoint at) {
            QCOMPARE(placeDrawn("blob-12x4", mirrored(masks[12 * at.y() + at.x()])),
                     QPoint(11 - at.x(), at.y()));
        });
        const std::array corners{QPoint(8, 0), QPoint(11, 0), QPoint(11, 3), QPoint(8, 3)};
        const std::array edges{QPoint(10, 0), QPoint(11, 2), QPoint(9, 3), QPoint(8, 1)};
        for (int turn = 0; turn < 4; ++turn) {
            QCOMPARE(placeDrawn("blob-12x4", turned(e | se | s, turn)), corners[turn]);
            QCOMPARE(placeDrawn("blob-12x4", turned(e | se | s | sw | w, turn)), edges[turn]);
        }
        QCOMPARE(placeDrawn("blob-12x4", 255), QPoint(9, 2));
    }

    void gameMakerCountsMissingCornersInBinary()
    {
        QList<int> order;
        const auto count = [&](int full, const QList<int>& corners) {
            for (int missing = 0; missing < 1 << corners.size(); ++missing) {
                int& mask = order.emplace_back(full);
                for (int bit = 0; bit < corners.size(); ++bit)
                    mask -= (missing >> bit & 1) * corners[bit];
            }
        };
        count(255, {nw, ne, se, sw});
        for (int turn = 0; turn < 4; ++turn)
            count(turned(n | ne | e | se | s, turn), {turned(ne, turn), turned(se, turn)});
        order += {n | s, e | w};
        for (int turn = 0; turn < 4; ++turn)
            count(turned(e | se | s, turn), {turned(se, turn)});
        order += {s, e, n, w, 0};
        for (int slot = 0; slot < 47; ++slot)
            QCOMPARE(placeDrawn("blob-gamemaker", order[slot]), QPoint(slot % 8, slot / 8));
    }

    void theCornerSheetDrawsItself()
    {
        // The corners of the sheet's tiles. Used as terrain, they must reproduce the sheet.
        ArtTrial trial("  #  /# ###/ ### /   # /  #  ");
        trial.level().theme = addTheme(trial.project, "test");
        assignArt(trial.project, trial.level().theme, "wall", {trial.sheet, {}, "corner"});
        const Raster<TileRef> tiles = trial.tilesOn("wall corners");
        forEachCell(QRect(0, 0, 4, 4), [&](QPoint at) {
            const bool isBare = at == QPoint(0, 3);
            QCOMPARE(tiles[at + QPoint(1, 1)],
                     isBare ? TileRef() : TileRef(trial.sheet, 16 * at.y() + at.x()));
        });
    }

    void cornerTilesCoverTheRim()
    {
        ArtTrial trial("###/###");
        const QString theme = ensureEditableTheme(trial.project, 1);
        assignArt(trial.project, theme, "wall", {trial.sheet, {}, "corner"});
        QVERIFY(trial.tilesOn("wall corners") == Raster(QSize(4, 3), TileRef(trial.sheet, 18)));
        const Autotiler autotiler(trial.project, trial.level());
        QCOMPARE(autotiler.layerOffset(int(autotiler.layerNames().indexOf("wall corners"))),
                 QPointF(-0.5, -0.5));

        themeToEdit(trial.project, theme).looks[lookIndexOf(trial.theme(), "wall")].outsideJoins =
            false;
        QCOMPARE(trial.tilesOn("wall corners")[QPoint(0, 0)].index(), 49);
        QCOMPARE(trial.tilesOn("wall corners")[QPoint(3, 2)].index(), 51);

        const TileRef chosen(trial.sheet, 99);
        trial.level().baseTerrain().overrides.set({1, 1}, chosen);
        QCOMPARE(trial.stackAt({1, 1}).last(), chosen);
    }

    void quartersComeFromTheirPlaces_data()
    {
        // For the fill, the inner corner, the outer corner, the top or bottom edge and the side
        // edge of NW, NE, SW and SE: the column and the row among the block's quarters.
        QTest::addColumn<QString>("layout");
        QTest::addColumn<bool>("hasInnerCorners");
        QTest::addColumn<QString>("table");
        QTest::newRow("A2") << "rpg-maker-a2" << false
                            << "24 20 02 22 04 14 30 32 12 34 23 21 05 25 03 13 31 35 15 33";
        QTest::newRow("box") << "box" << false
                             << "22 22 00 20 02 32 32 50 30 52 23 23 05 25 03 33 33 55 35 53";
        QTest::newRow("box with inner corners")
            << "box" << true << "22 82 00 20 02 32 72 50 30 52 23 81 05 25 03 33 71 55 35 53";
    }

    void quartersComeFromTheirPlaces()
    {
        QFETCH(QString, layout);
        QFETCH(bool, hasInnerCorners);
        QFETCH(QString, table);
        const QTemporaryDir folder;
        writeTellingSheet(folder.filePath("sheet.png"));
        ArtTrial trial;
        SheetBlock block{addImageTileset(trial.project, folder.filePath("sheet.png"), {5, 5}, 1, 2),
                         {0, 1},
                         layout};
        if (hasInnerCorners)
            block.innerCorners = QPoint(3, 1);
        const QString theme = addTheme(trial.project, "test");
        assignArt(trial.project, theme, "wall", block);

        for (const int mask : masksOf(Look::Kind::Blob)) {
            Level level = levelOf(wallWith(mask));
            level.theme = theme;
            takeThemeTileSize(trial.project, level);
            const QImage picture = renderLevel(trial.project, level);
            QCOMPARE(picture.size(), QSize(15, 15));
            forEachCell(QRect(0, 0, 5, 5), [&](QPoint pixel) {
                const int right = pixel.x() >= 2, low = pixel.y() >= 2;
                const bool beside = (mask & (right ? e : w)) != 0;
                const bool beyond = (mask & (low ? s : n)) != 0;
                const bool corner = (mask & std::array{nw, ne, sw, se}[2 * low + right]) != 0;
                const int shape = beside && beyond ? !corner : 2 + beside + 2 * beyond;
                const QString entry = table.split(u' ')[5 * (2 * low + right) + shape];
                QCOMPARE(picture.pixel(pixel + QPoint(5, 5)),
                         qRgb(entry[0].digitValue() / 2 * 5 + pixel.x(),
                              entry[1].digitValue() / 2 * 5 + pixel.y() + 5, 0));
            });
        }
        const Project once = trial.project;
        assignArt(trial.project, theme, "wall", block);
        QVERIFY(trial.project == once);
    }

    void variantsFollowTheirWeights()
    {
        ArtTrial trial(QByteArrayList(100, QByteArray(100, '.')).join('/'));
        assignArt(trial.project, ensureEditableTheme(trial.project, 1), "floor",
                  {trial.sheet, {}, "variants", 2, {6, 0, 3, 1}});
        QMap<int, int> counts;
        for (const Raster<TileRef> tiles = trial.tilesOn("floor");
             const TileRef tile : tiles.values())
            ++counts[tile.index()];
        QCOMPARE(counts.keys(), QList({0, 16, 17}));
        QVERIFY(std::abs(counts[0] - 6000) < 200 && std::abs(counts[17] - 1000) < 150);
    }

    void badSheetsAndBlocksAreRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.png");
        ArtTrial trial;
        const QString theme = addTheme(trial.project, "test");
        const Project before = trial.project;
        const auto adding = [&](QSize size) {
            return errorOf([&] { addImageTileset(trial.project, path, size); });
        };
        VERIFY_CONTAINS(adding({5, 5}), "sheet.png");
        writeFile(path, "not a picture");
        VERIFY_CONTAINS(adding({5, 5}), "not an image");
        writeTellingSheet(path);
        VERIFY_CONTAINS(adding({64, 5}), "no whole tile");
        VERIFY_CONTAINS(adding({0, 5}), "from 1 to");
        for (const SheetLayout& layout : sheetLayouts()) {
            const QPoint last(16 - layout.blockSize.width(), 16 - layout.blockSize.height());
            Project scratch = trial.project;
            assignArt(scratch, theme, "wall", {trial.sheet, last, layout.id});
            for (const QPoint place : {last + QPoint(1, 0), last + QPoint(0, 1), QPoint(-1, 0)}) {
                VERIFY_CONTAINS(
                    errorOf([&] {
                        assignArt(trial.project, theme, "wall", {trial.sheet, place, layout.id});
                    }),
                    "does not fit");
            }
        }
        VERIFY_CONTAINS(errorOf([&] {
                            assignArt(trial.project, "cave", "wall", {trial.sheet, {}, "box"});
                        }),
                        "built-in");
        QVERIFY(trial.project == before);
    }
};

MAPWRIGHT_SUITE(SheetLayoutTest)

} // namespace mapwright::test

#include "sheet_layout_test.moc"
