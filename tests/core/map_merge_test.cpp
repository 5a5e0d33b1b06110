#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/resize.h"
#include "core/storage/merge.h"
#include "core/themes/tile_edits.h"
#include "tests/core/team_map.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Changes that another program makes to an open map's files.
class MapMergeTest : public QObject {
    Q_OBJECT

    struct Session : TeamMap {
        Project base = open();
        Project mine = base;
        Level& level = mine.levels.first();

        TileRef tile(int index) { return {firstTilesetOf(mine).id, index}; }
        QList<MapObject>& things() { return level.content<ObjectLayer>(2)->paint; }

        /// Merges the files into `mine`, and returns the number of conflicts.
        qint64 merge(bool prefersTheirs = false)
        {
            const Merged merged = mergeMaps(base, mine, open(), prefersTheirs);
            level = merged.project.levels.first();
            mine.tilesets = merged.project.tilesets;
            return merged.conflicts;
        }

        /// Returns true if `mine` is saved in place, and opens as it is.
        bool survivesSaving() const
        {
            return save(mine).isEmpty() && open().levels.first().layers == level.layers;
        }
    };

    static int addNamed(Level& level, int layerId, const QString& name)
    {
        addObject(Legend::standard(), level, layerId,
                  {.shape = MapObject::Shape::Rectangle, .name = name});
        return level.content<ObjectLayer>(layerId)->paint.last().id;
    }

private slots:
    void aLinkFollowsItsObjectToItsNewId()
    {
        Session session;
        const int id = addNamed(session.level, 2, "mine");
        session.mine.world.links = {
            {{.level = session.level.id, .object = id}, {.level = session.level.id, .side = 0}}};
        Project theirs = session.base;
        QCOMPARE(addNamed(theirs.levels.first(), 2, "theirs"), id);
        const Project merged = mergeMaps(session.base, session.mine, theirs).project;
        QCOMPARE(findBy(merged.levels.first().content<ObjectLayer>(2)->paint, &MapObject::id,
                        merged.world.links.first().from.object)
                     ->name,
                 "mine");
    }

    void withoutOwnEditsTheFilesWin()
    {
        Session session;
        QCOMPARE(mergeMaps(session.base, session.mine, session.open()).project, session.base);
        session.editOutside([&](Level& level) {
            tilesOf(level).set({1, 1}, session.tile(3));
            addNamed(level, addLayer(level, Layer::Kind::Object), "cart");
            removeLayer(level, 2);
        });
        session.replace("ground.tsx", "Rock", "Stone");
        QCOMPARE(mergeMaps(session.base, session.mine, session.open()).project, session.open());
    }

    void cellsMergeOneByOne()
    {
        for (const bool prefersTheirs : {false, true}) {
            Session session;
            Random random(5);
            std::array<Raster<int>, 2> sides{Raster<int>(QSize(40, 40)),
                                             Raster<int>(QSize(40, 40))};
            const auto scribble = [&](Level& level, Raster<int>& indexes) {
                for (int count = 0; count < 500; ++count) {
                    const QPoint cell = cellWithin(random, level.bounds());
                    tilesOf(level).set(cell, session.tile(indexes[cell] = between(random, 1, 3)));
                }
            };
            scribble(session.level, sides[0]);
            session.editOutside([&](Level& level) { scribble(level, sides[1]); });
            const qint64 conflicts = session.merge(prefersTheirs);
            qint64 expected = 0;
            forEachCell(session.level.bounds(), [&](QPoint cell) {
                const int winner = sides[prefersTheirs][cell];
                const int other = sides[!prefersTheirs][cell];
                expected += int(winner != 0 && other != 0 && winner != other);
                QCOMPARE(tilesOf(session.level).at(cell).index(), winner != 0 ? winner : other);
            });
            QCOMPARE(conflicts, expected);
        }
    }

    void newObjectsWithOneIdAreBothKept()
    {
        Session session;
        const int id = addNamed(session.level, 2, "mine");
        session.things()[0].properties = {{"target", Property::Type::Object, id}};
        session.editOutside([&](Level& level) {
            QCOMPARE(addNamed(level, 2, "theirs"), id);
            level.properties = {{"boss", Property::Type::Object, id}};
        });
        QCOMPARE(session.merge(), 0);
        QCOMPARE(session.things().size(), 4);
        const auto nameOf = [&](const Property& reference) {
            return findBy(session.things(), &MapObject::id, reference.value.toInt())->name;
        };
        QCOMPARE(nameOf(session.things()[0].properties[0]), "mine");
        QCOMPARE(nameOf(session.level.properties[0]), "theirs");
        QCOMPARE(session.level.ids.nextObjectId, 5);
        QVERIFY(session.survivesSaving());
    }

    void anObjectMergesValueByValue()
    {
        Session session;
        session.things()[0].position = {1, 2};
        session.things()[1].name = "pump";
        session.replace("map.tmx", "\"sign\"", "\"post\"");
        session.replace("map.tmx", "\"well\"", "\"pond\"");
        QCOMPARE(session.merge(), 1);
        QCOMPARE(session.things()[0].name, "post");
        QCOMPARE(session.things()[0].position, QPointF(1, 2));
        QCOMPARE(session.things()[1].name, "pump");
    }

    void anEditBeatsADeletion()
    {
        Session session;
        session.things()[0].name = "post";
        session.editOutside([](Level& level) { level.content<ObjectLayer>(2)->paint.clear(); });
        QCOMPARE(session.merge(), 1);
        QCOMPARE(session.things().size(), 1);
        QCOMPARE(session.things()[0].name, "post");
    }

    void newLayersWithOneIdAreBothKept()
    {
        Session session;
        const auto addTiles = [&](Level& level, const QString& name, int index) {
            const int id = addLayer(level, Layer::Kind::Tile);
            level.layer(id)->name = name;
            tilesOf(level, id).set({}, session.tile(index));
        };
        addTiles(session.level, "mine", 4);
        session.editOutside([&](Level& level) {
            addTiles(level, "theirs", 5);
            moveLayer(level, 2, {0, 0});
        });
        QCOMPARE(session.merge(), 0);
        QCOMPARE(session.level.layers.size(), 4U);
        QCOMPARE(session.level.layers.front().name, "Things");
        QCOMPARE(session.level.layer(3)->name, "theirs");
        QCOMPARE(tilesOf(session.level, 3).at({}), session.tile(5));
        QCOMPARE(tilesOf(session.level, 4).at({}), session.tile(4));
        QVERIFY(session.survivesSaving());
    }

    void aMapThatGrewKeepsOwnEdits()
    {
        Session session;
        tilesOf(session.level).set({39, 39}, session.tile(4));
        session.editOutside([&](Level& level) {
            resizeLevel(level, {0, 0, 50, 45});
            tilesOf(level).set({49, 44}, session.tile(5));
        });
        QCOMPARE(session.merge(), 0);
        QCOMPARE(tilesOf(session.level).at({39, 39}), session.tile(4));
        QCOMPARE(tilesOf(session.level).at({49, 44}), session.tile(5));
        QVERIFY(session.survivesSaving());
    }

    void aShiftingResizeIsNotMergedWithEdits()
    {
        Session session;
        session.editOutside([](Level& level) { resizeLevel(level, {-5, -5, 45, 45}); });

        tilesOf(session.level).set({1, 1}, session.tile(4));
        QVERIFY(errorOf([&] { session.merge(); }).contains("resized"));
        QCOMPARE(mergeMaps(session.base, session.base, session.open()).project.levels.first().size,
                 QSize(45, 45));
    }

    void eachSideMayAddATileset()
    {
        Session session;
        for (const QString name : {"mine.tsx", "theirs.tsx"})
            session.write(name, session.read("ground.tsx"));
        QStringList warnings;
        tilesOf(session.level)
            .set({5, 5}, {importTileset(session.mine, session.path("mine.tsx"), warnings), 2});
        session.replace("map.tmx", " <layer ",
                        " <tileset firstgid='17' source='theirs.tsx'/><layer ");
        session.replace("map.tmx", "csv\">\n1,", "csv\">\n20,");
        QCOMPARE(session.merge(), 0);
        QCOMPARE(session.save(session.mine), QStringList());
        Project saved = session.open();
        const auto describe = [&](QPoint cell) {
            const TileRef tile = tilesOf(saved.levels.first()).at(cell);
            return QFileInfo(saved.tileset(tile.tilesetId())->source).baseName() +
                   QString::number(tile.index());
        };
        QCOMPARE(describe({0, 0}), "theirs3");
        QCOMPARE(describe({1, 0}), "ground0");
        QCOMPARE(describe({5, 5}), "mine2");
    }

    void aTilesetMergesValueByValue()
    {
        Session session;
        editTile(firstTilesetOf(session.mine), 3, [](TileData& tile) { tile.className = "cliff"; });
        session.replace("ground.tsx", " <wangsets>", " <tile id='3' probability='0.5'/><wangsets>");
        QCOMPARE(session.merge(), 0);
        QCOMPARE(firstTilesetOf(session.mine).tiles[3].className, "cliff");
        QCOMPARE(firstTilesetOf(session.mine).tiles[3].probability, 0.5);
    }
};

MAPWRIGHT_SUITE(MapMergeTest)

} // namespace mapwright::test

#include "map_merge_test.moc"
