#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QAction>

namespace mapwright::test {

namespace {

/// Uses the editor at random, with every command that asks no question.
class Monkey {
public:
    Monkey(User& user, quint64 seed) : m_user(user), m_random(seed)
    {
        static const QRegularExpression wanted(
            R"(^(tool|brush)\.|^layer\.(?!addImage)|^level\.(duplicate|delete|next)$)"
            R"(|^edit\.(?!legend|preferences)|^generate\.again$)");
        m_commands = user.window().findChildren<QAction*>(wanted);
    }

    void act()
    {
        const qint64 roll = m_random.below(100);
        if (roll < 48)
            useMouse();
        else if (roll < 82)
            runCommand();
        else if (roll < 92)
            changeTool();
        else if (roll < 98)
            m_user.press(m_random.pick(QStringList{"Left", "Right", "Up", "Down", "Return"}) +
                         " Ctrl+/");
        else
            changeLevel();
        m_user.waitForGenerator();
    }

private:
    Spot anywhere() { return cellWithin(m_random, m_user.level().bounds()); }

    void useMouse()
    {
        const QList<Qt::KeyboardModifiers> keys{
            {}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        const Qt::KeyboardModifiers modifiers = m_random.pick(keys);
        const Qt::MouseButton button = m_random.below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
        m_user.hold(anywhere(), modifiers, button);
        for (qint64 moves = m_random.below(3); moves > 0; --moves)
            m_user.moveTo(anywhere(), modifiers);
        if (m_random.below(12) == 0)
            runCommand();
        m_user.letGo();
    }

    /// With many levels and layers, few edits would overlap. Edits on locked layers would be
    /// refused.
    bool wouldHinder(const QString& command)
    {
        if (command == "layer.visible" || command == "layer.locked")
            return m_random.below(4) != 0;
        if (command.startsWith("layer.add") || command == "layer.duplicate")
            return m_user.level().placedLayers().size() > 7;
        return command == "level.duplicate" && m_user.project().levels.size() > 2;
    }

    void runCommand()
    {
        QAction* command = m_random.pick(m_commands);
        if (!wouldHinder(command->objectName()))
            command->trigger();
    }

    void changeTool()
    {
        Workspace& workspace = m_user.workspace();
        ToolOptions options = workspace.options();
        for (bool* flag :
             {&options.isRound, &options.isFilled, &options.brush.mirrorsX, &options.brush.scatters,
              &options.overridesAutotiles, &options.keepsGround, &options.selectsAllLayers})
            *flag = m_random.below(3) == 0;
        options.drawnShape = ToolOptions::DrawnShape(m_random.below(3));
        options.objectShape = MapObject::Shape(
            between(m_random, int(MapObject::Shape::Point), int(MapObject::Shape::Text)));
        options.snapSteps = between(m_random, 0, 2);
        workspace.setOptions(options);
        workspace.selection().selectCells({});
        if (const qint64 ink = m_random.below(3); ink == 0)
            workspace.inks().chooseTerrain(m_random.pick(workspace.legend().terrains).id);
        else if (ink == 1)
            workspace.inks().chooseEntityType(m_random.pick(workspace.legend().entityTypes).key);
        else
            workspace.inks().chooseStamp(
                Clip::ofTiles(Raster<TileRef>(QSize(2, 1), TileRef(1, between(m_random, 0, 20)))));
    }

    void changeLevel()
    {
        const QRect selected = m_user.workspace().selection().cells().boundingRect();
        if (selected.width() > 16 && selected.height() > 16)
            m_user.choose("level.crop");
        else if (m_random.below(3) == 0)
            changeTheme();
        else
            m_user.enter("generator/Seed", QString::number(m_random.below(100)));
    }

    void changeTheme()
    {
        m_user.clickTab("inspector/What to inspect", "Level");
        m_user.pick("inspector/Theme", displayName(m_random.pick(m_user.project().themes).name));
        m_user.canvas().setFocus();
    }

    User& m_user;
    Random m_random;
    QList<QAction*> m_commands;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private slots:

    /// Set MAPWRIGHT_TEST_SEED to try other actions.
    void undoRedoAndTheFileAgreeAfter2000Actions()
    {
        User user;
        user.startWith("Cave");
        // Drawing would take most of the time.
        user.window().setUpdatesEnabled(false);
        const Project first = user.project();
        Monkey monkey(user, qEnvironmentVariableIntValue("MAPWRIGHT_TEST_SEED"));
        for (int action = 0; action < 2000; ++action)
            monkey.act();

        const QUndoStack& history = user.context().document.history();
        while (history.canRedo())
            user.press("Ctrl+Y");
        const Project last = user.project();
        const int steps = user.undoSteps();
        QVERIFY2(steps > 200, qPrintable(QString::number(steps)));
        for (int step = 0; step < steps; ++step)
            user.press("Ctrl+Z");
        QVERIFY(user.project() == first);
        for (int step = 0; step < steps; ++step)
            user.press("Ctrl+Shift+Z");
        QVERIFY(user.project() == last);

        user.saveAs(user.file("random.mapwright"));
        user.open(user.file("random.mapwright"));
        QVERIFY(user.project() == last);
    }

    void theCachedPictureEqualsAFreshOne_data()
    {
        QTest::addColumn<QString>("card");
        for (const char* card : {"Cave", "Island"})
            QTest::newRow(card) << card;
    }

    void theCachedPictureEqualsAFreshOne()
    {
        QFETCH(QString, card);
        User user;
        // The two canvases would be at different frames of the water.
        user.workspace().setView({.playsAnimations = false});
        user.startWith(card);
        user.choose("view.checks");
        // A fresh canvas has none of the window's overlays.
        user.choose("locks.show");
        user.window().findChild<QAction*>("tool.lock")->setObjectName({});
        Monkey monkey(user, Random::hash(2, card));
        for (int round = 0; round < 15; ++round) {
            for (int action = 0; action < 4; ++action)
                monkey.act();
            QCOMPARE(user.canvas().viewport()->grab().toImage(), user.freshPicture());
        }
    }
};

MAPWRIGHT_SUITE(RandomUseTest)

} // namespace mapwright::test

#include "random_use_test.moc"
