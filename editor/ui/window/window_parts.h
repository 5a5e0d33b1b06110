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
/// outlive all that is added.
struct WindowParts {
    Context& context;
    Commands& commands;
    ProjectFiles& files;
    Canvas& canvas;
    Docks& docks;
    Banners& banners;
    QMainWindow& window;

    /// Returns the menu of the bar with that id. MainWindow lists them.
    QMenu& menu(const QString& id) const;
    /// Adds a tool with its command `tool.<id>` and its button. `id` also names its icon.
    void addTool(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool,
                 CommandScope scope = CommandScope::Level) const;
    /// Starts a new group of buttons in the tool bar.
    void addToolSeparator() const;
    /// Adds a panel, and the command `panel.<id>` that reveals it.
    void addPanel(const QString& id, const QString& title, QWidget* panel, Docks::Place place,
                  CommandScope scope = CommandScope::Level) const;
    /// These two add a bar outside those that are there.
    void addAboveCanvas(QWidget* bar) const;
    void addBelowCanvas(QWidget* bar) const;

    /// For Command::isEnabled.
    std::function<bool()> hasLevel() const
    {
        return [&workspace = context.workspace] { return workspace.hasLevel(); };
    }
};

} // namespace mapwright
