#include "core/prefabs/usage.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QListWidget>

namespace mapwright::test {

namespace {

const Prefab& openPrefabOf(const User& user)
{
    static const Prefab none;
    return user.workspace().prefab() ? *user.workspace().prefab() : none;
}

QString firstFlawOf(const User& user)
{
    return user.control<QListWidget>("Prefab problems").item(0)->text();
}

QStringList shownPanelsOf(const User& user)
{
    QCoreApplication::processEvents();
    QStringList ids;
    for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
        if (dock->isVisible())
            ids.append(dock->objectName());
    }
    ids.sort();
    return ids;
}

} // namespace

class PrefabEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aStepChoosesItsPrefabsAndFollowsARename()
    {
        User user;
        user.startWith("Dungeon");
        const auto placesOfPrefab = [&](const QString& name) {
            return placesOf(user.level(), {.name = name}).size();
        };
        QVERIFY(placesOfPrefab("Stairs") > 0);
        user.inDialogs([&] { user.clickButton("generator/Prefabs"); }, {[&] {
                           user.clickRow("Prefabs", "Stairs");
                           user.clickButton("OK");
                       }});
        user.waitForGenerator();
        QCOMPARE(placesOfPrefab("Stairs"), 0);

        const QList<Prefab> prefabs = user.project().prefabs;
        user.workspace().open(EditTarget::prefab(
            int(findBy(prefabs, &Prefab::name, "Stairs") - prefabs.constData())));
        user.enter("Name", "Lair");
        QCOMPARE(user.project().levels[0].recipe.steps[0].parameters["prefabs"], "!Lair");
        user.pick("Place", "Farthest from the start");
        user.enter("From depth", "4");
        QCOMPARE(openPrefabOf(user).rule, (PlacementRule{.isFarthest = true, .minDepth = 4}));
        user.pick("Place", "Next to the start");
        QCOMPARE(openPrefabOf(user).rule, PlacementRule{.maxDepth = 1});
    }

    void aRoomIsDrawnWithTheOrdinaryToolsAndSaved()
    {
        User user("~#####/~#...+/~#####");
        user.press("R");
        user.drag({1, 0}, {5, 2});
        user.press("Ctrl+Shift+K");
        QVERIFY(user.sees("Editing the prefab \"New room\""));
        QCOMPARE(openPrefabOf(user).sockets.size(), 1);
        user.press("E");
        user.click({0, 0});
        user.workspace().inks().chooseEntityType("monster");
        user.click({1, 1});
        user.click({2, 1});
        user.press("V");
        user.click({1, 1});
        user.press("Del");
        QVERIFY(user.workspace().selection().objects().isEmpty());
        QCOMPARE(user.rows(), " ####/#.M.+/#####");

        user.saveAs(user.file("a.mapwright"));
        user.clickButton("Back to the level");
        QCOMPARE(user.rows(), "~#####/~#...+/~#####");
        user.press("Ctrl+Z");
        QCOMPARE(user.rows(), " ####/#MM.+/#####");
        user.press("Ctrl+Shift+Z");
        const Prefab drawn = openPrefabOf(user);
        user.open(user.file("a.mapwright"));
        QVERIFY(!user.workspace().prefab());
        QVERIFY(user.project().prefabs.last() == drawn);
    }

    void socketsAreAddedTaggedMovedAndFlagged()
    {
        User user("..");
        user.choose("prefab.add");
        VERIFY_CONTAINS(firstFlawOf(user), "no socket");
        user.press("K");
        user.click({4, 4});
        QVERIFY(user.sees("outline"));
        user.drag({5, 0}, {3, 0});
        QVERIFY((openPrefabOf(user).sockets == QList<Socket>{{{3, 0}, {0, -1}, 3}}));
        VERIFY_CONTAINS(firstFlawOf(user), "Nothing can join");
        user.enter("Width", "1");
        VERIFY_CONTAINS(firstFlawOf(user), "Every socket");
        user.enter("Tag", "boss");
        VERIFY_CONTAINS(firstFlawOf(user), "boss");
        user.drag({3, 0}, {8, 4});
        QVERIFY((openPrefabOf(user).sockets == QList<Socket>{{{8, 4}, {1, 0}, 1, "boss"}}));
        user.pick("Facing", "Left");
        VERIFY_CONTAINS(firstFlawOf(user), "not on the outline");
        user.click({8, 4}, {}, Qt::RightButton);
        QVERIFY(openPrefabOf(user).sockets.isEmpty());
        user.press("Ctrl+Z Ctrl+Z E");
        user.click({7, 4});
        VERIFY_CONTAINS(firstFlawOf(user), "cut off");
    }

    void theListAndTheSettingsChangeTheProject()
    {
        User user("..");
        const QList<Prefab> builtIn = user.project().prefabs;
        user.press("Shift+K");
        user.clickRow("prefabList/Prefabs", "Chamber");
        user.choose("prefab.duplicate");
        user.enter("prefabSettings/Name", "Cell");
        QCOMPARE(openPrefabOf(user).name, "Chamber 2");
        user.enter("prefabSettings/Name", "Armoury");
        user.pick("Role", "Corridor");
        user.enter("Maximum", "2");
        user.enter("Minimum", "3");
        user.clickButton("Turned 90°");
        user.clickButton("Mirrored");
        user.inDialog("prefab.resize", [&] {
            user.enter("Width", "20");
            user.clickButton("Right");
            user.clickButton("OK");
        });
        const Prefab edited = openPrefabOf(user);
        QCOMPARE(edited.name, "Armoury");
        QCOMPARE(edited.role, Prefab::Role::Corridor);
        QCOMPARE(edited.maxCount, 3);
        QCOMPARE(edited.turns, (QList{0, 2, 3}));
        QVERIFY(!edited.mirrors);
        QCOMPARE(user.level().size.width(), 20);
        VERIFY_CONTAINS(firstFlawOf(user), "Every socket");
        user.choose("prefab.delete");

        user.choose("prefab.delete");
        user.choose("prefab.restore");
        user.enter("Weight", "9");
        QCOMPARE(openPrefabOf(user).weight, 9);
        user.choose("prefab.reset");
        QVERIFY(user.project().prefabs == builtIn);
    }

    void aDroppedMapIsImportedAndUndoTakesItBack()
    {
        User user("..");
        user.press("Shift+K");
        const QString before = openPrefabOf(user).name;
        writeFile(user.file("den.txt"), "\xef\xbb\xbf#+#\r\n#$#\r\n###\r\n");
        user.drop(user.file("den.txt"));
        QTRY_COMPARE(openPrefabOf(user).name, "den");
        QCOMPARE(user.rows(), "#+#/#$#/###");
        QCOMPARE(openPrefabOf(user).sockets.size(), 1);
        user.press("Ctrl+Z");
        QCOMPARE(openPrefabOf(user).name, before);
    }

    void anEditedRoomShowsInPlace()
    {
        User user;
        user.startWith("Blank level");
        user.choose("prefab.add");
        user.press("K");
        user.click({4, 0});
        user.enter("Weight", "0");
        QCOMPARE(openPrefabOf(user).weight, 0);
        QCOMPARE(openPrefabOf(user).sockets.size(), 1);
        user.clickButton("Try it in the level");
        user.waitForGenerator();
        QCOMPARE(user.project().levels.size(), 2);
        user.clickButton("Place at least one");
        QTRY_COMPARE(placesOf(user.level(), user.project().prefabs.last()).size(), 1);

        const QPoint middle =
            placesOf(user.level(), user.project().prefabs.last()).first().center();
        user.press("Shift+K");
        user.clickRow("prefabList/Prefabs", "Cell");
        user.press("Ctrl+W");
        user.moveTo(middle);
        user.press("Shift+K");
        QCOMPARE(openPrefabOf(user).name, "New room");
        user.workspace().inks().chooseTerrain(terrainId(u"water"));
        user.click({4, 4});
        user.press("Shift+F5");
        user.waitForGenerator();
        QCOMPARE(user.level().terrainAt(middle).top(), terrainId(u"water"));
        QVERIFY(user.sees("\"New room\" is used for 1 room."));
    }

    void whatIsForLevelsIsOffAndComesBack()
    {
        User user("..");
        const QStringList panels = shownPanelsOf(user);
        const QList<Level> levels = user.project().levels;
        user.press("D Shift+K");
        QCOMPARE(user.context().tools.chosenId(), "terrain");
        QVERIFY(!shownPanelsOf(user).contains("generator"));
        for (const char* id : {"file.export", "level.delete", "level.resize", "layer.addTile",
                               "generate.again", "tool.draw", "panel.problems"})
            QVERIFY2(!user.window().findChild<QAction*>(id)->isEnabled(), id);

        Random random(3);
        const QStringList keys = QString("T B F P E I R W S V N K X Z Del Esc Ctrl+A Ctrl+C Ctrl+V "
                                         "Ctrl+D Ctrl+Z F5 F6 F7 L Ctrl+E Ctrl+PgDown")
                                     .split(u' ');
        for (int round = 0; round < 40; ++round) {
            user.press(keys[random.below(keys.size())]);
            const QPoint from = cellWithin(random, user.level().bounds());
            user.drag(from, cellWithin(random, user.level().bounds()));
        }
        QVERIFY(user.undoSteps() > 0);
        QVERIFY(user.project().levels == levels);
        user.press("Ctrl+W");
        QCOMPARE(shownPanelsOf(user), panels);
        QVERIFY(user.window().findChild<QAction*>("file.export")->isEnabled());
    }
};

MAPWRIGHT_SUITE(PrefabEditorTest)

} // namespace mapwright::test

#include "prefab_editor_test.moc"
