#include "editor/ui/window/commands.h"

#include "editor/document/workspace.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/window/preferences.h"

#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace mapwright {

Commands::Commands(QWidget& window, const Workspace& workspace, std::function<bool()> isDragging)
    : m_window(window), m_workspace(workspace), m_isDragging(std::move(isDragging))
{
}

QAction* Commands::add(QMenu& menu, const Command& command, CommandScope scope)
{
    auto* action = new QAction(icon(command.icon), command.text, &m_window);
    action->setObjectName(command.id);
    action->setIconText(plainName(command.text));
    action->setCheckable(bool(command.isChecked));
    action->setIconVisibleInMenu(!command.isChecked);
    connect(action, &QAction::triggered, this, [this, command] { run(command); });
    menu.addAction(action);
    m_entries.append({command, action, plainName(menu.title()), scope});
    return action;
}

const Commands::Entry& Commands::entry(const QString& id) const
{
    const auto found =
        std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.command.id; });
    if (found == m_entries.end())
        qFatal("There is no command %s", qPrintable(id));
    return *found;
}

QAction* Commands::operator[](const QString& id) const
{
    return entry(id).action;
}

bool Commands::isInScope(const QString& id) const
{
    return isInScope(entry(id).scope);
}

bool Commands::isInScope(CommandScope scope) const
{
    return scope == CommandScope::Everywhere ||
           (scope == CommandScope::Prefab) == m_workspace.target().isPrefab();
}

void Commands::redirect(const QString& id, const Redirection& redirection)
{
    m_redirections.insert(id, redirection);
}

const Commands::Redirection* Commands::redirectionOf(const QString& id) const
{
    for (auto [each, end] = m_redirections.equal_range(id); each != end; ++each) {
        if (each->applies())
            return &*each;
    }
    return nullptr;
}

void Commands::run(const Command& command)
{
    if (command.worksMidDrag || !m_isDragging()) {
        // A field commits its typed text only when it loses the focus.
        if (QWidget* field = m_window.focusWidget();
            field && field->hasFocus() && field->testAttribute(Qt::WA_InputMethodEnabled)) {
            field->clearFocus();
            field->setFocus();
        }
        const Redirection* redirection = redirectionOf(command.id);
        if (const std::function<void()>& act = redirection ? redirection->run : command.run)
            act();
    }
    refresh();
}

void Commands::offerOnlyIf(const QString& id, const std::function<bool()>& isOffered)
{
    m_entries[&entry(id) - m_entries.constData()].isOffered = isOffered;
}

void Commands::offerOnlyIfEnabled(const QString& id)
{
    offerOnlyIf(id, [this, id] { return isEnabled(entry(id)); });
}

bool Commands::isEnabled(const Entry& entry) const
{
    const Redirection* redirection = redirectionOf(entry.command.id);
    const auto& test = redirection ? redirection->isEnabled : entry.command.isEnabled;
    return isInScope(entry.scope) && (!redirection || redirection->run) && (!test || test());
}

void Commands::refresh()
{
    bool haveOffersChanged = false;
    for (const Entry& entry : std::as_const(m_entries)) {
        const bool canRun = isEnabled(entry);
        const bool isShown = m_workspace.hasLevel()
                                 ? isInScope(entry.scope) && (!entry.isOffered || entry.isOffered())
                                 : canRun;
        entry.action->setEnabled(canRun);
        entry.action->setChecked(entry.command.isChecked && entry.command.isChecked());
        haveOffersChanged |= entry.action->isVisible() != isShown;
        entry.action->setVisible(isShown);
    }
    if (haveOffersChanged)
        emit offersChanged();
}

void Commands::loadShortcuts()
{
    const QVariantMap changed = preferences::shortcuts.get();
    for (const Entry& entry : std::as_const(m_entries)) {
        const Command& command = entry.command;
        const QKeySequence keys = changed.contains(command.id)
                                      ? QKeySequence(changed[command.id].toString())
                                      : command.shortcut;
        const bool hasSecond = keys == command.shortcut && !command.secondShortcut.isEmpty() &&
                               !changed.values().contains(command.secondShortcut.toString());
        entry.action->setShortcuts(hasSecond ? QList{keys, command.secondShortcut} : QList{keys});
        const QString name = plainName(command.text);
        entry.action->setToolTip(
            keys.isEmpty() ? name
                           : QString("%1 (%2)").arg(name, keys.toString(QKeySequence::NativeText)));
    }
}

QToolButton* offeredButton(QAction* action)
{
    QToolButton* button = actionButton(action);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [button, action] { button->setVisible(action->isVisible()); });
    return button;
}

QString plainName(const QString& text)
{
    // Chinese and Korean put the mnemonic in brackets after the text.
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return QString(text).remove(marks);
}

} // namespace mapwright
