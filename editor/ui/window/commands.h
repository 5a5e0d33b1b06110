#pragma once

#include <QAction>

#include <QMultiHash>
#include <functional>

class QMenu;
class QToolButton;

namespace mapwright {

class Workspace;

struct Command {
    /// The id. It must not change, because saved shortcuts refer to it.
    QString id;
    QString text;
    QString icon;
    QKeySequence shortcut;
    std::function<void()> run;
    /// If null, the command is always enabled.
    std::function<bool()> isEnabled;
    /// Set only for a checkable command.
    std::function<bool()> isChecked;
    /// If false, the command does not run while the mouse button is down, because it could
    /// invalidate the drag.
    bool worksMidDrag = false;
    /// An additional shortcut. It is inactive if the user has changed this command's shortcut or
    /// has assigned these keys to a command.
    QKeySequence secondShortcut;
};

/// Where a command works. Elsewhere it is hidden.
enum class CommandScope {
    /// Enabled while no prefab is open.
    Level,
    Prefab,
    Everywhere,
};

/// Every command of a window, for its menus, its buttons, the command palette and the shortcuts.
class Commands : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Command command;
        QAction* action = nullptr;
        /// The name of the command's menu.
        QString group;
        CommandScope scope = CommandScope::Level;
        /// If null, the command is offered wherever it is in scope.
        std::function<bool()> isOffered;
    };

    /// What a command does in its own stead, for a view that has taken the place of the canvas.
    struct Redirection {
        std::function<bool()> applies;
        /// If null, the command is disabled.
        std::function<void()> run;
        /// If null, the command is enabled.
        std::function<bool()> isEnabled;
    };

    Commands(QWidget& window, const Workspace& workspace, std::function<bool()> isDragging);

    QAction* add(QMenu& menu, const Command& command, CommandScope scope = CommandScope::Level);
    QAction* operator[](const QString& id) const;
    const QList<Entry>& entries() const { return m_entries; }

    /// The command may be added later.
    void redirect(const QString& id, const Redirection& redirection);
    /// Hides the command, and turns its shortcut off, while `isOffered` returns false. That is
    /// called only while a level or a prefab is open, after every change, so it must be quick.
    void offerOnlyIf(const QString& id, const std::function<bool()>& isOffered);
    /// Hides the command instead of greying it out.
    void offerOnlyIfEnabled(const QString& id);

    /// Returns whether the command's scope includes what is open now.
    bool isInScope(const QString& id) const;

    /// Updates the visible, enabled and checked states.
    void refresh();
    /// Applies the shortcuts from the preferences.
    void loadShortcuts();

signals:
    /// Emitted by refresh() if it has shown or hidden a command.
    void offersChanged();

private:
    const Entry& entry(const QString& id) const;
    bool isInScope(CommandScope scope) const;
    /// Returns null unless a redirection of the command applies now.
    const Redirection* redirectionOf(const QString& id) const;
    bool isEnabled(const Entry& entry) const;
    void run(const Command& command);

    QWidget& m_window;
    const Workspace& m_workspace;
    std::function<bool()> m_isDragging;

    QList<Entry> m_entries;
    QMultiHash<QString, Redirection> m_redirections;
};

/// Works like actionButton(), but the button is hidden while the command is.
QToolButton* offeredButton(QAction* action);

/// Returns the text of a menu or command without its mnemonic and ellipsis.
QString plainName(const QString& text);

} // namespace mapwright
