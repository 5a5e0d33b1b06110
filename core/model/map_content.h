#pragma once

#include "core/grid/grid.h"
#include "core/model/cell.h"
#include "core/model/map_object.h"

#include <QRegion>

namespace mapwright {

/// The terrain and objects of a base, independent of any layer.
struct MapContent {
    Grid<Cell> cells;
    QList<MapObject> objects;

    bool operator==(const MapContent&) const = default;
};

/// A small change to a MapContent, which can be reapplied after the recipe runs again.
struct MAPWRIGHT_EXPORT Patch {
    struct CellChange {
        QPoint at;
        Cell cell;

        bool operator==(const CellChange&) const = default;
    };

    QList<CellChange> cells;
    QList<MapObject> added;
    /// `moved` and `removed` store only the origin, type, position and size of each object.
    QList<MapObject> moved;
    QList<MapObject> removed;

    /// Returns the patch that turns `before` into `after`. Objects are matched by their origin.
    static Patch between(const MapContent& before, const MapContent& after);

    bool isEmpty() const { return *this == Patch(); }
    /// Returns the cells that the patch changes, or where it adds, moves or removes an object.
    QRegion area() const;
    /// Applies the patch. Skips a move or a removal if its object is missing.
    void applyTo(MapContent& content) const;

    bool operator==(const Patch&) const = default;
};

/// Returns a checksum of the cells and of the objects' bounds.
MAPWRIGHT_EXPORT quint64 checksumOf(const MapContent& content);

} // namespace mapwright
