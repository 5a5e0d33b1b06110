#pragma once

#include "editor/app/commands.h"
#include "editor/app/project_files.h"

#include <QMenu>

namespace mapwright {

class Canvas;

/// What commands work on. It all outlives them.
struct Parts {
    Context& context;
    Commands& commands;
    ProjectFiles& files;
    Canvas& canvas;
    QWidget& window;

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

/// Adds a level and runs its recipe, as one undo step.
void addAndGenerate(Context& context, const Level& level);

/// Throws Error if the file is no image.
void addImageLayer(Workspace& workspace, const QString& path);

} // namespace mapwright
