#pragma once

#include "core/generate/preset.h"
#include "core/generate/toolkit/room_graph.h"

#include <QDir>

namespace mapwright::test {

// Each function throws Error if it finds a defect in what a reader has accepted.

/// The project must survive saving and reopening, exactly if `isExact`. Its levels are checked,
/// drawn and exported, and the exports must open.
void useProject(const Project& project, const QDir& sandbox, bool isExact);

/// The preset must survive saving and reopening, and so must a project that it is added to.
void usePreset(const Preset& preset, const QDir& sandbox);

/// The graph must survive writing and reading. It is checked, and arranged as in the editor.
void useGraph(RoomGraph graph);

} // namespace mapwright::test
