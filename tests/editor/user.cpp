#include "tests/editor/user.h"

#include "core/grid/shapes.h"
#include "editor/features/preferences/appearance.h"
#include "editor/features/welcome/first_steps.h"

#include <QtWidgets>

namespace mapwright::test {

namespace {

bool isCalled(const QWidget& widget, const QString& name)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.accessibleName() == name || (button && plainName(button->text()) == name);
}

/// Brings the widget's panel to the front, and scrolls to it.
void uncover(QWidget& widget)
{
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (qobject_cast<QDockWidget*>(parent))
            parent->raise();
    }
    QCoreApplication::processEvents();
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent); area && area->widget() != &widget)
            area->ensureWidgetVisible(&widget);
    }
}

} // namespace

const GeneratorRegistry& installedGenerators()
{
    static const GeneratorRegistry registry =
        GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    return registry;
}

User::User(const GeneratorRegistry& generators)
{
    if (qApp->styleSheet().isEmpty())
        applyAppearance();
    qApp->installEventFilter(this);
    // Tests of the first steps turn them on again.
    preferences::showsFirstSteps.set(false);
    m_window = std::make_unique<MainWindow>(generators);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 800);
    m_window->files().offerRecovery();
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

User::User(const QByteArray& rows) : User(GeneratorRegistry())
{
    writeFile(file("map.txt"), QByteArray(rows).replace('/', '\n'));
    open(file("map.txt"));
}

User::User(QSize size)
    : User(QByteArrayList(size.height(), QByteArray(size.width(), '.')).join('/'))
{
}

User::~User()
{
    m_window.reset();
    QSettings().clear();
}

QByteArray User::rows() const
{
    return writeTextLevel(project().legend, level()).chopped(1).replace('\n', '/');
}

QRegion User::cellsOf(char character) const
{
    const QByteArrayList lines = rows().split('/');
    Raster<quint8> mask(level().size);
    forEachCell(mask.bounds(), [&](QPoint at) { mask[at] = lines[at.y()][at.x()] == character; });
    return shapes::fromMask(mask);
}

MapObject User::selectedObject() const
{
    const MapObject* object = findObject(level(), workspace().selection().objects().value(0));
    return object ? *object : MapObject();
}

bool User::sees(const QString& text) const
{
    return std::ranges::any_of(front().findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

QImage User::freshPicture() const
{
    Canvas fresh(workspace(), context().tools, context().check);
    fresh.setAttribute(Qt::WA_DontShowOnScreen);
    fresh.resize(canvas().size());
    fresh.show();
    return fresh.viewport()->grab().toImage();
}

QWidget& User::front() const
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? *dialog : *m_window;
}

QWindow* User::keyboardWindow() const
{
    // With no window manager, nothing else restores the focus when a dialog closes.
    if (QGuiApplication::focusWindow() != front().windowHandle()) {
        front().activateWindow();
        QCoreApplication::processEvents();
    }
    return front().windowHandle();
}

void User::press(const QString& keys)
{
    for (const QString& chord : keys.split(u' ')) {
        const QKeyCombination key = QKeySequence(chord)[0];
        QTest::keyClick(keyboardWindow(), key.key(), key.keyboardModifiers());
        waitForFiles();
    }
}

void User::holdKey(Qt::Key key)
{
    QTest::keyPress(keyboardWindow(), key);
}

void User::releaseKey(Qt::Key key)
{
    QTest::keyRelease(keyboardWindow(), key);
}

void User::type(const QString& text)
{
    for (const QChar character : text) {
        const Qt::Key key =
            character == u'\n' ? Qt::Key_Return : Qt::Key(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, keyboardWindow(), key, QString(character), {});
    }
}

QPoint User::onScreen(Spot spot) const
{
    const Projection projection(level());
    const QPointF pixel =
        projection.isAffine()
            ? projection.objectsToPixels().map(spot.at)
            : projection.cellBox({qFloor(spot.at.x()), qFloor(spot.at.y())}).center();
    return ((pixel - canvas().visiblePixels().topLeft()) * canvas().zoom()).toPoint();
}

void User::sendMouse(QTest::MouseAction action)
{
    if (m_mouseWindow)
        QTest::mouseEvent(action, m_mouseWindow.data(),
                          action == QTest::MouseMove ? Qt::NoButton : m_button, m_modifiers,
                          m_mouse);
}

void User::moveOn(QWidget& widget, QPoint at)
{
    m_mouseWindow = keyboardWindow();
    m_mouse = widget.mapTo(widget.window(), at);
    sendMouse(QTest::MouseMove);
}

void User::holdOn(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers)
{
    m_modifiers = modifiers;
    m_button = Qt::LeftButton;
    moveOn(widget, at);
    sendMouse(QTest::MousePress);
}

void User::moveTo(Spot spot, Qt::KeyboardModifiers modifiers)
{
    m_modifiers = modifiers;
    moveOn(*canvas().viewport(), onScreen(spot));
}

void User::hold(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    moveTo(spot, modifiers);
    m_button = button;
    sendMouse(QTest::MousePress);
}

void User::letGo()
{
    sendMouse(QTest::MouseRelease);
}

void User::click(Spot spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    hold(spot, modifiers, button);
    letGo();
}

void User::doubleClick(Spot spot)
{
    moveTo(spot);
    m_button = Qt::LeftButton;
    sendMouse(QTest::MouseDClick);
}

void User::drag(Spot from, Spot to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    hold(from, modifiers, button);
    moveTo(to, modifiers);
    letGo();
}

void User::turnWheel(Spot spot, int notches)
{
    moveTo(spot);
    QWheelEvent event(onScreen(spot), m_window->mapToGlobal(m_mouse), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(canvas().viewport(), &event);
}

QWidget& User::find(const QString& path, const QMetaObject& type) const
{
    QCoreApplication::processEvents();
    const QStringList parts = path.split(u'/');
    const QWidget* scope = parts.size() > 1 ? front().findChild<QWidget*>(parts.first()) : &front();
    for (QWidget* widget : scope ? scope->findChildren<QWidget*>() : QWidgetList()) {
        if (type.cast(widget) && widget->isVisible() && isCalled(*widget, parts.last())) {
            uncover(*widget);
            return *widget;
        }
    }
    qFatal("No %s called \"%s\" is on show.", type.className(), qPrintable(path));
}

void User::clickButton(const QString& name)
{
    auto& button = control<QAbstractButton>(name);
    holdOn(button, {8, button.height() / 2});
    letGo();
}

void User::clickRow(const QString& list, const QString& text, int column)
{
    auto& view = control<QAbstractItemView>(list);
    const QModelIndexList rows =
        view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1,
                            Qt::MatchStartsWith | Qt::MatchRecursive);
    QVERIFY2(!rows.isEmpty(), qPrintable(text));
    view.scrollTo(rows.first());
    holdOn(*view.viewport(), view.visualRect(rows.first().siblingAtColumn(column)).center());
    letGo();
}

void User::clickTab(const QString& bar, const QString& text)
{
    auto& tabs = control<QTabBar>(bar);
    for (int index = 0; index < tabs.count(); ++index) {
        if (const QRect tab = tabs.tabRect(index); tabs.tabText(index) == text) {
            holdOn(tabs, {tab.left() + 8, tab.center().y()});
            letGo();
            return;
        }
    }
    QFAIL(qPrintable("There is no tab " + text));
}

void User::enter(const QString& name, const QString& text)
{
    QWidget* field = &control(name);
    if (qobject_cast<QSlider*>(field))
        field = &control<QAbstractSpinBox>(name);
    holdOn(*field, {8, field->height() / 2});
    letGo();
    press("Ctrl+A");
    type(text);
    press("Tab");
    if (&front() == m_window.get())
        canvas().setFocus();
}

void User::pick(const QString& comboBox, const QString& text)
{
    auto& box = control<QComboBox>(comboBox);
    const int index = box.findText(text);
    QVERIFY2(index >= 0, qPrintable(text));
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(index, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void User::pickFromMenu(const QString& button, const QString& text)
{
    auto& owner = control<QAbstractButton>(button);
    const auto* tool = qobject_cast<QToolButton*>(&owner);
    QMenu* menu = tool ? tool->menu() : owner.findChild<QMenu*>();
    QVERIFY(menu);
    emit menu->aboutToShow();
    for (QAction* action : menu->actions()) {
        if (action->text().startsWith(text)) {
            action->trigger();
            QCoreApplication::processEvents();
            return;
        }
    }
    QFAIL(qPrintable("There is no entry " + text));
}

void User::pickTiles(const QRect& tiles, Qt::KeyboardModifiers modifiers, const QString& panel)
{
    pick(panel + "/Zoom", "100%");
    QWidget& sheet = control(panel + "/Tiles");
    const auto middle = [&](QPoint tile) {
        return tile * (level().tileSize.width() + 1) + QPoint(8, 8);
    };
    holdOn(sheet, middle(tiles.topLeft()), modifiers);
    moveOn(sheet, middle(tiles.bottomRight()));
    letGo();
}

void User::choose(const QString& command)
{
    auto* action = m_window->findChild<QAction*>(command);
    QVERIFY2(action && action->isEnabled(), qPrintable(command));
    action->trigger();
    QCoreApplication::processEvents();
    waitForFiles();
}

void User::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = m_window->rect().center();
    QDragEnterEvent entering(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &entering);
    QVERIFY(entering.isAccepted());
    QDropEvent dropping(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &dropping);
}

bool User::eventFilter(QObject* watched, QEvent* event)
{
    auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
    if (!dialog || event->spontaneous())
        return false;
    const QObject* owner = dialog;
    while (owner->parent())
        owner = owner->parent();
    if (owner == m_window.get())
        QTimer::singleShot(0, dialog, [this, dialog] { answer(*dialog); });
    return false;
}

void User::answer(QDialog& dialog)
{
    const QPointer<QDialog> open(&dialog);
    const auto closing = qScopeGuard([&] {
        if (open && open->isVisible())
            open->done(QDialog::Rejected);
    });
    const auto* message = qobject_cast<QMessageBox*>(&dialog);
    const QString name = message ? message->text() : dialog.windowTitle();
    QVERIFY2(!m_answers.isEmpty(), qPrintable("Unexpected: " + name));
    m_answers.takeFirst()();
    QVERIFY2(!open || !open->isVisible(), qPrintable("Still open: " + name));
}

void User::inDialogs(const Action& opening, const QList<Action>& answers)
{
    const qsizetype others = m_answers.size();
    m_answers = answers + m_answers;
    opening();
    QTRY_COMPARE(m_answers.size(), others);
}

void User::inDialog(const QString& command, const Action& answer)
{
    inDialogs([&] { choose(command); }, {answer});
}

User::Action User::givingFile(const QString& path)
{
    return [this, path] {
        auto* name = front().findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name);
        keyboardWindow();
        name->setFocus();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

User::Action User::replying(const QString& text, QMessageBox::StandardButton button)
{
    return [this, text, button] {
        const auto* message = qobject_cast<QMessageBox*>(&front());
        QVERIFY(message && message->button(button));
        VERIFY_CONTAINS(message->text(), text);
        QTest::mouseClick(message->button(button), Qt::LeftButton);
    };
}

void User::startWith(const QString& card)
{
    clickButton(card);
    QVERIFY(QTest::qWaitFor([this] { return workspace().hasLevel(); }, 30'000));
    QCoreApplication::processEvents();
}

void User::addStep(const QString& generator)
{
    pickFromMenu("generator/Add step", generator);
    waitForGenerator();
}

void User::waitForGenerator()
{
    QVERIFY(QTest::qWaitFor([this] { return !context().regenerator.isBusy(); }, 30'000));
}

void User::waitForFiles() const
{
    while (m_window->files().jobs().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void User::saveAs(const QString& path)
{
    inDialog("file.saveAs", givingFile(path));
}

void User::open(const QString& path)
{
    QVERIFY(m_window->files().open(path));
    QCoreApplication::processEvents();
}

} // namespace mapwright::test
