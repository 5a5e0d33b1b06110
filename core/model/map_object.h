#pragma once

#include "core/base/export.h"
#include "core/model/property.h"
#include "core/model/tile_ref.h"

#include <QColor>
#include <QPolygonF>
#include <QTransform>

#include <optional>

namespace mapwright {

/// The defaults are how the editor draws a new text object.
struct TextStyle {
    QString family = "sans-serif";
    int pixelSize = 16;
    QColor colour = Qt::white;
    bool wrap = true;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop;

    bool operator==(const TextStyle&) const = default;
};

/// An object's place and size as Tiled stores them. See object_pixels.h.
struct ObjectPixels {
    /// A tile object's anchor, or any other object's top left corner.
    QPointF position;
    QSizeF size;
    QPolygonF points;

    bool operator==(const ObjectPixels&) const = default;
};

/// Ties an object to one of Tiled's template files. The object itself holds the values that
/// result, except for the template's properties: see Level::detached().
struct TemplateLink {
    enum Part {
        Name = 1,
        Class = 2,
        Size = 4,
        Rotation = 8,
        Visible = 16,
        Opacity = 32,
        Tile = 64,
        Shape = 128
    };

    /// An absolute path; empty if the object has no template.
    QString path;
    /// The Parts that the object sets itself, even where they equal the template's.
    int overrides = 0;

    bool operator==(const TemplateLink&) const = default;
};

/// An entity or a shape. All its lengths are in cells, so it stays put when the tile size changes.
struct MAPWRIGHT_EXPORT MapObject {
    /// An Entity is drawn by the theme according to its `type`. A Tile names its own `tile`.
    enum class Shape { Entity, Tile, Point, Rectangle, Ellipse, Polygon, Polyline, Text, Capsule };

    /// Unique in the level. A generated object has 0 until it is edited.
    int id = 0;
    /// Set on a generated object, and on the edited copy that stands in for it. It is made of
    /// the type, the cell and the seed that it was generated with, so it finds the same object when
    /// the recipe runs again, and never one of another seed.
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
    double opacity = 1;
    TextStyle textStyle;
    TemplateLink link;
    /// The numbers that a Tiled map gave, where cells cannot give them back to the last digit.
    /// They count only as long as they still match the lengths above.
    std::optional<ObjectPixels> exactPixels;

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

/// Returns the start of the origin of an object of that type that is generated in that place.
MAPWRIGHT_EXPORT QString originStem(const MapObject& object);

/// Gives each object its `origin`, keeping those that have one. An imported map has no seed.
MAPWRIGHT_EXPORT void assignOrigins(QList<MapObject>& objects,
                                    std::optional<quint64> seed = std::nullopt);

} // namespace mapwright
