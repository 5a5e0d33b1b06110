#include "editor/features/progress/held_input.h"

#include <QGuiApplication>

namespace mapwright {

HeldInput::HeldInput(std::function<bool(const QMouseEvent&)> takesMouse)
    : m_takesMouse(std::move(takesMouse))
{
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &HeldInput::deliverNext);
}

void HeldInput::hold()
{
    m_isHolding = true;
    m_earlierDialog = QGuiApplication::modalWindow();
    m_next.stop();
    QCoreApplication::instance()->installEventFilter(this);
}

void HeldInput::release()
{
    m_isHolding = false;
    if (m_events.empty())
        QCoreApplication::instance()->removeEventFilter(this);
    else
        m_next.start();
}

void HeldInput::dropPresses()
{
    std::erase_if(m_events, [](const Held& held) {
        return held.type != QEvent::MouseButtonRelease && held.type != QEvent::KeyRelease &&
               held.type != QEvent::Close;
    });
}

void HeldInput::deliverNext()
{
    const Held held = m_events.empty() ? Held() : m_events.front();
    if (!m_events.empty())
        m_events.pop_front();
    // The event may open a dialog or start more work, so the next one is arranged first.
    release();
    m_isTryingShortcut = held.type == QEvent::KeyPress;
    if (held.window)
        held.deliver(*held.window);
    m_isTryingShortcut = false;
}

void HeldInput::holdMouse(QWindow& window, const QMouseEvent& event)
{
    if (m_takesMouse(event))
        return;
    const bool isHover = event.type() == QEvent::MouseMove && event.buttons() == Qt::NoButton;
    // A window gets the second press of a double click twice, and a widget only once.
    if (!m_events.empty() && ((isHover && m_events.back().isHover) ||
                              (event.type() == QEvent::MouseButtonDblClick &&
                               m_events.back().type == QEvent::MouseButtonPress)))
        m_events.pop_back();
    // A clone would share its position with the events that follow.
    const auto deliver = [type = event.type(), at = event.position(),
                          onScreen = event.globalPosition(), button = event.button(),
                          buttons = event.buttons(), keys = event.modifiers()](QWindow& target) {
        QMouseEvent copy(type, at, onScreen, button, buttons, keys);
        QCoreApplication::sendEvent(&target, &copy);
    };
    m_events.push_back({&window, event.type(), isHover, deliver});
}

void HeldInput::holdKey(QWindow& window, const QKeyEvent& event)
{
    // A key that is held down repeats faster than long work gets done.
    if (event.isAutoRepeat())
        return;
    if (m_isHolding && event.key() == Qt::Key_Escape) {
        if (event.type() == QEvent::KeyPress)
            emit escapePressed();
        return;
    }
    const auto deliver = [copy = std::shared_ptr<QKeyEvent>(event.clone())](QWindow& target) {
        QCoreApplication::sendEvent(&target, copy.get());
    };
    m_events.push_back({&window, event.type(), false, deliver});
}

bool HeldInput::eventFilter(QObject* watched, QEvent* event)
{
    auto* window = qobject_cast<QWindow*>(watched);
    if (!window)
        return false;
    // Another job may ask a question meanwhile. The work cannot end until that is answered.
    if (const QWindow* dialog = QGuiApplication::modalWindow();
        m_isHolding && dialog && dialog != m_earlierDialog)
        return false;
    // New input must not overtake what is still to be delivered.
    if (!m_isHolding && (!event->spontaneous() || (event->type() == QEvent::ShortcutOverride &&
                                                   std::exchange(m_isTryingShortcut, false))))
        return false;
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        holdMouse(*window, *mouse);
        return true;
    }
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        holdKey(*window, dynamic_cast<const QKeyEvent&>(*event));
        return true;
    case QEvent::Close:
        // A request that is delivered is spontaneous too.
        if (!m_isHolding)
            return false;
        event->ignore();
        // A second request would close the window while the first is asking about unsaved work.
        if (std::ranges::none_of(m_events, [&](const Held& held) {
                return held.type == QEvent::Close && held.window == window;
            }))
            m_events.push_back({window, QEvent::Close, false, &QWindow::close});
        return true;
    case QEvent::ShortcutOverride:
        // The keys then arrive as a press, and their command runs when that is delivered.
        event->accept();
        return true;
    case QEvent::Wheel:
    case QEvent::ContextMenu:
        return true;
    default:
        return false;
    }
}

} // namespace mapwright
