#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QSlider>
#include <QThread>
#include <QThreadPool>

namespace mapwright::test {

namespace {

/// Makes a strip of floor with a monster at a chosen position. It can be paused, or made to fail.
class Puppet : public Generator {
public:
    GeneratorInfo info() const override
    {
        return {.id = "puppet",
                .name = "Puppet",
                .description = "For tests.",
                .defaultSize = {12, 2},
                .theme = "cave",
                .parameters = {
                    Parameter::integer("place", 0, 0, 11, "Place", "Where the monster is.")}};
    }

    void generate(Generation& generation) const override
    {
        while (isHeld) {
            generation.progress(0.5);
            QThread::msleep(1);
        }
        if (isBroken)
            throw std::logic_error("a string snapped");
        std::ranges::fill(generation.cells().values(), Cell{terrainId(u"floor")});
        if (hasMonster)
            generation.addObject(MapObject::entity("monster", {generation.integer("place"), 0}));
    }

    std::atomic<bool> isHeld = false;
    std::atomic<bool> isBroken = false;
    std::atomic<bool> hasMonster = true;
};

/// A user who has made a level with a Puppet.
struct PuppetShow {
    PuppetShow() { user.startWith("Puppet"); }
    ~PuppetShow()
    {
        puppet.isHeld = false;
        QThreadPool::globalInstance()->waitForDone();
    }

    void askForPlace(const QString& place)
    {
        puppet.isHeld = true;
        user.enter("generator/Place", place);
        QVERIFY(user.context().regenerator.isBusy());
    }

    void finishRun()
    {
        puppet.isHeld = false;
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }

    Puppet puppet;
    User user{[this] {
        GeneratorRegistry registry;
        registry.add(puppet);
        return registry;
    }()};
};

/// Drags the slider's handle to the far end in stages.
void dragPlaceSlider(User& user)
{
    auto& slider = user.control<QSlider>("generator/Place");
    user.holdOn(slider, {5, slider.height() / 2});
    for (const int thirds : {1, 2, 3}) {
        user.moveOn(slider, {slider.width() * thirds / 3, slider.height() / 2});
        user.waitForGenerator();
    }
}

} // namespace

class GenerationTest : public QObject {
    Q_OBJECT

private slots:

    void aSliderDragPreviewsAndIsOneStep()
    {
        PuppetShow show;
        User& user = show.user;
        dragPlaceSlider(user);
        QCOMPARE(user.cellsOf('M'), QRegion(11, 0, 1, 1));
        user.letGo();
        QCOMPARE(user.undoSteps(), 1);
        user.press("Ctrl+Z");
        QCOMPARE(user.cellsOf('M'), QRegion(0, 0, 1, 1));
        QCOMPARE(user.control<QSlider>("generator/Place").value(), 0);
    }

    void escapeCancelsASliderDrag()
    {
        PuppetShow show;
        User& user = show.user;
        const Project before = user.project();
        dragPlaceSlider(user);
        QVERIFY(user.project() != before);
        user.press("Esc");
        user.letGo();
        user.waitForGenerator();
        QVERIFY(user.project() == before);
        QCOMPARE(user.undoSteps(), 0);
        QVERIFY(!user.window().isWindowModified());
    }

    void aBaseThatArrivesMidStrokeGoesUnderThePaint()
    {
        PuppetShow show;
        User& user = show.user;
        show.askForPlace("5");
        user.hold({0, 1});
        user.moveTo({2, 1});
        show.finishRun();
        user.moveTo({4, 1});
        user.letGo();
        user.waitForGenerator();
        QCOMPARE(user.rows(), ".....M....../#####.......");
        QCOMPARE(user.undoSteps(), 2);
    }

    void aBaseWaitsForWhatIsHeld_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QPoint>("grip");
        QTest::newRow("entity") << "N" << QPoint();
        QTest::newRow("object") << "V" << QPoint();
        QTest::newRow("handle") << "V" << QPoint(1, 1);
    }

    void aBaseWaitsForWhatIsHeld()
    {
        QFETCH(QString, tool);
        QFETCH(QPoint, grip);
        PuppetShow show;
        User& user = show.user;
        user.press(tool);
        user.click({0, 0});
        show.askForPlace("5");
        user.hold(grip.isNull() ? Spot(grip)
                                : Spot(QPointF(grip) * (1 + 6 / (16 * user.canvas().zoom()))));
        show.puppet.hasMonster = false;
        show.finishRun();
        user.moveTo({3, 1});
        user.letGo();
        user.waitForGenerator();
        QCOMPARE(user.rows().count('M'), 1);
        QCOMPARE(user.undoSteps(), 2);
    }

    void aLongRunShowsWhicheverPanelsAreHidden()
    {
        PuppetShow show;
        const auto* progress = show.user.window().findChild<QWidget*>("generating");
        QVERIFY(!progress->isVisible());
        show.askForPlace("5");
        for (QDockWidget* dock : show.user.window().findChildren<QDockWidget*>())
            dock->hide();
        QTRY_VERIFY(progress->isVisible());
        show.finishRun();
        QTRY_VERIFY(!progress->isVisible());
    }

    void aRunCanBeCalledOff_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"generate.cancel", "edit.cancel", "edit.undo"})
            QTest::newRow(command) << command;
    }

    void aRunCanBeCalledOff()
    {
        QFETCH(QString, command);
        PuppetShow show;
        User& user = show.user;
        show.askForPlace("5");
        user.choose(command);
        QTRY_COMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
        show.finishRun();
        QCOMPARE(user.undoSteps(), 0);
        QCOMPARE(user.control<QSlider>("generator/Place").value(), 0);
    }

    void onlyTheLatestRunCounts()
    {
        PuppetShow show;
        show.askForPlace("5");
        show.askForPlace("7");
        show.finishRun();
        show.user.waitForGenerator();
        QCOMPARE(show.user.cellsOf('M'), QRegion(7, 0, 1, 1));
        QCOMPARE(show.user.undoSteps(), 1);
    }

    void aGeneratorThatThrowsIsReported()
    {
        PuppetShow show;
        User& user = show.user;
        show.puppet.isBroken = true;
        user.enter("generator/Place", "5");
        QTRY_VERIFY(user.sees("a string snapped"));
        QCOMPARE(user.undoSteps(), 0);

        show.puppet.isBroken = false;
        user.enter("generator/Place", "6");
        user.waitForGenerator();
        QCOMPARE(user.cellsOf('M'), QRegion(6, 0, 1, 1));
    }

    void aMovedEntityStaysMoved()
    {
        PuppetShow show;
        User& user = show.user;
        user.press("N");
        user.drag({0, 0}, {3, 1});
        user.press("F5");
        user.waitForGenerator();
        QCOMPARE(user.cellsOf('M'), QRegion(3, 1, 1, 1));
    }
};

MAPWRIGHT_SUITE(GenerationTest)

} // namespace mapwright::test

#include "generation_test.moc"
