#pragma once

#include "core/render/tile_art.h"

namespace mapwright {

/// A level in Tiled's terms. Terrain has become tile layers and entities tile objects, and all
/// objects have an id and are in `paint`. A level with layers half a cell off the grid gains a
/// column and a row, as all of a map's layers have its size.
struct MapDraft {
    Level level;
    /// The id of the hidden layer that says what blocks, or 0 if there is none. It has the offset
    /// of the cells that the checks work on.
    int collisionLayer = 0;
};

MapDraft draftMap(const Project& project, const Level& level, TileArt& art,
                  const ExportSettings& settings, QStringList& warnings);

} // namespace mapwright
