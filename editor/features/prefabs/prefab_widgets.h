#pragma once

#include "editor/ui/window/window_parts.h"

/// The parts of the window that show the open prefab. Each keeps itself up to date.
namespace mapwright {

class SocketTool;

/// All prefabs with their pictures, over the buttons that add and remove them.
QWidget* makePrefabList(const WindowParts& parts);
/// Its name, role, weight, counts, turns and size.
QWidget* makePrefabSettings(const WindowParts& parts);
/// Its flaws. They also colour the sockets, which this adds to the canvas.
QWidget* makePrefabProblemList(const WindowParts& parts, SocketTool& tool);
/// Says what is being edited, and leads back to the level.
QWidget* makePrefabBar(const WindowParts& parts);
/// A picture of each turn, mirrored and not.
QWidget* makeTurnStrip(Workspace& workspace);
/// Puts the selected socket's width, tag and facing in the options bar.
void addSocketOptions(const WindowParts& parts, SocketTool& tool);

/// Calls `react` whenever a prefab is opened or the project changes while one is.
inline void followPrefab(Workspace& workspace, QObject* context, const std::function<void()>& react)
{
    workspace.on(Workspace::Content | Workspace::CurrentLevel, context, [&workspace, react] {
        if (workspace.prefab())
            react();
    });
}

} // namespace mapwright
