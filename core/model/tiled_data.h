#pragma once

#include "core/model/map_object.h"

namespace mapwright {

/// What one of Tiled's template files held when the map was opened.
struct ObjectTemplate {
    /// An absolute path.
    QString path;
    /// Its `size` and `points` are in pixels.
    MapObject object;

    bool operator==(const ObjectTemplate&) const = default;
};

/// Settings of a map that only Tiled makes use of.
struct TiledSettings {
    int compressionLevel = -1;
    QSize chunkSize{16, 16};
    /// An absolute path, or empty.
    QString exportTarget;
    QString exportFormat;

    bool operator==(const TiledSettings&) const = default;
};

/// What a level keeps only because it came from Tiled and must go back unchanged.
struct TiledData {
    /// Tiled stores the map in chunks, and lets it grow. The level is the part that is in use.
    bool infinite = false;
    /// Tiled's cell for this level's cell (0, 0). Null unless the map is infinite.
    QPoint origin;
    /// The width and height that an infinite map states, which are not its bounds.
    QSize statedSize;
    QString className;
    QPointF parallaxOrigin;
    /// Ids of the tilesets that an export lists first and in this order, used or not.
    QList<int> tilesets;
    /// The templates that its objects link to and that could be read.
    QList<ObjectTemplate> templates;
    TiledSettings settings;

    bool operator==(const TiledData&) const = default;
};

} // namespace mapwright
