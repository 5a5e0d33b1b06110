#pragma once

#include "brief.h"
#include "stretch.h"

namespace mapwright::hills {

/// Adds platforms from the ground at `x`, of the height `from`, up to the height `to`. They are
/// three cells wide. A climb that would take many gets a ladder.
void addClimb(Stretch& stretch, const Brief& brief, int x, int from, int to);

/// Adds a second route over all of a stretch, with a treasure at its far end. It begins on the
/// first cells of the stretch, which must be ground of the height `from`.
void addHighRoute(Stretch& stretch, const Brief& brief, int from);

/// Digs a passage from `mouth` in the direction 1 or -1. It widens into a room with a treasure.
void addAlcove(Stretch& stretch, const Brief& brief, QPoint mouth, int direction, int length);

/// Digs a room under level ground from `x` on, which is entered through a hatch.
void addCellar(Stretch& stretch, const Brief& brief, int x, int length);

} // namespace mapwright::hills
