#include "core/edit/terrain_data_edits.h"
#include "core/formats/files.h"
#include "core/formats/project/built_in.h"
#include "core/movement/export_marks.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

/// The layer of terrain data, while the tiles of an opened export are edited.
class TerrainDataTest : public QObject {
    Q_OBJECT

    static Project openedExport(const QTemporaryDir& folder, const QByteArray& rows)
    {
        Project project = standardProject();
        project.addLevel(levelOf(rows));
        exportLevel(project, project.levels.first(), {folder.filePath("a.tmx")});
        return openProject(folder.filePath("a.tmx"));
    }

    static QString terrainAt(const Project& project, QPoint cell)
    {
        for (const Layer& layer : project.levels.first().layers) {
            const TileRef tile = export_marks::isTerrainData(layer.properties)
                                     ? layer.as<TileLayer>()->tiles.at(cell)
                                     : TileRef();
            if (!tile.isNull())
                return export_marks::valueOf(
                           project.tileset(tile.tilesetId())->dataOf(tile.index())->properties,
                           u"terrain")
                    .toString();
        }
        return {};
    }

    /// Returns the project after the visible tiles of one cell were stamped onto another.
    static Project stamped(const Project& before, QPoint from, QPoint to)
    {
        Project after = before;
        for (Layer& layer : after.levels.first().layers) {
            if (auto* content = layer.as<TileLayer>(); content && layer.visible)
                content->tiles.set(to, content->tiles.at(from));
        }
        keepTerrainDataInStep(before, after);
        return after;
    }

private slots:
    void stampedTilesBringTheirTerrain()
    {
        const QTemporaryDir folder;
        const Project project =
            openedExport(folder, "#########/#.~~~.,,#/#.~=~.,,#/#.~~~...#/#########");
        const QRect cells(0, 0, 9, 5);
        QCOMPARE(terrainAt(project, {2, 1}), "water");
        forEachCell(cells, [&](QPoint from) {
            for (const QPoint to : {QPoint(1, 2), QPoint(3, 2), QPoint(8, 4)}) {
                const Project edited = stamped(project, from, to);
                forEachCell(cells, [&](QPoint cell) {
                    QCOMPARE(terrainAt(edited, cell), terrainAt(project, cell == to ? from : cell));
                });
            }
        });
    }

    void anErasedCellHasNoTerrain()
    {
        const QTemporaryDir folder;
        QCOMPARE(terrainAt(stamped(openedExport(folder, "#..~#"), {-1, -1}, {3, 0}), {3, 0}), "");
    }

    void aDeletedLayerTakesItsTerrainAlong()
    {
        const QTemporaryDir folder;
        const Project before = openedExport(folder, "#..~#");
        Project after = before;
        std::erase_if(after.levels.first().layers,
                      [](const Layer& layer) { return layer.name.startsWith("walls"); });
        keepTerrainDataInStep(before, after);
        QVERIFY(terrainAt(after, {0, 0}) != "wall");
        QCOMPARE(terrainAt(after, {3, 0}), "water");
    }

    void aTileFromFarAwayIsKnown()
    {
        const QTemporaryDir folder;
        const Project project = openedExport(folder, "~" + QByteArray(600, '.'));
        QCOMPARE(terrainAt(stamped(project, {0, 0}, {599, 0}), {599, 0}), "water");
    }
};

MAPWRIGHT_SUITE(TerrainDataTest)

} // namespace mapwright::test

#include "terrain_data_test.moc"
