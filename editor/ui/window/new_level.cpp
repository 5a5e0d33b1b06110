#include "editor/ui/window/new_level.h"

#include "editor/ui/dialogs/new_level_dialog.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void askForNewLevel(const WindowParts& parts, const LevelPlacer& place)
{
    Workspace& workspace = parts.context.workspace;
    NewLevelDialog dialog(parts.window, workspace.project(), parts.context.generators,
                          workspace.project().ldtk.theme);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const std::optional<Preset>& world = dialog.world()) {
        workspace.attempt([&] {
            addAndGenerateWorld(workspace, parts.context.regenerator, *world,
                                parts.context.generators, world->recipe.seed);
        });
        return;
    }
    workspace.editProject(Tr::tr("Add what the preset needs"), [&](Project& project) {
        // A generator may have finished while the dialog was open.
        Project withPreset = dialog.project();
        withPreset.levels = project.levels;
        withPreset.world = project.world;
        project = withPreset;
    });
    addAndGenerate(workspace, parts.context.regenerator, dialog.level(), place);
}

} // namespace mapwright
