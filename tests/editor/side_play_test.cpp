#include "editor/features/playtest/walk_mode.h"
#include "tests/editor/world_user.h"
#include "tests/support/suite.h"

#include <QGraphicsPixmapItem>

namespace mapwright::test {

class SidePlayTest : public QObject {
    Q_OBJECT

    /// Turns levels into side view, and waits for the check.
    static void turnSideways(User& user, const QList<int>& ids = {})
    {
        user.workspace().editProject("Side view", [&](Project& project) {
            for (Level& level : project.levels) {
                if (ids.isEmpty() || ids.contains(level.id))
                    level.rules.movement.view = View::Side;
            }
        });
        QTRY_VERIFY(user.context().check.isUpToDate());
    }

    static const Playthrough& walkOf(const User& user)
    {
        return *user.canvas().findChild<WalkMode*>()->playthrough();
    }

    static QPoint placeOf(const User& user) { return walkOf(user).body().topLeft(); }

    static const QGraphicsPixmapItem& heroOf(const User& user)
    {
        return dynamic_cast<QGraphicsPixmapItem&>(
            *std::ranges::max(user.canvas().scene()->items(), {}, &QGraphicsItem::zValue));
    }

    static QImage pictureOf(const User& user) { return user.canvas().viewport()->grab().toImage(); }

    static bool isOffered(const User& user, const QString& command)
    {
        const auto* action = user.window().findChild<QAction*>(command);
        return action->isVisible() && action->isEnabled();
    }

private slots:
    void keysRunJumpAndClimbToTheExit()
    {
        User user("......./>...H../####H##/....H../....H.r/..@.H.#/#######");
        turnSideways(user);
        const Project before = user.project();
        user.press("F7");
        QVERIFY(user.sees("Space: jump"));
        QVERIFY(heroOf(user).isVisible());
        user.holdKey(Qt::Key_Right);
        QTRY_COMPARE(placeOf(user), QPoint(5, 5));
        user.holdKey(Qt::Key_Space);
        QTRY_VERIFY(user.sees("Holding: Red key"));
        user.releaseKey(Qt::Key_Space);
        user.releaseKey(Qt::Key_Right);
        user.holdKey(Qt::Key_A);
        user.holdKey(Qt::Key_W);
        QTRY_VERIFY(user.sees("You reached the exit"));
        QVERIFY(heroOf(user).transform().m11() < 0);
        user.releaseKey(Qt::Key_A);
        user.releaseKey(Qt::Key_W);

        user.press("R");
        QCOMPARE(placeOf(user), QPoint(2, 5));
        QVERIFY(!user.sees("Holding"));
        user.press("Esc");
        QVERIFY(!heroOf(user).isVisible());
        QCOMPARE(user.project(), before);
        QCOMPARE(user.workspace().previews().shownLevel(), user.level());
    }

    void deathRestartsWhereTheWalkBegan()
    {
        User user("@....x>/#######");
        turnSideways(user);
        user.press("F7");
        user.click({2, 0});
        user.holdKey(Qt::Key_Right);
        QTRY_VERIFY(user.sees("You died"));
        user.releaseKey(Qt::Key_Right);
        QTRY_VERIFY(!user.sees("You died"));
        QCOMPARE(placeOf(user), QPoint(2, 0));
        QVERIFY(user.sees("1 death"));
    }

    void runningRedrawsNoLevelAndTheViewFollows()
    {
        User user("@" + QByteArray(98, '.') + ">/" + QByteArray(100, '#'));
        turnSideways(user);
        user.press("F7");
        int previews = 0;
        QObject counter;
        user.workspace().on(Workspace::Preview, &counter, [&] { ++previews; });
        user.holdKey(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(placeOf(user).x() > 20, 30'000);
        QCOMPARE(previews, 0);
        QVERIFY(user.canvas().visibleCells().left() > 2);
        QVERIFY(user.canvas().visibleCells().contains(placeOf(user)));
    }

    void theRoutePlaysByItselfUntilAKeyIsPressed()
    {
        User user(".$....../......../.$....../@......>/##....##");
        turnSideways(user);
        user.choose("play.replayRoute");
        QVERIFY(user.sees("Replaying"));
        QTRY_VERIFY(user.sees("You reached the exit"));
        user.choose("play.replayRoute");
        user.press("Left");
        QTRY_VERIFY(user.sees("Space: jump"));
        QVERIFY(!walkOf(user).stepsToExit());
    }

    void theWayIntoAPitIsReplayed()
    {
        User user(".../@.>/#.#/#.#/#.#/#.#/###");
        turnSideways(user);
        user.choose("play.replaySoftLock");
        QTRY_VERIFY(user.sees("Stuck"));
        QTRY_COMPARE(placeOf(user), QPoint(1, 5));
    }

    void aHeldKeyLeadsThroughLevelsOfBothViews()
    {
        World world;
        for (int id = 1; id <= 4; ++id)
            world.places[id].position = QPoint(48 * id, 0);
        WorldUser user({"@r./###", ".../###", ".../###", ".R>/###"}, world);
        turnSideways(user, {1, 2, 4});
        user.press("F7");
        user.holdKey(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("You reached the exit"), 30'000);
        user.releaseKey(Qt::Key_Right);
        QCOMPARE(user.level().id, 4);
        QVERIFY(user.canvas().visiblePixels().contains(heroOf(user).pos()));
        user.press("R");
        QCOMPARE(user.level().id, 1);

        user.workspace().setLevel(3);
        QTRY_VERIFY(user.context().check.isUpToDate());
        user.choose("play.replayRoute");
        QCOMPARE(user.level().id, 1);
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("You reached the exit"), 30'000);
        QCOMPARE(user.level().id, 4);
    }

    void eachViewOffersItsOwnOverlays()
    {
        User user("......../......../......../@......>/##....##");
        QVERIFY(!isOffered(user, "play.footholds") && isOffered(user, "play.rooms"));
        user.press("9");
        QTRY_VERIFY(user.sees("Room graph"));
        turnSideways(user);
        QVERIFY(isOffered(user, "play.footholds") && !isOffered(user, "play.rooms"));
        QVERIFY(!user.sees("Room graph"));

        const QImage plain = pictureOf(user);
        const auto isMarked = [&](QPoint cell) {
            const QPoint at = user.onScreen(QPointF(cell) + QPointF(0.15, 0.15));
            return pictureOf(user).pixel(at) != plain.pixel(at);
        };
        user.press("Alt+1");
        QTRY_VERIFY(user.sees("Reached: 4"));
        QVERIFY(isMarked({6, 3}) && !isMarked({6, 0}));

        user.press("Alt+2");
        user.moveTo({1, 0});
        QTRY_VERIFY(user.sees("2 places to land"));
        QVERIFY(isMarked({6, 3}) && !isMarked({7, 3}));
        user.moveTo({3, 0});
        QVERIFY(user.sees("Point at or above"));

        user.press("Alt+3");
        QTRY_VERIFY(user.sees("No cell to spare: 1"));
        user.workspace().edit("Longer",
                              [](Level& level) { level.rules.movement.side.jumpLength = 5; });
        QTRY_VERIFY(user.sees("One cell to spare: 1"));
    }
};

MAPWRIGHT_SUITE(SidePlayTest)

} // namespace mapwright::test

#include "side_play_test.moc"
