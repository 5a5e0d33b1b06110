#pragma once

#include "editor/ui/window/window_parts.h"

/// The parts of the window that show the open prefab. Each keeps itself up to date.
namespace mapwright {

class RandomPartTool;
class SocketTool;

/// Creates the list of all prefabs with their pictures, above the buttons that add and remove them.
QWidget* makePrefabList(const WindowParts& parts);
/// Creates the form for the prefab's name, role, weight, counts, turns and size.
QWidget* makePrefabSettings(const WindowParts& parts);
/// Creates the list of the prefab's problems. Also adds a canvas overlay that draws the sockets,
/// coloured by their problems.
QWidget* makePrefabProblemList(const WindowParts& parts, SocketTool& tool);
/// Creates the bar that shows what is being edited and lets the user return to the level.
QWidget* makePrefabBar(const WindowParts& parts);
/// Creates the strip with a picture of each rotation, with and without mirroring. For a room
/// template it shows samples of how its random parts may fall.
QWidget* makeTurnStrip(Workspace& workspace);
/// Puts the selected socket's width, tag and facing in the options bar.
void addSocketOptions(const WindowParts& parts, SocketTool& tool);
/// Puts the chance of the selected random part in the options bar.
void addRandomPartOptions(const WindowParts& parts, RandomPartTool& tool);

/// Calls `react` whenever a prefab is opened or the project changes while one is.
inline void followPrefab(Workspace& workspace, QObject* context, const std::function<void()>& react)
{
    workspace.on(Workspace::Content | Workspace::CurrentLevel, context, [&workspace, react] {
        if (workspace.prefab())
            react();
    });
}

} // namespace mapwright
