#include "core/autotile/masks.h"
#include "core/themes/level_art.h"
#include "tests/core/rule_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// Draws the level's walls with that block of the sheet.
void useBlock(RuleProject& project, const SheetBlock& block)
{
    applySheet(project, 1, {project.sheetPath(), {{16, 16}}, {{"wall", block}}});
}

/// Returns the image as Tiled draws a tile with these flips.
QImage withFlips(const QImage& image, quint32 flips)
{
    return image
        .transformed((flips & TileRef::Diagonal) != 0 ? QTransform(0, 1, 1, 0, 0, 0) : QTransform())
        .mirrored((flips & TileRef::Horizontal) != 0, (flips & TileRef::Vertical) != 0);
}

/// Replaces the sheet by one in which no tile has any symmetry.
void useNoise(const RuleProject& project)
{
    Random random(1);
    QImage sheet(96, 96, QImage::Format_RGB32);
    forEachCell(sheet.rect(), [&](QPoint at) { sheet.setPixel(at, QRgb(random.next())); });
    sheet.save(project.sheetPath());
}

} // namespace

class MirroredArtTest : public QObject {
    Q_OBJECT

private slots:
    void aMissingMaskIsTheImageOfOneThatIsGiven()
    {
        // The north, north-east and east neighbours, and one more to the south.
        constexpr int given = 1 + 2 + 4 + 16;
        const QList<QPoint> neighbours{{0, 0}, {0, -1}, {1, -1}, {1, 0}, {0, 1}};
        RuleProject project(".../.../...");
        useNoise(project);
        const Symmetry all{true, true, true};
        project.themes.last().looks = {
            {.layer = "rules",
             .on = {{"wall"}},
             .kind = Look::Kind::Blob,
             .joins = {{"wall"}},
             .tiles = {{given, {{project.tile({1, 1}).withFlips(TileRef::Horizontal)}}}},
             .symmetry = all}};
        const auto middleWith = [&](quint32 flips) {
            Project turned = project.plain();
            for (const QPoint step : neighbours)
                turned.levels[0].baseTerrain().paint.set(QPoint(1, 1) + flipped(step, flips),
                                                         {terrainId(u"wall")});
            return pictureOf(turned).copy(16, 16, 16, 16);
        };
        for (const quint32 flips : all.flips())
            QCOMPARE(middleWith(flips), withFlips(middleWith(0), flips));
    }

    void symmetryFillsOnlyWhatItAllows()
    {
        const auto countWith = [](Symmetry symmetry) {
            const Look look{.kind = Look::Kind::Blob,
                            .tiles = {{1 + 2 + 4 + 16, {{TileRef(1, 1)}}}},
                            .symmetry = symmetry};
            return withSymmetricMasks(look).tiles.size();
        };
        QCOMPARE(countWith({}), 1);
        QCOMPARE(countWith({.mirrorsX = true}), 2);
        QCOMPARE(countWith({.mirrorsX = true, .mirrorsY = true}), 4);
        QCOMPARE(countWith({.rotates = true}), 4);
        QCOMPARE(countWith({.mirrorsY = true, .rotates = true}), 8);

        const Look both{.kind = Look::Kind::Blob,
                        .tiles = {{4, {{TileRef(1, 1)}}}, {64, {{TileRef(1, 2)}}}},
                        .symmetry = {.mirrorsX = true}};
        QCOMPARE(withSymmetricMasks(both).tiles, both.tiles);
    }

    void aTurnedRuleTurnsItsPicture()
    {
        RuleProject project("...../...../...../...../.....");
        useNoise(project);
        const Symmetry all{true, true, true};
        PatternRule rule{.id = 9, .conditions = {{{2, 1}, "wall"}}, .symmetry = all};
        rule.stamps = {{{{project.tile({0, 0})}, {project.tile({1, 0}), {16, 3}}}}};
        project.themes.last().ruleLayers[0].groups[0].rules = {rule};
        const auto pictureWith = [&](quint32 flips) {
            Project turned = project.plain();
            turned.levels[0].baseTerrain().paint.set(QPoint(2, 2) + flipped({2, 1}, flips),
                                                     {terrainId(u"wall")});
            return pictureOf(turned).copy(32, 32, 16, 16);
        };
        for (const quint32 flips : all.flips())
            QCOMPARE(pictureWith(flips), withFlips(pictureWith(0), flips));
    }

    void aLargerBoxUsesItsFurtherTilesAsVariants()
    {
        const QByteArray gap(22, '.');
        const QByteArray row = '.' + QByteArray(20, '#') + '.';
        RuleProject project(gap + '/' + QByteArrayList(20, row).join('/') + '/' + gap);
        useBlock(project, {.topLeft = {1, 1}, .layout = "large-box", .columns = 5, .rows = 4});
        const QImage picture = pictureOf(project);
        const auto coloursIn = [&](const QRect& cells) {
            QSet<QRgb> colours;
            forEachCell(cells, [&](QPoint cell) { colours << picture.pixel(cell * 16); });
            return colours;
        };
        const auto coloursOf = [](const QRect& places) {
            QSet<QRgb> colours;
            forEachCell(places, [&](QPoint place) { colours << colourOfPlace(place); });
            return colours;
        };
        QCOMPARE(coloursIn({1, 1, 1, 1}), coloursOf({1, 1, 1, 1}));
        QCOMPARE(coloursIn({20, 20, 1, 1}), coloursOf({5, 4, 1, 1}));
        QCOMPARE(coloursIn({2, 1, 18, 1}), coloursOf({2, 1, 3, 1}));
        QCOMPARE(coloursIn({20, 2, 1, 18}), coloursOf({5, 2, 1, 2}));
        QCOMPARE(coloursIn({2, 2, 18, 18}), coloursOf({2, 2, 3, 2}));
    }

    void aHalfBoxMirrorsItsLeftSide()
    {
        RuleProject project("......./.###.#./.###.../.###.../.......");
        useNoise(project);
        useBlock(project, {.topLeft = {1, 1}, .layout = "half-box"});
        const QImage picture = pictureOf(project);
        const QImage sheet = QImage(project.sheetPath()).convertToFormat(picture.format());
        QCOMPARE(picture.copy(16, 16, 32, 48), sheet.copy(16, 16, 32, 48));
        QCOMPARE(picture.copy(48, 16, 16, 48), sheet.copy(16, 16, 16, 48).mirrored(true, false));
        const QImage lone = picture.copy(80, 16, 16, 16);
        QCOMPARE(lone, lone.mirrored(true, false));
        QCOMPARE(lone.copy(0, 8, 8, 8), sheet.copy(16, 56, 8, 8));
    }

    void aBoxMustFitInTheSheet()
    {
        RuleProject project("#");
        for (const char* layout : {"large-box", "half-box"})
            QVERIFY(!errorOf([&] {
                         cutBlock(project, {project.sheet, {5, 3}, layout});
                     }).isEmpty());
    }
};

MAPWRIGHT_SUITE(MirroredArtTest)

} // namespace mapwright::test

#include "mirrored_art_test.moc"
