#pragma once

#include "core/grid/grid.h"
#include "core/model/cell.h"
#include "core/model/map_object.h"

#include <QRegion>

namespace mapwright {

/// The terrain and the objects of a base, apart from any layer.
struct MapContent {
    Grid<Cell> cells;
    QList<MapObject> objects;

    bool operator==(const MapContent&) const = default;
};

/// A small change to a MapContent, which can be made again after the recipe has run again.
struct MAPWRIGHT_EXPORT Patch {
    struct CellChange {
        QPoint at;
        Cell cell;

        bool operator==(const CellChange&) const = default;
    };

    QList<CellChange> cells;
    QList<MapObject> added;
    /// These two hold only the origin, the type, the position and the size of each object.
    QList<MapObject> moved;
    QList<MapObject> removed;

    /// Returns the patch that turns `before` into `after`. Objects are matched by their origin.
    static Patch between(const MapContent& before, const MapContent& after);

    bool isEmpty() const { return *this == Patch(); }
    /// The cells that it changes, or where it puts or removes an object.
    QRegion area() const;
    /// Skips a move or a removal whose object is not there.
    void applyTo(MapContent& content) const;

    bool operator==(const Patch&) const = default;
};

/// Returns a number that differs, but for chance, if a cell or the place of an object does.
MAPWRIGHT_EXPORT quint64 checksumOf(const MapContent& content);

} // namespace mapwright
