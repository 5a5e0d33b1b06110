#pragma once

#include "core/edit/references.h"
#include "core/generate/preset.h"
#include "editor/document/regenerator.h"
#include "editor/document/workspace.h"

/// Edits shared by several features.
namespace mapwright {

/// Adds a level and opens it.
void addAndShow(Workspace& workspace, const QString& label, const Level& level, int mergeId);
/// Gives a new level its place in the world.
using LevelPlacer = std::function<void(Project& project, int levelId)>;
/// Adds a level, places it if `place` is set, and runs its recipe, as one undo step.
void addAndGenerate(Workspace& workspace, Regenerator& regenerator, const Level& level,
                    const LevelPlacer& place = {});

/// Adds the levels of a preset that is a world, and runs their recipes, as one undo step. Throws
/// Error if the project is full.
void addAndGenerateWorld(Workspace& workspace, Regenerator& regenerator, const Preset& preset,
                         const GeneratorRegistry& generators, quint64 seed);

/// Opens the object's level, selects the object and brings it into view.
void goToObject(Workspace& workspace, const LevelObject& object);

/// Adds a layer and makes it current. `add` returns its id.
void addAndChoose(Workspace& workspace, const QString& label,
                  const std::function<int(Level&)>& add);

} // namespace mapwright
