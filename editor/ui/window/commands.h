#pragma once

#include <QAction>

#include <functional>

class QMenu;

namespace mapwright {

class Workspace;

struct Command {
    /// Stable: saved shortcuts refer to it.
    QString id;
    QString text;
    QString icon;
    QKeySequence shortcut;
    std::function<void()> run;
    /// Always, if unset.
    std::function<bool()> isEnabled;
    /// Set for a command that shows a state.
    std::function<bool()> isChecked;
    /// Others wait until the mouse button is up, since they would pull the ground from under a
    /// drag.
    bool worksMidDrag = false;
    /// Works as well, unless the user has changed this command's shortcut or used this one.
    QKeySequence secondShortcut;
};

/// Where a command works. Elsewhere it is disabled.
enum class CommandScope {
    /// While no prefab is open.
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
        /// The name of the menu that it is in.
        QString group;
        CommandScope scope = CommandScope::Level;
    };

    Commands(QWidget& window, const Workspace& workspace, std::function<bool()> isDragging);

    QAction* add(QMenu& menu, const Command& command, CommandScope scope = CommandScope::Level);
    QAction* operator[](const QString& id) const;
    const QList<Entry>& entries() const { return m_entries; }

    /// Returns whether the command's scope includes what is open now.
    bool isInScope(const QString& id) const;

    /// Brings the enabled and checked states up to date.
    void refresh();
    /// Takes up the shortcuts in the preferences.
    void loadShortcuts();

private:
    const Entry& entry(const QString& id) const;
    bool isInScope(CommandScope scope) const;
    void run(const Command& command);

    QWidget& m_window;
    const Workspace& m_workspace;
    std::function<bool()> m_isDragging;

    QList<Entry> m_entries;
};

/// A menu's or a command's text as it reads, with no mnemonic and no ellipsis.
QString plainName(const QString& text);

} // namespace mapwright
