#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewLevelIsGeneratedAsOneStep()
    {
        User user;
        user.startWith("Blank level");
        user.inDialog("level.add", [&] {
            user.clickButton("Cave");
            user.enter("Name", "Depths");
            user.enter("Width", "30");
            user.enter("Height", "20");
            user.clickButton("OK");
        });
        user.waitForGenerator();
        QCOMPARE(user.level().name, "Depths");
        QCOMPARE(user.level().size, QSize(30, 20));
        QVERIFY(user.rows().contains('#'));
        user.press("Ctrl+Z");
        QCOMPARE(user.project().levels.size(), 1);
    }

    void levelsAreRenamedOpenedAndDeleted()
    {
        User user("..");
        user.choose("level.duplicate");
        user.inDialog("level.rename", [&] { user.type("map\n"); });
        QVERIFY(user.sees("name of its own"));
        user.inDialog("level.rename", [&] { user.type("cellar\n"); });
        user.clickTab("Open levels", "map");
        QCOMPARE(user.level().name, "map");
        user.clickRow("levels/Levels", "cellar");
        QCOMPARE(user.level().name, "cellar");
        QTRY_VERIFY(!user.context().thumbnails.of(user.level().id).isNull());
        user.choose("level.delete");
        QCOMPARE(user.level().name, "map");
        user.press("Ctrl+Z");
        QCOMPARE(user.level().name, "cellar");
    }

    void undoGoesToTheLevelThatItChanges()
    {
        User user("..");
        user.choose("level.duplicate");
        user.click({0, 0});
        user.press("Ctrl+PgUp Ctrl+Z");
        QCOMPARE(user.level().name, "map 2");
        QCOMPARE(user.rows(), "..");
    }

    void resizeKeepsTheAnchorAndCropTheSelection()
    {
        User user("#M/~.");
        user.inDialog("level.resize", [&] {
            user.enter("Width", "4");
            user.enter("Height", "3");
            user.clickButton("Bottom right");
            user.clickButton("OK");
        });
        QCOMPARE(user.rows(), "    /  #M/  ~.");
        user.press("R");
        user.drag({3, 1}, {3, 2});
        user.choose("level.crop");
        QCOMPARE(user.rows(), "M/.");
    }

    void theHistoryGoesBackToAStep()
    {
        User user("...");
        user.click({0, 0});
        user.click({1, 0});
        user.clickRow("history/History", "Before any edit");
        QCOMPARE(user.rows(), "...");
    }
};

MAPWRIGHT_SUITE(LevelsTest)

} // namespace mapwright::test

#include "levels_test.moc"
