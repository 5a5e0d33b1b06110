#include "core/autotile/masks.h"
#include "core/formats/project/project_json.h"
#include "core/generate/legend_changes.h"
#include "core/themes/theme_edits.h"
#include "core/themes/wang_export.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

#include <set>

namespace mapwright::test {

class ThemeEditsTest : public QObject {
    Q_OBJECT

    static TileRef giveTile(ArtTrial& trial, const QString& terrain, int column)
    {
        assignArt(trial.project, trial.level().theme, terrain,
                  {trial.sheet, {column, 15}, "single"});
        return {trial.sheet, 15 * 16 + column};
    }

    /// A theme with a look of every kind.
    static ArtTrial richTrial()
    {
        ArtTrial trial("#.~,/T:=n");
        const QString theme = ensureEditableTheme(trial.project, 1);
        assignArt(trial.project, theme, "wall", {trial.sheet, {}, "corner"});
        assignArt(trial.project, theme, "floor", {trial.sheet, {}, "variants", 0, {5, 1}});
        assignArt(trial.project, theme, "water", {trial.sheet, {}, "box"});
        trial.addWangSet(WangSet::Kind::Edge, {"Path"}, allWangIds(0, 0, 1).mid(1));
        assignWangColours(trial.project, theme, trial.sheet, {{"road", "Path"}});
        return trial;
    }

private slots:
    void artStacksAlikeInAnyOrderAndFromAnyTheme()
    {
        for (const char* original : {"", "cave", "dungeon", "overworld"}) {
            QStringList order{"door", "floor", "wall"};
            do {
                ArtTrial trial("#....+.");
                trial.level().theme = addTheme(trial.project, "test", original);
                QMap<QString, TileRef> art;
                for (const QString& terrain : order) {
                    giveTile(trial, terrain, 9);
                    art[terrain] = giveTile(trial, terrain, int(order.indexOf(terrain)));
                }
                QCOMPARE(trial.stackAt({0, 0}), QList({art["floor"], art["wall"]}));
                QCOMPARE(trial.stackAt({3, 0}), QList({art["floor"]}));
                QCOMPARE(trial.stackAt({5, 0}), QList({art["floor"], art["door"]}));
            } while (std::ranges::next_permutation(order).found);
        }
    }

    void newArtLeavesOtherTerrainsAlone()
    {
        for (const char* original : {"cave", "dungeon", "overworld"}) {
            ArtTrial trial("#.~,T:=n^+");
            trial.level().theme = original;
            const Autotiler before(trial.project, trial.level());
            for (const Terrain& changed : Legend::standard().terrains) {
                trial.level().theme = addTheme(trial.project, "test", original);
                const TileRef art = giveTile(trial, changed.key, 0);
                const Autotiler after(trial.project, trial.level());
                const TerrainLayer& cells = trial.level().baseTerrain();
                forEachCell(trial.level().bounds(), [&](QPoint at) {
                    QCOMPARE(after.topTile(cells, at),
                             cells.at(at).top() == changed.id ? art : before.topTile(cells, at));
                });
            }
        }
    }

    void aShoreLiesOnPlainWater()
    {
        ArtTrial trial("~,~");
        trial.level().theme = addTheme(trial.project, "test");
        assignArt(trial.project, trial.level().theme, "grass", {trial.sheet, {}, "edge-island"});
        const TileRef water = giveTile(trial, "water", 0);
        QCOMPARE(trial.stackAt({1, 0}), QList({water, TileRef(trial.sheet, 0)}));
        QCOMPARE(tileSizeOf(trial.project, trial.theme()), QSize(32, 32));
    }

    void aMissingMaskDrawsTheNearest()
    {
        ArtTrial trial(".#./###/.#.");
        const QString theme = ensureEditableTheme(trial.project, 1);
        assignLook(trial.project, theme, "wall", {.kind = Look::Kind::Blob});
        Look& look = themeToEdit(trial.project, theme).looks[lookIndexOf(trial.theme(), "wall")];
        QCOMPARE(missingMasks(look).size(), 47);
        QCOMPARE(drawnMask(look, 85), std::nullopt);
        for (const int mask : {255, 21, 0})
            setVariants(look, mask, {{TileRef(trial.sheet, mask)}});
        QCOMPARE(missingMasks(look).size(), 44);
        // All four sides count for more than four corners.
        QCOMPARE(drawnMask(look, 85), 255);
        QCOMPARE(drawnMask(look, 31), 21);
        QCOMPARE(drawnMask(look, 64), 0);
        QCOMPARE(trial.tilesOn("walls")[QPoint(1, 1)].index(), 255);
        VERIFY_CONTAINS(errorOf([&] { setVariants(look, 2, {}); }), "no mask 2");
        VERIFY_CONTAINS(errorOf([&] { setVariants(look, 0, {{TileRef(1, 1), 0}}); }), "weight");
        look.drawsNearest = false;
        QVERIFY(trial.tilesOn("walls")[QPoint(1, 1)].isNull());
    }

    void joinsCanBeSwitched()
    {
        for (TerrainSet set : {TerrainSet{{"wall"}}, TerrainSet{{"wall"}, true}}) {
            for (const bool wanted : {true, true, false, false, true}) {
                setIncluded(set, "door", wanted);
                QCOMPARE(includes(set, "door"), wanted);
                QCOMPARE(includes(set, "wall"), !set.allBut);
            }
        }
    }

    void ownThemesAreSavedAndBuiltInOnesAreNot()
    {
        const Project project = richTrial().project;
        const QByteArray bytes = writeProject(project, QDir::root());
        QCOMPARE(QJsonDocument::fromJson(bytes)["themes"].toArray().size(), 1);
        const Project read = readProject(bytes, QDir::root());
        QVERIFY(read.themes == project.themes);
        QVERIFY(read.tilesets == project.tilesets);

        const auto errorWith = [&](const char* before, const char* after) {
            return errorOf(
                [&] { readProject(QByteArray(bytes).replace(before, after), QDir::root()); });
        };
        VERIFY_CONTAINS(errorWith("\"255\": [", "\"256\": ["), "no such mask");
        VERIFY_CONTAINS(errorWith("\"layer\": \"wall corners\"", "\"layer\": \"floor\""),
                        "of their own");
        VERIFY_CONTAINS(errorWith(qPrintable(project.themes.last().id), "cave"), "used twice");
    }

    void aDeletedTerrainLeavesNoArtBehind()
    {
        ArtTrial trial = richTrial();
        for (const char* key : {"wall", "road", "floor"}) {
            removeTerrain(trial.project, {}, terrainId(QString(key)), 0);
            for (const Look& look : trial.theme().looks) {
                QVERIFY(!(look.on.keys + look.joins.keys + look.wang.colours.keys()).contains(key));
                QVERIFY(trial.theme().layers.contains(look.layer));
            }
        }
        QCOMPARE(trial.theme().layers, trial.project.theme("cave")->layers);
        QVERIFY(trial.project.themes.first(standardProject().themes.size()) ==
                standardProject().themes);
        removeTheme(trial.project, trial.level().theme);
        QCOMPARE(trial.level().theme, "cave");
    }

    void exportedWangSetsDescribeWhatIsDrawn()
    {
        Random random(5);
        const QByteArray rows = randomRows(random, {40, 40}, "##.");
        for (const QString choice :
             {"cave", "dungeon", "overworld", "edge-pictorial", "corner", "box"}) {
            ArtTrial trial(rows);
            trial.level().theme = choice;
            if (!trial.project.theme(choice))
                assignArt(trial.project, ensureEditableTheme(trial.project, 1), "wall",
                          {trial.sheet, {}, choice});
            const Look look = trial.theme().looks[lookIndexOf(trial.theme(), "wall")];
            Tileset tileset = withThemeWangSets(
                trial.project, trial.theme(),
                *trial.project.tileset(look.tiles.last().first().tile.tilesetId()));
            QVERIFY(withThemeWangSets(trial.project, trial.theme(), tileset) == tileset);
            tileset.wangSets.removeIf([](const WangSet& set) { return set.name != u"wall"; });
            QCOMPARE(tileset.wangSets.size(), 1);
            const QList<WangId> ids = tileset.wangSets.first().tiles.values();
            // A tile has one Wang id, however many masks it serves.
            std::set<quint32> tiles;
            for (const int mask : look.tiles.keys().mid(look.tiles.contains(0) ? 1 : 0))
                tiles.insert(look.tiles[mask].first().tile.bits());
            QCOMPARE(std::set(ids.begin(), ids.end()).size(), tiles.size());
            if (tiles.size() == (look.kind == Look::Kind::Blob ? 46U : 15U))
                QCOMPARE(mismatchedSeams(tileset, trial.tilesOn(look.layer)), 0);
            else
                QVERIFY(choice == u"dungeon" || choice == u"overworld");
        }
    }
};

MAPWRIGHT_SUITE(ThemeEditsTest)

} // namespace mapwright::test

#include "theme_edits_test.moc"
