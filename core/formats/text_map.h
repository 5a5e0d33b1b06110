#pragma once

#include "core/model/project.h"
#include <functional>

namespace mapwright {

/// The cells and entities of a text map.
struct TextMap {
    /// Cell::untouched() where the text has `?`. Short lines are padded with empty cells, or with
    /// untouched cells in a sketch.
    Raster<Cell> cells;
    QList<MapObject> entities;
};

/// Parses a text map. A character does not specify the ground under an entity or a feature, so the
/// ground is taken from the neighbours. Throws Error with the line and column.
MAPWRIGHT_EXPORT TextMap parseTextMap(const Legend& legend, const QStringList& lines);

MAPWRIGHT_EXPORT QStringList formatTextMap(const Legend& legend, const Raster<Cell>& cells,
                                           const QList<const MapObject*>& entities);

/// Returns a level with the text map as its base. Throws like parseTextMap().
MAPWRIGHT_EXPORT Level readTextLevel(const Legend& legend, const QByteArray& bytes,
                                     const QString& name);

/// Splits a text map into lines, without the empty ones at the end. Throws Error if it is too
/// large.
QStringList linesOfTextMap(const QByteArray& bytes, int charactersPerCell = 1);

/// Returns the symbols of one line of a text map, one for each cell.
using SymbolSplitter = std::function<QStringList(const QString& line)>;

/// Works like readTextLevel(), but with Conventions::symbols in place of the legend's characters.
/// The first `headerLines` are skipped.
Level readSymbolLevel(const Legend& legend, const QStringList& lines, int headerLines,
                      const SymbolSplitter& split, const QMap<QString, QString>& symbols,
                      const QString& name);

MAPWRIGHT_EXPORT QByteArray writeTextLevel(const Legend& legend, const Level& level);

/// Applies a sketch to the level as paint, with its top left corner at `at`, and returns the cells
/// that were set. Throws Error if the sketch cannot be read or does not fit.
MAPWRIGHT_EXPORT QRegion paintSketch(const Legend& legend, Level& level, const QByteArray& bytes,
                                     QPoint at);

/// Returns the number (from 1) of the first line that ends in a space, or nullopt. A space in a
/// sketch erases its cell, and a trailing space is often accidental.
MAPWRIGHT_EXPORT std::optional<int> firstLineEndingInSpace(const QByteArray& sketch);

} // namespace mapwright
