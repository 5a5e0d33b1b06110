#pragma once

#include "editor/ui/widgets/banners.h"
#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"
#include "editor/ui/window/docks.h"
#include "editor/ui/window/project_files.h"

#include <QMainWindow>
#include <QMenu>

namespace mapwright {

class Canvas;

/// The parts of a window, to which each feature adds its commands, tools, panels and overlays. They
/// outlive everything that is added to them.
struct WindowParts {
    Context& context;
    Commands& commands;
    ProjectFiles& files;
    Canvas& canvas;
    Docks& docks;
    Banners& banners;
    QMainWindow& window;

    /// Returns the menu with this id from the menu bar. MainWindow lists the ids.
    QMenu& menu(const QString& id) const;
    /// Adds a tool with its command `tool.<id>` and its button. `id` also names its icon.
    void addTool(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool,
                 CommandScope scope = CommandScope::Level) const;
    /// Opens the menu for the selected objects at the pointer: the clipboard's commands, and the
    /// Object menu's.
    void showObjectMenu() const;
    /// Adds a button for a command to the top tool bar, with a word beside its icon.
    void addLabelledButton(QAction* action, const QString& word) const;
    /// Starts a new group of buttons in the tool bar.
    void addToolSeparator() const;
    /// Adds a panel, and the command `panel.<id>` that reveals it.
    void addPanel(const QString& id, const QString& title, QWidget* panel, Docks::Place place,
                  CommandScope scope = CommandScope::Level) const;
    /// These two add a bar farther from the canvas than the existing bars.
    void addAboveCanvas(QWidget* bar) const;
    void addBelowCanvas(QWidget* bar) const;
    /// Adds a page that is shown while the canvas's parent widget, which also holds the bars below
    /// the canvas, is hidden.
    void addInPlaceOfCanvas(QWidget* page) const;

    /// Returns a predicate for Command::isEnabled that is true while a level or a prefab is open.
    std::function<bool()> hasLevel() const
    {
        return [&workspace = context.workspace] { return workspace.hasLevel(); };
    }
};

} // namespace mapwright
