#pragma once

#include "editor/document/regenerator.h"
#include "editor/document/workspace.h"

/// Edits shared by several features.
namespace mapwright {

/// Adds a level and opens it.
void addAndShow(Workspace& workspace, const QString& label, const Level& level, int mergeId);
/// Adds a level and runs its recipe, as one undo step.
void addAndGenerate(Workspace& workspace, Regenerator& regenerator, const Level& level);

/// Adds a layer and makes it current. `add` returns its id.
void addAndChoose(Workspace& workspace, const QString& label,
                  const std::function<int(Level&)>& add);

} // namespace mapwright
