#pragma once

#include "core/base/export.h"
#include "core/grid/grid.h"
#include "core/model/cell.h"
#include "core/model/indexed_objects.h"

#include <QSet>

#include <variant>

namespace mapwright {

/// Terrain, which the theme turns into tiles.
struct MAPWRIGHT_EXPORT TerrainLayer {
    /// What the recipe last produced.
    Grid<Cell> base;
    /// Hand edits. A cell is Cell::untouched(), set, or erased (empty).
    Grid<Cell> paint;
    /// Tiles chosen by hand in place of the autotile of a cell's top terrain.
    Grid<TileRef> overrides;

    explicit TerrainLayer(QSize size) : base(size), paint(size, Cell::untouched()), overrides(size)
    {
    }

    /// The paint over the base.
    Cell at(QPoint cell) const;
    Raster<Cell> read(const QRect& rect) const;

    bool operator==(const TerrainLayer&) const = default;
};

struct TileLayer {
    Grid<TileRef> tiles;

    bool operator==(const TileLayer&) const = default;
};

/// See ShownObjects for what these lists add up to.
struct ObjectLayer {
    /// What the recipe last produced.
    IndexedObjects base;
    /// Objects placed by hand, and edited copies of generated ones.
    QList<MapObject> paint;
    /// The origins of generated objects deleted by hand.
    QSet<QString> deleted;
    /// Objects are drawn in the order of their y, not of the list.
    bool drawsTopDown = false;
    /// Of the objects' outlines in Tiled. Invalid for none.
    QColor colour;

    bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
    /// An absolute path, or empty.
    QString image;
    /// Of its top left corner, in pixels. The Layer's own offset adds to it. On an infinite level
    /// it counts from Tiled's pixel origin, wherever the level's cells begin.
    QPoint offset;
    bool repeatsX = false;
    bool repeatsY = false;
    /// Pixels of this colour are transparent. Invalid for none.
    QColor transparentColour;
    /// The bytes of an image file that was stored inside the map, in place of `image`.
    QByteArray imageData;
    /// As the map stated it; invalid if it did not.
    QSize imageSize;

    bool operator==(const ImageLayer&) const = default;
};

/// Its members are the Layer's `children`.
struct GroupLayer {
    bool operator==(const GroupLayer&) const = default;
};

enum class BlendMode {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};

struct Layer {
    using Content = std::variant<GroupLayer, TerrainLayer, TileLayer, ObjectLayer, ImageLayer>;
    /// In the order of Content.
    enum class Kind { Group, Terrain, Tile, Object, Image };

    /// Unique in the level.
    int id = 0;
    QString name;
    Content content;
    bool visible = true;
    /// Tools refuse to change it. This has nothing to do with the level's locked areas.
    bool locked = false;
    double opacity = 1;
    Properties properties;
    /// Bottom first.
    std::vector<Layer> children;
    QString className;
    /// In screen pixels.
    QPointF offset;
    /// Multiplies the colours of tiles and images. Invalid for none.
    QColor tint;
    /// How fast it scrolls with the view; 0 is fixed to the screen.
    QPointF parallax{1, 1};
    /// A group does not hand it on.
    BlendMode blendMode = BlendMode::Normal;

    Kind kind() const { return static_cast<Kind>(content.index()); }

    /// The content, or null if it is of another kind.
    template <typename T>
    T* as()
    {
        return std::get_if<T>(&content);
    }
    template <typename T>
    const T* as() const
    {
        return std::get_if<T>(&content);
    }

    bool operator==(const Layer&) const = default;
};

/// Visits each layer of a tree in drawing order, a group before its members.
template <typename Layers, typename Visit>
void forEachLayer(Layers& layers, const Visit& visit)
{
    for (auto& layer : layers) {
        visit(layer);
        forEachLayer(layer.children, visit);
    }
}

MAPWRIGHT_EXPORT Layer::Content blankContent(Layer::Kind kind, QSize levelSize);

} // namespace mapwright
