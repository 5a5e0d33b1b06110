#include "core/prefabs/usage.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QTest>

namespace mapwright::test {

class RoomTemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void theWelcomeScreenStartsABlankPlatformerAndAStepMakesOne()
    {
        {
            User user;
            user.clickTab("Kind of game", "Side view");
            user.startWith("Blank platformer");
            QVERIFY(user.level().rules.movement.isSideView());
        }
        User user;
        user.startWith("Blank level");
        const Project before = user.project();
        user.addStep("Mine");
        QVERIFY(user.level().rules.movement.isSideView());
        QVERIFY(user.project().prefabs.last().isSideView());
        user.choose("edit.undo");
        QVERIFY(!user.level().rules.movement.isSideView());
        QVERIFY(user.project().prefabs == before.prefabs);
    }

    void aTemplateIsDrawnGivenRandomPartsAndTriedOut()
    {
        User user;
        user.clickTab("Kind of game", "Side view");
        user.startWith("Mines");
        user.choose("prefab.add");
        const auto prefab = [&] { return user.project().prefabs.last(); };
        QVERIFY(prefab().isSideView() && user.level().rules.movement.isSideView());
        QCOMPARE(prefab().cells.size(), QSize(12, 9));
        const auto& problems = user.control<QListWidget>("Prefab problems");
        QVERIFY(problems.item(0)->text().startsWith("The player can get to every"));

        user.press("T");
        user.clickButton("palette/Solid");
        user.drag({8, 1}, {8, 7});
        QVERIFY(problems.item(0)->text().contains("cannot get to the opening at 11, 7"));

        user.press("M");
        user.drag({8, 5}, {8, 7});
        user.enter("Chance", "0");
        user.drag({8, 5}, {8, 3});
        user.click({8, 3}, {}, Qt::RightButton);
        QCOMPARE(prefab().randomParts, (QList<RandomPart>{{QRect(8, 4, 1, 4), 0}}));
        QVERIFY(problems.item(0)->text().startsWith("The player can get to every"));
        user.choose("edit.undo");
        QCOMPARE(prefab().randomParts.first().cells, QRegion(8, 3, 1, 5));

        user.enter("prefabSettings/Minimum", "1");
        user.choose("prefab.try");
        user.waitForGenerator();
        QVERIFY(!user.workspace().prefab() && !placesOf(user.level(), prefab()).isEmpty());
    }
};

MAPWRIGHT_SUITE(RoomTemplatesTest)

} // namespace mapwright::test

#include "room_templates_test.moc"
