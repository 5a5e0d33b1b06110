#pragma once

#include <QMouseEvent>
#include <QPointer>
#include <QTimer>
#include <QWindow>
#include <deque>
#include <functional>

namespace mapwright {

/// Holds back the clicks, keys and close requests of all windows, and delivers them later in their
/// order. So the user can neither disturb long work nor lose a click to it.
class HeldInput : public QObject {
    Q_OBJECT

public:
    /// Held mouse events are offered to `takesMouse` first, which returns true to consume them.
    explicit HeldInput(std::function<bool(const QMouseEvent&)> takesMouse);

    void hold();
    /// Delivers the events from the event loop.
    void release();
    /// Forgets what would begin an action. Releases are kept, so that no button stays down.
    void dropPresses();

signals:
    /// Escape is not held.
    void escapePressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Held {
        QPointer<QWindow> window;
        QEvent::Type type = QEvent::None;
        /// True for a move with no button down.
        bool isHover = false;
        std::function<void(QWindow&)> deliver;
    };

    void holdMouse(QWindow& window, const QMouseEvent& event);
    void holdKey(QWindow& window, const QKeyEvent& event);
    void deliverNext();

    std::function<bool(const QMouseEvent&)> m_takesMouse;
    std::deque<Held> m_events;
    QTimer m_next;
    /// The dialog that was open when the hold began, if any.
    QPointer<QWindow> m_earlierDialog;
    bool m_isHolding = false;
    /// Set while a key press is delivered, until Qt has asked whether it may be a shortcut.
    bool m_isTryingShortcut = false;
};

} // namespace mapwright
