#pragma once

#include "core/base/export.h"
#include "core/model/boxed.h"
#include "core/model/property.h"
#include "core/model/tile_ref.h"

#include <QColor>
#include <QPolygonF>
#include <QTransform>

#include <optional>

namespace mapwright {

/// The style of a text object. The defaults are those of a new text object in the editor.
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

/// An object's position and size as Tiled stores them. See object_pixels.h.
struct ObjectPixels {
    /// A tile object's anchor, or any other object's top left corner.
    QPointF position;
    QSizeF size;
    QPolygonF points;

    bool operator==(const ObjectPixels&) const = default;
};

/// A link from an object to a Tiled template file. The object stores the resolved values, except
/// for the template's properties: see Level::detached().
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

/// An entity or a shape. All lengths are in cells, so it does not move when the tile size changes.
/// A level may have hundreds of thousands, so what few of them use is Boxed.
struct MAPWRIGHT_EXPORT MapObject {
    /// An Entity is drawn by the theme according to its `type`. A Tile names its own `tile`.
    enum class Shape { Entity, Tile, Point, Rectangle, Ellipse, Polygon, Polyline, Text, Capsule };

    /// Unique in the level. A generated object has 0 until it is edited.
    int id = 0;
    Shape shape = Shape::Entity;
    /// The identity of a generated object, and of the edited copy that replaces it. It consists of
    /// the type, cell and seed at generation. So it matches the same object when the recipe runs
    /// again, and never an object of another seed.
    QString origin;
    QString type;
    QString name;
    /// The top left corner before rotation, and the origin of `points`.
    QPointF position;
    QSizeF size{1, 1};
    /// Degrees clockwise about `position`.
    double rotation = 0;
    QPolygonF points;
    QString text;
    TileRef tile;
    bool visible = true;
    Properties properties;
    double opacity = 1;
    Boxed<TextStyle> textStyle;
    Boxed<TemplateLink> link;
    /// The pixel values from a Tiled map, kept if converting to cells and back is not exact. They
    /// are used only while they still match the lengths above.
    Boxed<std::optional<ObjectPixels>> exactPixels;

    static MapObject entity(const QString& type, QPoint cell);
    /// Returns a tile object that fills `box`. A diagonal flip becomes a rotation, because Tiled
    /// does not draw it on objects.
    static MapObject ofTile(TileRef tile, const QRectF& box);

    bool isEntity() const { return shape == Shape::Entity; }
    bool isSprite() const { return shape == Shape::Entity || shape == Shape::Tile; }
    bool hasPoints() const { return shape == Shape::Polygon || shape == Shape::Polyline; }

    /// Returns the transform from the object's own coordinates to the level's.
    QTransform transform() const;
    QRectF localBounds() const;
    QRectF bounds() const;
    /// Returns the cell under the object's centre.
    QPoint cell() const;
    /// Returns the cells that bounds() overlaps, or else cell().
    QRect cells() const;
    /// Returns `tile` with the object's rotation as flips. Returns a null tile unless it is a
    /// multiple of 90 degrees.
    TileRef turnedTile() const;

    bool operator==(const MapObject&) const = default;
};

/// Returns the prefix of a generated object's origin, which consists of its type and cell.
MAPWRIGHT_EXPORT QString originStem(const MapObject& object);

/// Assigns an `origin` to each object that has none. `seed` is unset for an imported map.
MAPWRIGHT_EXPORT void assignOrigins(QList<MapObject>& objects,
                                    std::optional<quint64> seed = std::nullopt);

} // namespace mapwright

// A long list can then grow without being copied.
Q_DECLARE_TYPEINFO(mapwright::MapObject, Q_RELOCATABLE_TYPE);
