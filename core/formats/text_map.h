#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Cells and entities, as the text legend gives them.
struct TextMap {
    /// Cell::untouched() where the text has `?`. Short lines end in empty cells, or in a sketch
    /// in untouched ones.
    Raster<Cell> cells;
    QList<MapObject> entities;
};

/// One character says nothing of the ground under an entity or a feature; it is taken from the
/// neighbours. Throws Error with the line and column.
MAPWRIGHT_EXPORT TextMap parseTextMap(const Legend& legend, const QStringList& lines);

MAPWRIGHT_EXPORT QStringList formatTextMap(const Legend& legend, const Raster<Cell>& cells,
                                           const QList<const MapObject*>& entities);

/// A level whose base is the text. Throws like parseTextMap().
MAPWRIGHT_EXPORT Level readTextLevel(const Legend& legend, const QByteArray& bytes,
                                     const QString& name);

MAPWRIGHT_EXPORT QByteArray writeTextLevel(const Legend& legend, const Level& level);

/// Lays a sketch over the level as paint, its top left corner at `at`, and returns the cells that
/// it set. Throws Error if it cannot be read or does not fit.
MAPWRIGHT_EXPORT QRegion paintSketch(const Legend& legend, Level& level, const QByteArray& bytes,
                                     QPoint at);

/// A space in a sketch erases its cell, and one at the end of a line is easily there by accident.
/// Lines count from 1.
MAPWRIGHT_EXPORT std::optional<int> firstLineEndingInSpace(const QByteArray& sketch);

} // namespace mapwright
