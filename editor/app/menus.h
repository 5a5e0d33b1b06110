#pragma once

#include "editor/app/commands.h"
#include "editor/app/project_files.h"

#include <QMainWindow>
#include <QMenu>

namespace mapwright {

class Canvas;
class Docks;

/// What commands work on. It all outlives them.
struct Parts {
    Context& context;
    Commands& commands;
    ProjectFiles& files;
    Canvas& canvas;
    Docks& docks;
    Banners& banners;
    QMainWindow& window;

    /// One of file, edit, view, level, layer, generate and tools, or one that was added.
    QMenu& menu(const QString& id) const;
    /// Adds a menu to the bar, before Tools.
    QMenu& addMenu(const QString& id, const QString& title) const;
    /// Adds a tool with its command and its button. `id` also names its icon.
    void addTool(const QString& id, Qt::Key key, std::unique_ptr<Tool> tool) const;

    /// For Command::isEnabled.
    std::function<bool()> hasLevel() const
    {
        return [&workspace = context.workspace] { return workspace.hasLevel(); };
    }
};

/// Each of these defines the commands of one menu.
void fillFileMenu(QMenu& menu, const Parts& parts);
void fillEditMenu(QMenu& menu, const Parts& parts);
void fillViewMenu(QMenu& menu, const Parts& parts);
void fillLevelMenu(QMenu& menu, const Parts& parts);
void fillLayerMenu(QMenu& menu, const Parts& parts);
void fillGenerateMenu(QMenu& menu, const Parts& parts);
void fillToolsMenu(QMenu& menu, const Parts& parts);

void addExportCommands(QMenu& menu, const Parts& parts);

/// Each of these adds one field of work to the window: its commands, panels, tools and overlays.
void installArt(const Parts& parts);
void installRecipes(const Parts& parts);
void installPrefabs(const Parts& parts);
void installPlaytest(const Parts& parts);
void installSeeds(const Parts& parts);

/// Adds a level and runs its recipe, as one undo step.
void addAndGenerate(Context& context, const Level& level);

/// Throws Error if the file is no image.
void addImageLayer(Workspace& workspace, const QString& path);

} // namespace mapwright
