#pragma once

#include "core/export.h"
#include "core/model/property.h"
#include "core/model/tileset.h"

#include <QPolygonF>
#include <QTransform>

namespace mapwright {

/// An entity or a shape. All its lengths are in cells, so it stays put when the tile size changes.
struct MAPWRIGHT_EXPORT MapObject {
    /// An Entity is drawn by the theme according to its `type`. A Tile names its own `tile`.
    enum class Shape { Entity, Tile, Point, Rectangle, Ellipse, Polygon, Polyline, Text };

    /// Unique in the level. A generated object has 0 until it is edited.
    int id = 0;
    /// Set on a generated object, and on the edited copy that stands in for it. It is made of
    /// type and place, or type alone for the only entity of its kind, so it finds the same object
    /// after a reroll and never a different one.
    QString origin;
    Shape shape = Shape::Entity;
    QString type;
    QString name;
    /// The top left corner before rotation, and the origin of `points`.
    QPointF position;
    QSizeF size{1, 1};
    /// Degrees clockwise about `position`.
    double rotation = 0;
    bool visible = true;
    QPolygonF points;
    QString text;
    TileRef tile;
    Properties properties;

    static MapObject entity(const QString& type, QPoint cell);

    bool isEntity() const { return shape == Shape::Entity; }
    bool isSprite() const { return shape == Shape::Entity || shape == Shape::Tile; }
    bool hasPoints() const { return shape == Shape::Polygon || shape == Shape::Polyline; }

    /// From the object's own coordinates to the level's.
    QTransform transform() const;
    QRectF localBounds() const;
    QRectF bounds() const;
    /// The cell under its centre.
    QPoint cell() const;

    bool operator==(const MapObject&) const = default;
};

/// Gives each object its `origin`, keeping those that have one.
MAPWRIGHT_EXPORT void assignOrigins(QList<MapObject>& objects);

} // namespace mapwright
