#include "editor/features/playtest/order_view.h"
#include "editor/features/playtest/walk_mode.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// Playing and proving games with items, and with several levels.
class WholeGameTest : public QObject {
    Q_OBJECT

    static const Playthrough* walkOf(const User& user)
    {
        return user.canvas().findChild<WalkMode*>()->playthrough();
    }

    static QString keyFor(QPoint move)
    {
        return QStringList{"Up", "Right", "Down", "Left"}.value(std::ranges::find(sideSteps, move) -
                                                                sideSteps.begin());
    }

private slots:
    void aQuestIsWalkedToItsEnd()
    {
        User user;
        user.startWith("Quest");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("steps to the exit"), 60'000);
        const WorldReport world = *user.context().check.world();
        const Project before = user.project();

        user.press("F7");
        QSet<int> visited;
        for (const RouteMove& step : world.route.moves) {
            const QPoint move = step.offset;
            QVERIFY(walkOf(user) && !walkOf(user)->stepsToExit());
            user.press(keyFor(move));
            visited.insert(user.level().id);
        }
        QCOMPARE(walkOf(user)->stepsToExit(), world.pathLength);
        QVERIFY(user.sees("You reached the exit"));
        QCOMPARE(user.level().id, world.exitLevel);
        QCOMPARE(visited.size(), before.levels.size());
        user.press("Escape");
        QVERIFY(!walkOf(user) && user.project() == before);
    }

    void aDoorSaysWhatItNeeds()
    {
        User user("kk@K>");
        user.press("F7 Right");
        QVERIFY(user.sees("Needs: Small key"));
        user.press("Left Left");
        QVERIFY(user.sees("Holding: Small key ×2") && !user.sees("Needs: Small key"));
    }

    void aSoftLockIsReplayedAndFixed()
    {
        User user("###..##/$.Kk@K>");
        QTRY_VERIFY(user.sees("the player can get stuck"));
        user.clickButton("problems/Show how the player gets stuck");
        QTRY_VERIFY(user.sees("Stuck: no way leads to the exit now"));
        QCOMPARE(walkOf(user)->body().topLeft(), QPoint(2, 1));
        QVERIFY(walkOf(user)->itemNames().isEmpty());

        user.press("Escape Ctrl+F7");
        QTRY_VERIFY(user.sees("Add Small key before its door"));
        user.press("Return");
        QTRY_VERIFY(user.sees("Playable"));
    }

    void theRoutePlaysItself()
    {
        User user("s@S>");
        QTRY_VERIFY(user.sees("4 steps to the exit"));
        user.choose("play.replayRoute");
        QTRY_VERIFY(user.sees("You reached the exit"));
        QCOMPARE(walkOf(user)->steps(), 4);
    }

    void theOrderOfPlayLeadsToItsTasks()
    {
        User user;
        user.startWith("Quest");
        user.choose("panel.order");
        auto& view = user.control<OrderView>("Order of play");
        QTRY_VERIFY_WITH_TIMEOUT(view.captions().size() > 5, 60'000);
        QCOMPARE(view.captions().first().title, "Start");
        int second = 1;
        for (int task = 1; task < view.captions().size(); ++task)
            second = view.boxOf(task).left() < view.boxOf(second).left() ? task : second;
        const QString place = view.captions()[second].place;
        QVERIFY(place != user.level().name);
        user.holdOn(view, view.boxOf(second).center());
        user.letGo();
        QCOMPARE(user.level().name, place);
    }
};

MAPWRIGHT_SUITE(WholeGameTest)

} // namespace mapwright::test

#include "whole_game_test.moc"
