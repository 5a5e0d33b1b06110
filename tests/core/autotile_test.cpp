#include "core/autotile/autotiler.h"
#include "core/autotile/swatches.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class AutotileTest : public QObject {
    Q_OBJECT

    /// Its only theme draws walls with the tile whose index is the mask.
    static Project projectShowingMasks(Look::Kind kind, bool outsideJoins)
    {
        Look look{"walls", {{"wall"}}, kind, {{"wall"}}, outsideJoins};
        for (int mask = 0; mask < 256; ++mask)
            look.tiles[mask] = {{TileRef(1, mask)}};
        return {.legend = Legend::standard(), .themes = {{"cave", "", {"floor", "walls"}, {look}}}};
    }

    template <typename IsWall>
    static int maskByDefinition(Look::Kind kind, const IsWall& isWall)
    {
        if (kind == Look::Kind::Edge)
            return isWall(0, -1) + 2 * isWall(-1, 0) + 4 * isWall(1, 0) + 8 * isWall(0, 1);
        const auto corner = [&](int x, int y) {
            return isWall(x, y) && isWall(x, 0) && isWall(0, y);
        };
        return isWall(0, -1) + 2 * corner(1, -1) + 4 * isWall(1, 0) + 8 * corner(1, 1) +
               16 * isWall(0, 1) + 32 * corner(-1, 1) + 64 * isWall(-1, 0) + 128 * corner(-1, -1);
    }

    static Level mixedLevel(const QString& theme)
    {
        Random random(3);
        Level level = levelOf(randomRows(random, {70, 67}, "###...~~,,+:=Tn^ "));
        level.theme = theme;
        return level;
    }

private slots:
    void masksFollowTheDefinition_data()
    {
        QTest::addColumn<Look::Kind>("kind");
        QTest::addColumn<bool>("outsideJoins");
        QTest::addColumn<int>("maskCount");
        QTest::newRow("edge") << Look::Kind::Edge << false << 16;
        QTest::newRow("edge, outside joins") << Look::Kind::Edge << true << 16;
        QTest::newRow("blob") << Look::Kind::Blob << false << 47;
        QTest::newRow("blob, outside joins") << Look::Kind::Blob << true << 47;
    }

    void masksFollowTheDefinition()
    {
        QFETCH(Look::Kind, kind);
        QFETCH(bool, outsideJoins);
        Random random(1);
        const QByteArrayList rows = randomRows(random, {90, 70}, "###..").split('/');
        Level level = levelOf(rows.join('/'));
        const Autotiler autotiler(projectShowingMasks(kind, outsideJoins), level);
        const Raster<qint16> masks = autotiler.masks(level.baseTerrain(), level.bounds());
        const Raster<TileRef> walls = autotiler.tiles(level.baseTerrain(), level.bounds())[1];

        QSet<int> met;
        forEachCell(level.bounds(), [&](QPoint cell) {
            const auto isWall = [&](int right, int down) {
                const QPoint at = cell + QPoint(right, down);
                return level.bounds().contains(at) ? rows[at.y()][at.x()] == '#' : outsideJoins;
            };
            const int mask = isWall(0, 0) ? maskByDefinition(kind, isWall) : -1;
            QCOMPARE(masks[cell], mask);
            QCOMPARE(walls[cell], mask < 0 ? TileRef() : TileRef(1, mask));
            met.insert(mask);
        });
        met.remove(-1);
        QTEST(int(met.size()), "maskCount");
    }

    void anyRectangleEqualsTheWhole()
    {
        Random random(2);
        for (const Theme& theme : standardProject().themes) {
            Level level = mixedLevel(theme.id);
            const Autotiler autotiler(standardProject(), level);
            const auto whole = autotiler.tiles(level.baseTerrain(), level.bounds());
            for (int round = 0; round < 30; ++round) {
                const QRect rect = rectWithin(random, level.bounds());
                const auto part = autotiler.tiles(level.baseTerrain(), rect);
                for (std::size_t layer = 0; layer < whole.size(); ++layer)
                    forEachCell(rect,
                                [&](QPoint at) { QCOMPARE(part[layer][at], whole[layer][at]); });
            }
        }
    }

    void anEditChangesNothingBeyondItsNeighbours()
    {
        Level level = mixedLevel("cave");
        const Autotiler autotiler(standardProject(), level);
        const auto before = autotiler.tiles(level.baseTerrain(), level.bounds());
        level.baseTerrain().paint.write(Raster<Cell>(QRect(62, 10, 4, 4), {terrainId(u"water")}));
        const auto after = autotiler.tiles(level.baseTerrain(), level.bounds());
        QVERIFY(before != after);
        for (std::size_t layer = 0; layer < before.size(); ++layer) {
            forEachCell(level.bounds(), [&](QPoint at) {
                QVERIFY(before[layer][at] == after[layer][at] || QRect(61, 9, 6, 6).contains(at));
            });
        }
    }

    void builtInThemesDrawTheWholeLegend()
    {
        const Project project = standardProject();
        for (const Theme& theme : project.themes) {
            Level level = mixedLevel(theme.id);
            const Autotiler autotiler(project, level);
            const auto layers = autotiler.tiles(level.baseTerrain(), level.bounds());
            const auto isArt = [&](TileRef tile) { return project.tileset(tile.tilesetId()); };
            forEachCell(level.bounds(), [&](QPoint at) {
                QCOMPARE(std::ranges::any_of(layers, [&](auto& tiles) { return isArt(tiles[at]); }),
                         !level.terrainAt(at).isEmpty());
            });
            for (const EntityType& type : project.legend.entityTypes)
                QVERIFY(isArt(autotiler.spriteOf(MapObject::entity(type.key, {}))));
        }
    }

    void whatTheThemeDoesNotKnowGetsItsIconOrASwatch()
    {
        Project project = standardProject();
        const TileRef icon(2, 5);
        project.legend.terrains << Terrain{20, "lava"}
                                << Terrain{.id = 21, .key = "ice", .icon = icon};
        project.legend.entityTypes << EntityType{"ghost"} << EntityType{.key = "bat", .icon = icon};
        Level level = levelOf("..");
        level.baseTerrain().paint.set({0, 0}, {20});
        level.baseTerrain().paint.set({1, 0}, {21});

        const Autotiler autotiler(project, level);
        QCOMPARE(autotiler.topTile(level.baseTerrain(), {0, 0}).tilesetId(), swatches::tilesetId);
        QCOMPARE(autotiler.topTile(level.baseTerrain(), {1, 0}), icon);
        QCOMPARE(autotiler.spriteOf({.type = "ghost"}).tilesetId(), swatches::tilesetId);
        QCOMPARE(autotiler.spriteOf({.type = "bat"}), icon);
    }

    void anOverrideReplacesTheTopTile()
    {
        Level level = levelOf("#T");
        const TileRef chosen(2, 9, TileRef::Diagonal);
        level.baseTerrain().overrides.set({1, 0}, chosen);
        QCOMPARE(Autotiler(standardProject(), level).topTile(level.baseTerrain(), {1, 0}), chosen);
    }
};

MAPWRIGHT_SUITE(AutotileTest)

} // namespace mapwright::test

#include "autotile_test.moc"
