#include "core/analysis/world_check.h"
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

    void generatedStairsKeepTheirLinkWhenCutPastedAndRerolled()
    {
        User user;
        user.startWith("Smugglers' isle");
        const ObjectRef stairs =
            *findLinked(user.project().legend, user.level(), user.project().world.links[0].from);
        const QPoint cell = findObject(user.level(), stairs)->cell();
        user.press("V");
        user.click(cell);
        user.press("Ctrl+X");
        QCOMPARE(user.project().world.links.size(), 1);
        user.press("Ctrl+V");
        user.click(cell + QPoint(0, 1));
        user.press("F6");
        user.waitForGenerator();
        QCOMPARE(user.project().world.links.size(), 2);
        const ObjectRef pasted =
            *findLinked(user.project().legend, user.level(), user.project().world.links[1].from);
        QCOMPARE(findObject(user.level(), pasted)->cell(), cell + QPoint(0, 1));
    }

    void aBannerSaysThatTwoLevelsAreKeptApart()
    {
        User user;
        user.startWith("Smugglers' isle");
        user.inDialog("level.add", [&] {
            user.clickButton("Caverns");
            user.clickButton("OK");
        });
        user.waitForGenerator();
        user.workspace().editProject("Place", [&](Project& project) {
            // Below the isle, and beside the vault.
            const QRect vault = worldBoundsOf(project, 3);
            const QPoint corner(vault.left() - pixelSizeOf(user.level()).width(),
                                worldBoundsOf(project, 1).bottom() + 1);
            project.world.places[user.level().id] = {corner};
        });
        QTRY_VERIFY(user.sees("\"Vault\" and \"Caverns\" get no passage"));
        QVERIFY(checkWorld(user.project()).isOk());
        user.choose("edit.undo");
        QTRY_VERIFY(!user.sees("get no passage"));
    }
};

MAPWRIGHT_SUITE(WorldGenerationTest)

} // namespace mapwright::test

#include "world_generation_test.moc"
