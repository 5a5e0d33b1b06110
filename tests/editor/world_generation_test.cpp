#include "core/edit/hand_work.h"
#include "core/model/world_geometry.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// Returns the number of cells at which the player can cross from one level to another.
int crossingsOf(const Project& project)
{
    int count = 0;
    for (const Border& border : bordersOf(project)) {
        forEachCell(border.cells, [&](QPoint cell) {
            const Cell here = project.level(border.level)->terrainAt(cell);
            const Cell there =
                project.level(border.neighbour)->terrainAt(border.cellAcross(project, cell));
            count += int(project.legend.isWalkable(here) && project.legend.isWalkable(there));
        });
    }
    return count / 2;
}

bool areAllLinksWhole(const Project& project)
{
    return std::ranges::all_of(project.world.links, [&](const WorldLink& link) {
        return findLinked(project.legend, *project.level(link.from.level), link.from) &&
               findLinked(project.legend, *project.level(link.to.level), link.to);
    });
}

} // namespace

class WorldGenerationTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestIsRerolledWholeOrInPartAndStaysJoined()
    {
        User user;
        user.startWith("Quest");
        const Project first = user.project();
        QCOMPARE(first.levels.size(), 5);
        QCOMPARE(crossingsOf(first), 1);

        user.canvas().setFocus();
        user.press("Ctrl+F6");
        user.waitForGenerator();
        QCOMPARE(user.undoSteps(), 1);
        for (const Level& level : user.project().levels)
            QVERIFY(baseOf(level).cells != baseOf(*first.level(level.id)).cells);
        QCOMPARE(crossingsOf(user.project()), 1);
        QVERIFY(areAllLinksWhole(user.project()));

        user.workspace().setLevel(first.levels[2].id);
        user.press("F6");
        user.waitForGenerator();
        QCOMPARE(crossingsOf(user.project()), 1);
        user.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(user.project(), first);
    }

    void theNewLevelDialogAddsAQuestAsOneStep()
    {
        User user;
        user.startWith("Blank level");
        const Project before = user.project();
        user.inDialog("level.add", [&] {
            user.clickButton("Quest");
            user.clickButton("OK");
        });
        user.waitForGenerator();
        QCOMPARE(user.project().levels.size(), 6);
        QCOMPARE(user.level().name, "Overworld");
        QCOMPARE(user.project().world.links.size(), 3);
        QVERIFY(areAllLinksWhole(user.project()));
        user.choose("edit.undo");
        QCOMPARE(user.project(), before);
    }

    void aGeneratedLevelMeetsTheWayThatIsPaintedThroughItsNeighboursEdge()
    {
        User user;
        user.startWith("Caverns");
        int house = 0;
        user.workspace().editProject("Add", [&](Project& project) {
            house = project.addLevel(Level::blank("House", {10, 8}, "dungeon"));
            project.world.places = {{project.levels[0].id, {}}, {house, {{-160, 160}}}};
        });
        const Level closed = user.project().levels[0];
        user.workspace().setLevel(house);
        user.clickButton("palette/Floor");
        user.drag({5, 3}, {9, 3});
        QCOMPARE(crossingsOf(user.project()), 1);
        user.clickButton("palette/Wall");
        user.click({9, 3});
        QCOMPARE(baseOf(user.project().levels[0]).cells, baseOf(closed).cells);
    }
};

MAPWRIGHT_SUITE(WorldGenerationTest)

} // namespace mapwright::test

#include "world_generation_test.moc"
