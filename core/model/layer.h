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

    /// Returns the painted cell, or the base cell if there is no paint.
    Cell at(QPoint cell) const;
    Raster<Cell> read(const QRect& rect) const;

    bool operator==(const TerrainLayer&) const = default;
};

struct TileLayer {
    Grid<TileRef> tiles;

    bool operator==(const TileLayer&) const = default;
};

class PaintIndex;

/// The index that a layer was last given. It is no part of the layer's value.
struct PaintIndexLink {
    std::shared_ptr<const PaintIndex> shared;

    bool operator==(const PaintIndexLink&) const { return true; }
};

/// The objects of a layer. ShownObjects combines these lists into the objects that are shown.
struct ObjectLayer {
    /// What the recipe last produced.
    IndexedObjects base;
    /// Objects placed by hand, and edited copies of generated ones.
    QList<MapObject> paint;
    /// The origins of generated objects deleted by hand.
    QSet<QString> deleted;
    /// If true, objects are drawn in order of y instead of in list order.
    bool drawsTopDown = false;
    /// The colour of the objects' outlines in Tiled. Invalid for none.
    QColor colour;
    /// See paint_index.h.
    PaintIndexLink index{};

    bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
    /// An absolute path, or empty.
    QString image;
    /// The position of the image's top left corner, in pixels. The Layer's own offset is added to
    /// it. On an infinite level it is relative to Tiled's pixel origin, not to the first cell.
    QPoint offset;
    bool repeatsX = false;
    bool repeatsY = false;
    /// Pixels of this colour are transparent. Invalid for none.
    QColor transparentColour;
    /// The bytes of an image file that was stored inside the map, in place of `image`.
    QByteArray imageData;
    /// The image size stored in the map, or invalid if the map has none.
    QSize imageSize;

    bool operator==(const ImageLayer&) const = default;
};

/// Draws one of the theme's rule layers at this place among the level's layers. Terrain layers then
/// draw no rules.
struct AutoLayer {
    /// The id of the terrain layer that the rules read.
    int source = 0;
    /// See RuleLayer::layer.
    QString ruleLayer;
    /// The seed of the rules' random choices.
    int seed = 0;
    /// The id of a tile layer on whose tiles the rules place nothing, or 0.
    int blockedBy = 0;
    /// The id of a tileset that replaces those of the rules, or 0.
    int tileset = 0;

    bool operator==(const AutoLayer&) const = default;
};

/// A group of layers. Its members are the Layer's `children`.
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
    using Content =
        std::variant<GroupLayer, TerrainLayer, TileLayer, ObjectLayer, ImageLayer, AutoLayer>;
    /// In the order of Content.
    enum class Kind { Group, Terrain, Tile, Object, Image, Auto };

    /// Unique in the level.
    int id = 0;
    QString name;
    Content content;
    bool visible = true;
    /// If true, tools do not change the layer. This is unrelated to the level's locked areas.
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
    /// The scroll speed relative to the view. With 0, the layer is fixed to the screen.
    QPointF parallax{1, 1};
    /// The blend mode. The members of a group do not inherit it.
    BlendMode blendMode = BlendMode::Normal;

    Kind kind() const { return static_cast<Kind>(content.index()); }

    /// Returns the content, or null if it is of another kind.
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
