#pragma once

#include "editor/app/main_window.h"
#include "editor/ui/canvas/canvas.h"
#include "tests/core/fixtures.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QMessageBox>
#include <QTemporaryDir>

namespace mapwright::test {

/// A position in the level. Whole numbers mean a cell's centre, and fractions an exact point.
struct Spot {
    Spot(int x, int y) : at(x + 0.5, y + 0.5) {}
    Spot(double x, double y) : at(x, y) {}
    Spot(QPoint cell) : Spot(cell.x(), cell.y()) {}
    Spot(QPointF point) : at(point) {}

    QPointF at;
};

const GeneratorRegistry& installedGenerators();

/// Simulates a user at a real editor window of 1280×800. Mouse and key input is injected at the
/// window system level, so focus, grabs and shortcuts all apply.
///
/// Controls are found by accessible name or text, in the front dialog or otherwise in the window.
/// `inspector/Name` looks only in that panel. An unexpected dialog fails the test.
class User : public QObject {
public:
    using Action = std::function<void()>;

    explicit User(const GeneratorRegistry& generators = installedGenerators());
    /// Opens a text map, given as for levelOf().
    explicit User(const QByteArray& rows);
    /// Opens a level that is all floor.
    explicit User(QSize size);
    ~User() override;

    MainWindow& window() const { return *m_window; }
    Canvas& canvas() const { return m_window->canvas(); }
    Context& context() const { return m_window->context(); }
    Workspace& workspace() const { return context().workspace; }
    const Project& project() const { return workspace().project(); }
    const Level& level() const { return workspace().level(); }
    QByteArray rows() const;
    /// The cells that show `character` in rows().
    QRegion cellsOf(char character) const;
    int undoSteps() const { return context().document.history().index(); }
    /// The first selected object, or a default one.
    MapObject selectedObject() const;
    /// Whether a visible label has `text` in it.
    bool sees(const QString& text) const;
    /// What a newly created canvas shows. It has none of the window's overlays.
    QImage freshPicture() const;
    /// A path in a folder that lasts as long as this user.
    QString file(const QString& name) const { return m_folder.filePath(name); }

    // The keyboard
    /// Such as `Ctrl+Z`, or several with spaces between them.
    void press(const QString& keys);
    void holdKey(Qt::Key key);
    void releaseKey(Qt::Key key);
    void type(const QString& text);

    // The mouse on the canvas
    QPoint onScreen(Spot spot) const;
    void moveTo(Spot spot, Qt::KeyboardModifiers modifiers = {});
    void hold(Spot spot, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void letGo();
    void click(Spot spot, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Spot spot);
    /// Moves in one jump, with no positions in between.
    void drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void turnWheel(Spot spot, int notches);

    // Controls
    template <typename Widget = QWidget>
    Widget& control(const QString& name) const
    {
        return static_cast<Widget&>(find(name, Widget::staticMetaObject));
    }
    void holdOn(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {});
    void moveOn(QWidget& widget, QPoint at);
    void clickButton(const QString& name);
    void clickRow(const QString& list, const QString& text, int column = 0);
    void clickTab(const QString& bar, const QString& text);
    /// Replaces the content of a text or number field, then leaves the field.
    void enter(const QString& name, const QString& text);
    void pick(const QString& comboBox, const QString& text);
    /// Chooses from the menu of a button.
    void pickFromMenu(const QString& button, const QString& text);
    /// Drags over a panel's sheet, in tiles.
    void pickTiles(const QRect& tiles, Qt::KeyboardModifiers modifiers = {},
                   const QString& panel = "tiles");
    /// A menu's command, by its id.
    void choose(const QString& command);
    void drop(const QString& path);

    // Dialogs
    /// Answers, in order, each dialog that `opening` opens.
    void inDialogs(const Action& opening, const QList<Action>& answers);
    void inDialog(const QString& command, const Action& answer);
    /// An answer for a file dialog.
    Action givingFile(const QString& path);
    /// An answer for a message that must have `text` in it.
    Action replying(const QString& text, QMessageBox::StandardButton button);

    // Whole tasks
    void startWith(const QString& card);
    /// Adds a step to the recipe, and waits for the result.
    void addStep(const QString& generator);
    void waitForGenerator();
    /// Waits for a save or an export to end. press() and choose() already do this.
    void waitForFiles() const;
    void saveAs(const QString& path);
    void open(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& front() const;
    QWindow* keyboardWindow() const;
    QWidget& find(const QString& path, const QMetaObject& type) const;
    void sendMouse(QTest::MouseAction action);
    void answer(QDialog& dialog);

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    QList<Action> m_answers;
    QPointer<QWindow> m_mouseWindow;
    QPoint m_mouse;
    Qt::MouseButton m_button = Qt::LeftButton;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace mapwright::test
