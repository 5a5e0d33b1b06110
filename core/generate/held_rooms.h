#pragma once

#include "core/model/level.h"

#include <QRegion>

/// A room of a graph stays where it is if the designer has fixed an entity in it. The steps see it
/// as locked, though the level has no lock there.
namespace mapwright {

/// Returns the rectangles of the rooms that contain an entity of `handWork`, and of the rooms that
/// such an entity was moved from. `inset` is taken off each side.
QRegion heldRooms(const Level& level, const HandWork& handWork, int inset = 0);

/// Returns true if `base` has the level's own rooms wherever heldRooms() has one.
bool hasHeldRooms(const MapContent& base, const Level& level, const HandWork& handWork);

/// Returns `handWork` with `cells` locked as they are in `base`. This includes the generated
/// entities that edited copies hide, so that the steps do not place them again.
HandWork withHeldCells(HandWork handWork, const QRegion& cells, const MapContent& base);

} // namespace mapwright
