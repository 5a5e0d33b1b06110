#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Brings changes that another program made to a map's files into the document that is open.

struct Merged {
    Project project;
    /// The number of cells, objects and values that both sides changed in different ways.
    qint64 conflicts = 0;
};

/// Returns `mine` with the changes from `base` to `theirs`, in its first level. `base` is the
/// document as its files had it when they were last read or written, and `theirs` is what they have
/// now. Tiles merge cell by cell, and objects, layers and tilesets value by value. Hand work always
/// beats what a recipe drew. In a conflict, mine is kept unless `prefersTheirs`. Throws Error if a
/// limit would be exceeded, or if a resize makes it unclear where the other side's edits belong.
MAPWRIGHT_EXPORT Merged mergeMaps(Project base, Project mine, Project theirs,
                                  bool prefersTheirs = false);

/// Returns `mine` with the changes from `base` to `theirs`. In a conflict, mine is kept.
Tileset mergeTilesets(const Tileset& base, Tileset mine, const Tileset& theirs,
                      qint64* conflicts = nullptr);

/// Returns the project with mergeTilesets() applied to each of its tilesets from the file of
/// `theirs`.
MAPWRIGHT_EXPORT Project withTilesetChanges(Project project, const Tileset& base,
                                            const Tileset& theirs);

} // namespace mapwright
