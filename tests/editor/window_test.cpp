#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QKeySequenceEdit>

namespace mapwright::test {

namespace {

/// The classes of the controls that Tab reaches but a screen reader could not name.
QString namelessIn(const QWidget& window)
{
    QStringList classes;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = widget->focusProxy() || parent->focusProxy() == widget ||
                            qobject_cast<const QKeySequenceEdit*>(parent);
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || isPart)
            continue;
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (widget->accessibleName().isEmpty() && (!button || button->text().isEmpty()))
            classes.append(
                QString("%1 in %2")
                    .arg(widget->metaObject()->className(), parent->metaObject()->className()));
    }
    return classes.join(", ");
}

/// Some tools work only on a prefab, and some other tools work only on a level.
void takeUpTool(User& user, const QString& id)
{
    const bool needsPrefab = id == u"socket" || id == u"random-part";
    if (needsPrefab != (user.workspace().prefab() != nullptr))
        user.choose(needsPrefab ? "prefab.edit" : "prefab.close");
    user.choose("tool." + id);
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:

    void theCanvasHasHalfTheWidth()
    {
        User user;
        user.startWith("Cave");
        for (const ToolBox::Entry& tool : user.context().tools.entries()) {
            takeUpTool(user, tool.id);
            QCOMPARE(user.window().size(), QSize(1280, 800));
            QVERIFY(user.canvas().width() >= 640);
        }
    }

    void everyControlHasAName()
    {
        User user;
        QCOMPARE(namelessIn(user.window()), "");
        user.startWith("Cave");
        for (const ToolBox::Entry& tool : user.context().tools.entries()) {

            takeUpTool(user, tool.id);
            QCOMPARE(namelessIn(user.window()), "");
        }
        takeUpTool(user, "terrain");
        for (const char* command : {"level.add", "level.resize", "file.exportAs", "edit.legend",
                                    "edit.preferences", "view.commands"}) {
            user.inDialog(command, [&] {
                QCOMPARE(namelessIn(*QApplication::activeModalWidget()), "");
                user.press("Esc");
            });
        }
    }

    void noTwoCommandsShareAShortcut()
    {
        const User user("..");
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(keys.isEmpty() || !owners.contains(keys),
                         qPrintable(owners[keys] + " and " + action->text()));
                owners[keys] = action->text();
            }
        }
        QVERIFY(owners.size() > 50);
    }

    void thePaletteRunsACommandByName()
    {
        User user("..");
        user.inDialogs([&] { user.press("Ctrl+Shift+P"); }, {[&] { user.type("level dupl\n"); }});
        QCOMPARE(user.project().levels.size(), 2);
    }

    void aShortcutIsReboundAndRemembered()
    {
        User user("..");
        user.inDialog("edit.preferences", [&] {
            user.clickRow("Commands", "Eraser");
            user.holdOn(user.control("Shortcut"), {8, 8});
            user.letGo();
            user.press("F");
            QTRY_VERIFY(user.sees("now has none"));
            user.clickButton("Close");
        });
        user.press("E");
        QCOMPARE(user.context().tools.chosenId(), "terrain");
        user.press("F");
        QCOMPARE(user.context().tools.chosenId(), "eraser");

        User nextDay("..");
        nextDay.press("F");
        QCOMPARE(nextDay.context().tools.chosenId(), "eraser");
    }

    void tabHidesThePanelsOnlyFromTheCanvas()
    {
        User user("..");
        const int width = user.canvas().width();
        user.press("Tab");
        QTRY_VERIFY(user.canvas().width() > 1150);
        user.press("Tab");
        QTRY_COMPARE(user.canvas().width(), width);
        user.enter("inspector/Name", "typed");
        QCOMPARE(user.canvas().width(), width);
    }

    void theLayoutIsRememberedAndCanBeReset()
    {
        User user("..");
        user.window().findChild<QDockWidget*>("palette")->close();
        QVERIFY(user.window().close());
        User nextDay("..");
        const auto* palette = nextDay.window().findChild<QDockWidget*>("palette");
        QVERIFY(!palette->isVisible());
        nextDay.choose("view.resetLayout");
        QVERIFY(palette->isVisible());
    }

    void aDroppedFileOpens()
    {
        User user{GeneratorRegistry()};
        writeFile(user.file("dropped.txt"), "#@#\n");
        user.drop(user.file("dropped.txt"));
        QTRY_VERIFY(user.workspace().hasLevel());
        QCOMPARE(user.rows(), "#@#");
    }

    void theLightThemeAppliesAtOnce()
    {
        User user("..");
        for (const QString theme : {"Light", "Dark"}) {
            user.inDialog("edit.preferences", [&] {
                user.pick("Appearance", theme);
                user.clickButton("Close");
            });
            QTRY_COMPARE(user.canvas().palette().window().color().lightness() > 128,
                         theme == "Light");
        }
    }
};

MAPWRIGHT_SUITE(WindowTest)

} // namespace mapwright::test

#include "window_test.moc"
