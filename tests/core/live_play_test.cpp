#include "core/analysis/reachability.h"
#include "core/analysis/world_check.h"
#include "core/play/live_play.h"
#include "tests/core/random_side_levels.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class LivePlayTest : public QObject {
    Q_OBJECT

    using enum SideControls::Button;
    static constexpr double frame = 1.0 / 60;

    static LivePlay playOf(const QString& rows, const SideRules& rules = {})
    {
        return LivePlay(Playthrough(Legend::standard(), sideLevel(rows.split(u'/'), rules), {}));
    }

    static QPoint placeOf(const LivePlay& play) { return play.walk().body().topLeft(); }
    static Pose poseOf(const LivePlay& play) { return play.walk().platformer()->pose(); }

    /// Lets time pass, and returns the highest row that the character was in.
    static int wait(LivePlay& play, double seconds)
    {
        int top = placeOf(play).y();
        for (int frames = qRound(seconds / frame); frames > 0; --frames) {
            play.advance(frame);
            top = std::min(top, placeOf(play).y());
        }
        return top;
    }

    static bool waitFor(LivePlay& play, const std::function<bool()>& isDone)
    {
        for (int moments = 0; moments < 10'000 && !isDone(); ++moments)
            play.advance(0.002);
        return isDone();
    }

    static void tap(LivePlay& play, SideControls::Button button)
    {
        play.press(button);
        play.release(button);
    }

    static void walkTo(LivePlay& play, int x)
    {
        const SideControls::Button button = x < poseOf(play).x ? Left : Right;
        play.press(button);
        QVERIFY(waitFor(play, [&] { return poseOf(play).x == x; }));
        play.release(button);
    }

    static QString tallRoom() { return QString("...../").repeated(7) + "..@../#####"; }

private slots:
    void aJumpIsAsHighAsItIsHeld()
    {
        LivePlay play = playOf(tallRoom());
        tap(play, Jump);
        QCOMPARE(wait(play, 1), 6);
        play.press(Jump);
        QCOMPARE(wait(play, 1), 4);
        // Still held, which is no fresh press.
        QCOMPARE(wait(play, 1), 7);
    }

    void theHighJumpIsUsedOnceItsItemIsFound()
    {
        LivePlay play = playOf(QString("...../").repeated(7) + "@.r../#####",
                               {.highJump = ExtraMove{"key_red", 5}});
        play.press(Jump);
        QCOMPARE(wait(play, 1), 4);
        walkTo(play, 28);
        QCOMPARE(play.walk().itemNames(), QStringList{"Red key"});
        play.press(Jump);
        QCOMPARE(wait(play, 2), 2);
        play.press(PlainJump);
        QCOMPARE(wait(play, 1), 4);
    }

    void aPressJustBeforeLandingCounts()
    {
        for (const auto& [fallen, jumpsAgain] : {std::pair(1, false), {3, true}}) {
            LivePlay play = playOf(tallRoom());
            play.press(Jump);
            QVERIFY(waitFor(play, [&, rows = quint8(fallen)] {
                return poseOf(play).phase == Phase{Phase::Fall, rows};
            }));
            play.press(Jump);
            QVERIFY(waitFor(play, [&] { return placeOf(play).y() == 7; }));
            QCOMPARE(wait(play, 1), jumpsAgain ? 4 : 7);
        }
    }

    void aDoubleJumpWaitsForTheEndOfThePhase()
    {
        LivePlay play = playOf(tallRoom(), {.jumpLength = 8, .doubleJump = ExtraMove{{}, 2}});
        play.press(Jump);
        QVERIFY(waitFor(play, [&] { return poseOf(play).phase.kind == Phase::Hang; }));
        play.press(Jump);
        QCOMPARE(wait(play, 2), 2);
    }

    void aDashKeepsItsDirection()
    {
        LivePlay play =
            playOf("........./........./.....@.../#########", {.dash = ExtraMove{{}, 3}});
        tap(play, Left);
        wait(play, 0.1);
        tap(play, Jump);
        tap(play, Dash);
        wait(play, 1);
        QCOMPARE(placeOf(play), QPoint(2, 2));
        QVERIFY(play.figure().facesLeft);
    }

    void theWidestGapIsClearedFromItsEdge()
    {
        for (const int gap : {4, 5}) {
            LivePlay play = playOf(QString("%1/%1/%1/%1/@.%2.>/##%2##")
                                       .arg(QString(gap + 4, u'.'), QString(gap, u'.')));
            play.press(Right);
            QVERIFY(waitFor(play, [&] { return poseOf(play).x == 16; }));
            play.press(Jump);
            wait(play, 1.2);
            QCOMPARE(play.secondsToExit().has_value(), gap == 4);
            QCOMPARE(play.deaths(), int(gap == 5));
        }
    }

    void aJumpAMomentLateStillCounts()
    {
        for (const auto& [late, clears] : {std::pair(0.05, true), {0.15, false}}) {
            LivePlay play = playOf("......../......../......../@......>/##....##");
            play.press(Right);
            QVERIFY(waitFor(play, [&] { return poseOf(play).x == 17; }));
            const double before = play.figure().body.x();
            wait(play, late);
            QVERIFY(play.figure().body.x() > before + 0.2);
            play.press(Jump);
            wait(play, 0.9);
            QCOMPARE(play.secondsToExit().has_value(), clears);
        }
    }

    void aLadderIsFoundFromBesideIt()
    {
        for (const int x : {14, 16, 23, 25}) {
            LivePlay play = playOf("...../##H##/##H##/@.H../#####");
            walkTo(play, x);
            play.press(Up);
            wait(play, 1);
            QCOMPARE(placeOf(play), QPoint(2, 0));
            play.release(Up);
            walkTo(play, x);
            play.press(Down);
            wait(play, 1);
            QCOMPARE(placeOf(play), QPoint(2, 3));
        }
    }

    void aClimberStepsOffAtTheNextOpening()
    {
        LivePlay play = playOf("#H##/#H../#H##/#H##/@H../####");
        play.press(Right);
        play.press(Up);
        QVERIFY(waitFor(play, [&] { return placeOf(play) == QPoint(1, 3); }));
        QCOMPARE(play.figure().stance, Figure::Stance::Climbing);
        play.press(Right);
        wait(play, 1);
        QCOMPARE(placeOf(play), QPoint(3, 1));
    }

    void aJumpOffALadderDoesNotGrabItAgain()
    {
        LivePlay play = playOf(QString(".H...H./").repeated(7) + "@H...H./#######");
        walkTo(play, 12);
        play.press(Up);
        QVERIFY(waitFor(play, [&] { return placeOf(play).y() == 6; }));
        play.press(Jump);
        QVERIFY(waitFor(play, [&] { return poseOf(play).phase == Phase{Phase::Rise, 2}; }));
        play.press(Right);
        QVERIFY(waitFor(play, [&] { return poseOf(play).phase.kind == Phase::ClimbUp; }));
        QCOMPARE(placeOf(play).x(), 5);
    }

    void aJumpSlipsPastACorner()
    {
        for (const QString rows :
             {"...../##.##/##.##/@..../#####", "...../##.##/...../@..../#####"}) {
            for (const int x : {16, 23}) {
                LivePlay play = playOf(rows);
                walkTo(play, x);
                play.press(Jump);
                QCOMPARE(wait(play, 1), 0);
            }
        }
    }

    void downDropsThroughAPlatformAndIntoAShaft()
    {
        for (const QString rows : {"@..../##-##/...../#####", "@..../##.##/...../#####"}) {
            LivePlay play = playOf(rows);
            walkTo(play, 16);
            QCOMPARE(wait(play, 0.5), 0);
            tap(play, Down);
            wait(play, 1);
            QCOMPARE(placeOf(play), QPoint(2, 2));
        }
    }

    void upGetsOutOfTheWaterAtABank()
    {
        for (const int height : {0, 3}) {
            LivePlay play =
                playOf("......./@....../#~~~~~#/#~~~~~#/#######", {.jumpHeight = height});
            walkTo(play, 28);
            play.press(Down);
            wait(play, 1);
            QCOMPARE(placeOf(play), QPoint(3, 3));
            play.release(Down);
            play.press(Up);
            QCOMPARE(wait(play, 1), 2);
            walkTo(play, 40);
            wait(play, 1);
            const SideTerrain& terrain = play.walk().navGrid().sideTerrain();
            QCOMPARE(terrain.footholdAt(poseOf(play).x, poseOf(play).row), QPoint(6, 1));
        }
    }

    void deathRestartsWithoutTheItems()
    {
        LivePlay play = playOf("@r.x>/#####");
        play.press(Right);
        QVERIFY(waitFor(play, [&] { return play.isDead(); }));
        play.release(Right);
        QCOMPARE(play.walk().itemNames(), QStringList{"Red key"});
        wait(play, 0.3);
        QVERIFY(play.figure().dying > 0.3);
        wait(play, 0.5);
        QCOMPARE(placeOf(play), QPoint(0, 0));
        QCOMPARE(play.walk().itemNames(), QStringList());
        QCOMPARE(play.deaths(), 1);
    }

    void theFigureStopsBesideADoorAndTheEdge()
    {
        LivePlay play = playOf(".@.R.r/######");
        play.press(Right);
        wait(play, 1);
        QCOMPARE(play.figure().body, QRectF(2, 0, 1, 1));
        QCOMPARE(play.walk().obstacle(), "Needs: Red key");
        play.press(Left);
        wait(play, 1);
        QCOMPARE(play.figure().body, QRectF(0, 0, 1, 1));
        QCOMPARE(play.figure().stance, Figure::Stance::Standing);
        QCOMPARE(play.walk().obstacle(), QString());
    }

    void aRunLooksEvenAtAnyFrameRate()
    {
        for (const double rate : {30, 60, 144}) {
            LivePlay play = playOf(u'@' + QString(30, u'.') + u'/' + QString(31, u'#'));
            const double speed =
                1 / (unitsPerCell * play.walk().navGrid().arcs().timing({}).seconds);
            play.press(Right);
            for (int frames = 1; frames <= rate; ++frames) {
                play.advance(1 / rate);
                QVERIFY(std::abs(play.figure().body.x() - 1.0 / 16 - speed * frames / rate) < 1e-6);
            }
        }
    }

    void randomButtonsStandOnlyWhereTheCheckGets()
    {
        for (quint64 seed = 1; seed <= 30; ++seed) {
            Random random(seed);
            const QStringList rows = randomSideRows(random, {14, 9}, "@rgR$");
            const Level level = sideLevel(rows, randomSideRules(random));
            const Report report = findProblems(Legend::standard(), level);
            if (!report.reachability)
                continue;
            LivePlay play(Playthrough(Legend::standard(), level, {}));
            for (int frames = 0; frames < 400; ++frames) {
                const auto button = SideControls::Button(between(random, Left, Dash));
                if (const int act = between(random, 0, 5); act < 3)
                    act == 0 ? play.press(button) : play.release(button);
                play.advance(2 * frame);
                const int node = report.reachability->nodeAt(placeOf(play));
                if (poseOf(play).phase.kind == Phase::Stand &&
                    report.navGrid->has(placeOf(play), NavGrid::Foothold))
                    QVERIFY2(report.reachability->reached()[node] != 0,
                             qPrintable(rows.join(u'\n')));
            }
        }
    }

    void everyRouteIsFollowedToItsExit()
    {
        int followed = 0;
        for (quint64 seed = 1; seed <= 120; ++seed) {
            Random random(seed);
            const QStringList rows = randomSideRows(random, {14, 9}, "@>rgR$$k");
            const Level level = sideLevel(rows, randomSideRules(random));
            const Report report = checkLevel(Legend::standard(), level);
            if (!report.reachesExit)
                continue;
            LivePlay play(Playthrough(Legend::standard(), level, {}));
            play.follow(keysFor(*report.navWorld, report.moves));
            while (play.isFollowing())
                play.advance(0.1);
            wait(play, 0.5);
            QVERIFY2(play.walk().stepsToExit() && play.deaths() == 0, qPrintable(rows.join(u'\n')));
            ++followed;
        }
        QVERIFY(followed > 30);
    }

    void aWalkGoesThroughBothViews()
    {
        Project project;
        project.legend = Legend::standard();
        for (int id = 1; const QString rows : {"@r./###", ".../###", ".R>/###"}) {
            Level level = sideLevel(rows.split(u'/'));
            level.id = id++;
            level.rules.movement.view = level.id == 2 ? View::TopDown : View::Side;
            project.world.places[level.id].position = QPoint(48 * level.id, 0);
            project.levels.append(level);
        }
        LivePlay play(Playthrough(project, 1, {}));
        play.press(Right);
        wait(play, 2);
        QCOMPARE(play.walk().levelId(), 2);
        QCOMPARE(placeOf(play), QPoint(0, 0));
        QVERIFY(!play.walk().step(QPoint(0, 1)));
        for (int step = 0; step < 3; ++step)
            QVERIFY(play.walk().step(QPoint(1, 0)));
        QCOMPARE(play.walk().levelId(), 3);
        wait(play, 1);
        QVERIFY(play.secondsToExit());

        const WorldReport report = checkWorld(project);
        play.restart();
        play.follow(keysFor(*report.levels[1]->navWorld, report.route.moves));
        wait(play, 3);
        QVERIFY(play.walk().stepsToExit());
    }
};

MAPWRIGHT_SUITE(LivePlayTest)

} // namespace mapwright::test

#include "live_play_test.moc"
