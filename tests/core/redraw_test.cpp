#include "core/edit/clip_edits.h"
#include "core/edit/layer_edits.h"
#include "core/render/level_painter.h"
#include "core/render/redraw.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

void editAtRandom(const Legend& legend, Level& level, Random& random)
{
    const QRect cells(cellWithin(random, level.bounds()), QSize(2, 1));
    const qint64 kind = random.below(5);
    if (kind == 0)
        moveCells(legend, level, editableLayers(level), cells, {Turn::Clockwise}, {1, 1});
    else if (kind == 1)
        addObject(legend, level, level.baseLayers.entities,
                  MapObject::entity(random.pick(legend.entityTypes).key, cells.topLeft()));
    else if (kind == 2)
        revertToBase(level, cells);
    else
        paintTerrain(legend, level.baseTerrain(), cells, random.pick(legend.terrains).id);
}

} // namespace

class RedrawTest : public QObject {
    Q_OBJECT

private slots:

    void everyChangedPixelIsCovered()
    {
        const QTemporaryDir folder;
        const Project project = richProject(folder.path());
        TileArt art(project, {16, 16});
        Random random(1);
        for (int round = 0; round < 45; ++round) {
            Level before = project.levels[0];
            before.theme = project.themes[round % project.themes.size()].id;
            editAtRandom(project.legend, before, random);
            Level after = before;
            editAtRandom(project.legend, after, random);
            const QHash<int, QList<QRect>> changes = pixelsToRedraw(project, art, before, after);
            for (const PlacedLayer& placed : after.placedLayers()) {
                const auto unmarkedPart = [&](const Level& level) {
                    QImage image = LevelPainter(project, level, art)
                                       .render({{.layer = level.layer(placed.layer->id),
                                                 .offset = placed.offset}},
                                               level.bounds(), {level.tileSize});
                    QPainter painter(&image);

                    for (const QRect& rect : changes.value(placed.layer->id))
                        painter.fillRect(rect, Qt::black);
                    painter.end();
                    return image;
                };
                QCOMPARE(unmarkedPart(after), unmarkedPart(before));
            }
        }
    }

    void aSmallEditRedrawsLittle()
    {
        Project project = standardProject();
        findBy(project.themes, &Theme::id, "cave")->ruleLayers.clear();
        // The sprites of large props widen every redraw.
        project.tilesets.removeIf(
            [](const Tileset& each) { return each.tileSize != QSize(16, 16); });
        TileArt art(project, {16, 16});
        const Level before = Level::blank("test", {500, 500}, "cave");
        Level after = before;
        after.layers[0].opacity = 0.5;
        QVERIFY(pixelsToRedraw(project, art, before, after).isEmpty());
        paintTerrain(project.legend, after.baseTerrain(), QRect(100, 100, 1, 1),
                     terrainId(u"wall"));
        QCOMPARE(pixelsToRedraw(project, art, before, after).value(after.baseLayers.terrain),
                 QList{QRect(99 * 16, 99 * 16, 3 * 16, 3 * 16)});
    }
};

MAPWRIGHT_SUITE(RedrawTest)

} // namespace mapwright::test

#include "redraw_test.moc"
