#include "core/base/progress.h"
#include "core/edit/terrain_edits.h"
#include "tests/core/wang_fixtures.h"
#include "tests/editor/team_user.h"
#include "tests/support/suite.h"

#include <QProgressBar>
#include <QSemaphore>

namespace mapwright::test {

class LongWorkTest : public QObject {
    Q_OBJECT

    static constexpr int cellCount = 300 * 260;

    static bool seesCard(const User& user)
    {
        const auto* card = user.window().findChild<QWidget*>("progress");
        return card && card->isVisible();
    }

    /// Runs `start`, whose long work cannot begin before `meanwhile` has returned. That is called
    /// when the progress card shows.
    static void whileWaiting(User& user, const User::Action& start, const User::Action& meanwhile)
    {
        QThreadPool& pool = *LongWork::pool();
        pool.waitForDone();
        const int threads = pool.maxThreadCount();
        pool.setMaxThreadCount(1);
        QSemaphore gate;
        pool.start([&gate] { gate.acquire(); });
        QTimer looking;
        connect(&looking, &QTimer::timeout, &looking, [&] {
            if (!seesCard(user))
                return;
            looking.stop();
            meanwhile();
            gate.release();
        });
        looking.start(10);
        start();
        const bool wasShown = QTest::qWaitFor([&] { return !looking.isActive(); });
        gate.release();
        pool.waitForDone();
        pool.setMaxThreadCount(threads);
        QVERIFY(wasShown);
    }

    /// A room with a wall down its middle, so that each half takes a fill of its own.
    static void prepareToFill(User& user)
    {
        Project project = standardProject();
        Level level = Level::blank("large", {300, 260}, "cave");
        paintTerrain(project.legend, level.baseTerrain(), level.bounds(), terrainId(u"floor"));
        paintTerrain(project.legend, level.baseTerrain(), QRect(150, 0, 1, 260),
                     terrainId(u"wall"));
        project.addLevel(level);
        user.context().document.reset(project);
        QCoreApplication::processEvents();
        user.workspace().inks().chooseTerrain(terrainId(u"water"));
        user.press("F");
    }

private slots:
    void aQuestionThatComesUpMeanwhileCanBeAnswered()
    {
        User user;
        prepareToFill(user);
        bool isAnswered = false;
        whileWaiting(
            user,
            [&] {
                user.click({40, 40});
            },
            [&] {
                QDialog question(&user.window());
                user.inDialogs([&] { question.exec(); }, {[&] {
                                   QTest::keyClick(question.windowHandle(), Qt::Key_Escape);
                                   isAnswered = !question.isVisible();
                               }});
            });
        QVERIFY(isAnswered);
        QCOMPARE(user.level().terrainAt({40, 40}).top(), terrainId(u"water"));
    }

    void aFillShowsItsNameAndIsOneStep()
    {
        User user;
        prepareToFill(user);
        whileWaiting(
            user,
            [&] {
                user.click({40, 40});
            },
            [&] {
                QVERIFY(user.sees("Fill…"));
                QCOMPARE(user.undoSteps(), 0);
            });
        QVERIFY(!seesCard(user));
        QCOMPARE(user.undoSteps(), 1);
        QCOMPARE(user.rows().count('~'), cellCount / 2);
    }

    void aFillIsCancelledByItsButtonAndByEscape()
    {
        User user;
        prepareToFill(user);
        for (const User::Action& cancel : QList<User::Action>{
                 [&] { user.clickButton("progress/Cancel"); }, [&] { user.press("Esc"); }}) {
            whileWaiting(
                user,
                [&] {
                    user.hold({40, 40});
                },
                [&] {
                    user.letGo();
                    user.click({260, 40});
                    cancel();
                });
            QTRY_VERIFY(!user.canvas().isDragging());
            QVERIFY(!seesCard(user));
            QCOMPARE(user.undoSteps(), 0);
        }
        user.click({40, 40});
        QTRY_COMPARE(user.undoSteps(), 1);
        QCOMPARE(user.rows().count('~'), cellCount / 2);
    }

    void clicksAndKeysDuringAFillFollowIt()
    {
        User user;
        prepareToFill(user);
        whileWaiting(
            user,
            [&] {
                user.hold({40, 40});
            },
            [&] {
                user.letGo();
                user.click({260, 40});
                user.press("V");
                QCOMPARE(user.context().tools.chosenId(), "fill");
            });
        QTRY_COMPARE(user.context().tools.chosenId(), "objects");
        QCOMPARE(user.undoSteps(), 2);
        QCOMPARE(user.rows().count('~'), cellCount - 260);
    }

    void theBarFollowsTheWork()
    {
        User user("....");
        const auto seen = std::make_shared<QSemaphore>();
        QTimer looking;
        connect(&looking, &QTimer::timeout, &looking, [&] {
            if (seesCard(user) && user.control<QProgressBar>("progress/Progress").value() == 75)
                seen->release();
        });
        looking.start(10);
        const auto wasSeen = user.workspace().resultOfLongWork("Count", [seen] {
            Progress progress(4);
            progress.next(3);
            progress.next();
            return seen->tryAcquire(1, 30'000);
        });
        QVERIFY(wasSeen == true);
    }

    void anEditMadeMeanwhileIsKept()
    {
        User user;
        prepareToFill(user);
        whileWaiting(
            user,
            [&] {
                user.click({40, 40});
            },
            [&] { user.workspace().edit("Rename", [](Level& level) { level.name = "Renamed"; }); });
        QCOMPARE(user.level().name, "Renamed");
        QCOMPARE(user.rows().count('~'), cellCount / 2);
    }

    void aRerollThatEndsMeanwhileWaits()
    {
        User user;
        prepareToFill(user);
        Regenerator::Plan plan = user.context().regenerator.plan();
        appendStep(plan.recipe, installedGenerators().require("cave").info);
        whileWaiting(
            user,
            [&] {
                user.click({40, 40});
            },
            [&] {
                user.context().regenerator.run("Cave", plan);
                QThreadPool::globalInstance()->waitForDone();
                QTest::qWait(50);
                QCOMPARE(user.undoSteps(), 0);
            });
        user.waitForGenerator();
        QCOMPARE(user.undoSteps(), 2);
        QCOMPARE(user.level().recipe.steps.size(), 1);
        QCOMPARE(user.rows().count('~'), cellCount / 2);
    }

    void closingMeanwhileAsksAboutTheFinishedEdit()
    {
        User user;
        prepareToFill(user);
        user.inDialogs(
            [&] {
                whileWaiting(
                    user,
                    [&] {
                        user.click({40, 40});
                    },
                    [&] { QVERIFY(!user.window().close()); });
            },
            {user.replying("Save the changes", QMessageBox::Cancel)});
        QVERIFY(user.window().isVisible());
        QCOMPARE(user.undoSteps(), 1);
    }

    void aCancelledOpenKeepsTheProject()
    {
        User user("#..#");
        writeFile(user.file("other.txt"), "~~\n");
        whileWaiting(
            user, [&] { QVERIFY(!user.window().files().open(user.file("other.txt"))); },
            [&] {
                QVERIFY(user.sees("Open other.txt…"));
                user.clickButton("progress/Cancel");
            });
        QCOMPARE(user.rows(), "#..#");
    }

    void aFileDroppedDuringAnOpenIsOpenedNextAndNoClickPaintsInIt()
    {
        User user("....");
        writeFile(user.file("first.txt"), "~~~~\n");
        writeFile(user.file("second.txt"), ".~.~\n");
        whileWaiting(
            user, [&] { QVERIFY(user.window().files().open(user.file("first.txt"))); },
            [&] {
                user.click({0, 0});
                user.drop(user.file("second.txt"));
                QTest::qWait(20);
                QCOMPARE(user.rows(), "....");
            });
        QTRY_COMPARE(user.rows(), ".~.~");
        QCOMPARE(user.undoSteps(), 0);
    }

    void anOutsideChangeMeanwhileIsMergedAfterwards()
    {
        TeamUser user;
        const QPointF before = user.things().first().position;
        user.press("V");
        user.workspace().selection().selectObjects({ObjectRef::to(2, user.things().first())});
        user.canvas().setFocus();
        whileWaiting(
            user, [&] { user.press("Right"); },
            [&] {
                writeFile(user.map.path(),
                          readFile(user.map.path())
                              .replace("<objectgroup ", "<objectgroup class=\"Theirs\" "));
                QTest::qWait(700);
                QCOMPARE(user.level().layer(2)->className, "");
            });
        QTRY_COMPARE(user.level().layer(2)->className, "Theirs");
        QVERIFY(user.things().first().position.x() > before.x());
    }

    void turningTilesIntoTerrainIsCancelled()
    {
        ArtTrial trial("....");
        trial.addWangSet(WangSet::Kind::Corner, {"sand", "grass"}, allWangIds(1, 1, 2));
        Layer tiles = trial.level().makeLayer(Layer::Kind::Tile, "tiles");
        tiles.as<TileLayer>()->tiles.write(Raster<TileRef>(QSize(4, 1), TileRef(trial.sheet, 0)));
        trial.level().layers.push_back(tiles);
        User user;
        user.context().document.reset(trial.project);
        user.workspace().setLayer(tiles.id);
        whileWaiting(
            user, [&] { user.choose("art.toTerrain"); }, [&] { user.press("Esc"); });
        QCOMPARE(user.undoSteps(), 0);
        user.choose("art.toTerrain");
        QCOMPARE(user.undoSteps(), 1);
        QVERIFY(user.workspace().layer()->as<TerrainLayer>());
    }

    void aNewKeyDoesNotOvertakeAHeldClick()
    {
        User user;
        prepareToFill(user);
        const auto pressOnceDone = [&] {
            connect(
                &user.workspace().longWork(), &LongWork::finished, &user,
                [&] { QTest::keyClick(user.window().windowHandle(), Qt::Key_V); },
                Qt::SingleShotConnection);
        };
        whileWaiting(
            user,
            [&] {
                user.hold({40, 40});
            },
            [&] {
                user.letGo();
                user.click({260, 40});
                pressOnceDone();
            });
        QTRY_COMPARE(user.context().tools.chosenId(), "objects");
        QCOMPARE(user.rows().count('~'), cellCount - 260);
    }

    void twoHeldRequestsToCloseAskOnce()
    {
        User user;
        prepareToFill(user);
        user.inDialogs(
            [&] {
                whileWaiting(
                    user,
                    [&] {
                        user.hold({40, 40});
                    },
                    [&] {
                        user.letGo();
                        QVERIFY(!user.window().close() && !user.window().close());
                    });
            },
            {user.replying("Save the changes", QMessageBox::Cancel)});
        QVERIFY(user.window().isVisible());
        user.click({260, 40});
        QTRY_COMPARE(user.undoSteps(), 2);
    }
};

MAPWRIGHT_SUITE(LongWorkTest)

} // namespace mapwright::test

#include "long_work_test.moc"
