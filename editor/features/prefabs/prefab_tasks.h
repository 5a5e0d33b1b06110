#pragma once

#include "editor/ui/window/window_parts.h"

/// The implementations of the prefab commands. Each change is one undo step.
namespace mapwright {

/// Opens the prefab at `index`, or else the last one, or else a new one.
void openPrefab(Workspace& workspace, int index);
void closePrefab(Workspace& workspace);

void addBlankPrefab(Workspace& workspace);
void makePrefabOfSelection(const WindowParts& parts);
void askToImportPrefab(const WindowParts& parts);
void importPrefab(const WindowParts& parts, const QString& path);
void restorePrefabs(Workspace& workspace);

// These act on the open prefab.
void duplicateOpenPrefab(Workspace& workspace);
void renameOpenPrefab(Workspace& workspace, const QString& name);
void askToResizePrefab(const WindowParts& parts);
void deleteOpenPrefab(Workspace& workspace);

} // namespace mapwright
