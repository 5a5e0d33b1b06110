#pragma once

#include "core/model/level.h"

#include <QJsonObject>

/// Two branches of a project can each give the same id to something new.
namespace mapwright {

/// Adds the position of its target, as `at`, to each object reference in `json`, which is
/// `level`'s. After a merge that tells two objects with one id apart.
void addReferencePositions(QJsonObject& json, const Level& level);

/// Gives a new id to each terrain, level, layer and object that repeats an earlier one's, and has
/// references follow. An object that is there twice with no difference is kept once.
void resolveMergedIds(QJsonObject& root, QStringList& warnings);

} // namespace mapwright
