#pragma once

#include "core/formats/ldtk/level_draft.h"

namespace mapwright::ldtk {

/// Gives the world's new levels a place to the right of the others, and lists each level's
/// neighbours. `world` is the object with the key `worldLayout`.
void layOutWorld(const QJsonObject& world, const QList<LevelDraft*>& levels);

} // namespace mapwright::ldtk
