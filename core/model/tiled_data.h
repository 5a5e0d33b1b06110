#pragma once

#include "core/model/map_object.h"
#include <QMap>

namespace mapwright {

/// The contents of a Tiled template file at the time the map was opened.
struct ObjectTemplate {
    /// An absolute path.
    QString path;
    /// Its `size` and `points` are in pixels.
    MapObject object;

    bool operator==(const ObjectTemplate&) const = default;
};

/// Map settings that only Tiled uses.
struct TiledSettings {
    int compressionLevel = -1;
    QSize chunkSize{16, 16};
    /// An absolute path, or empty.
    QString exportTarget;
    QString exportFormat;

    bool operator==(const TiledSettings&) const = default;
};

/// Data from a Tiled map that a level keeps only to write it back unchanged.
struct TiledData {
    /// True if Tiled stores the map in chunks and lets it grow. The level is the part in use.
    bool infinite = false;
    /// Tiled's cell for this level's cell (0, 0). Null unless the map is infinite.
    QPoint origin;
    /// The width and height stored in an infinite map's file. They are not the map's bounds.
    QSize statedSize;
    QString className;
    QPointF parallaxOrigin;
    /// Ids of the tilesets that an export lists first, in this order, even if they are unused.
    QList<int> tilesets;
    /// The templates that the level's objects link to, except those that could not be read.
    QList<ObjectTemplate> templates;
    TiledSettings settings;
    /// The ids of generated objects, by origin, in a map that numbers its objects as Tiled does.
    QMap<QString, int> generatedIds;
    /// True if the map's own properties say what blocks, as in an export. Its folder's rules do not
    /// apply then.
    bool carriesRules = false;

    bool operator==(const TiledData&) const = default;
};

} // namespace mapwright
