#pragma once

#include "core/model/level.h"

#include "core/model/project.h"
#include <QJsonObject>

/// Handles the duplicate ids that appear when two branches of a project each add something new.
namespace mapwright {

/// Adds the target's position, as `at`, to each object reference in `json`, the JSON of `level`.
/// After a merge, the position distinguishes two objects with the same id.
void addReferencePositions(QJsonObject& json, const Level& level);

/// Adds the same, and the level's name as `levelName`, to the ends of links and to references into
/// other levels. `root` is the JSON of `project`.
void describeTargetsInOtherLevels(QJsonObject& root, const Project& project);

/// Assigns a new id to each terrain, level, layer and object whose id is a duplicate, and updates
/// the references. If two objects are identical, only one is kept.
void resolveMergedIds(QJsonObject& root, QStringList& warnings);

} // namespace mapwright
