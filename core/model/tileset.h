#pragma once

#include "core/model/layer.h"
#include "core/model/tile_ref.h"
#include "core/model/wang_set.h"

#include <QRect>
#include <QString>

#include <optional>

namespace mapwright {

struct AnimationFrame {
    /// An index in the same tileset.
    int tile = 0;
    /// 0 halts the animation here.
    int milliseconds = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// What a tileset says about one of its tiles.
struct TileData {
    QString className;
    /// A relative weight.
    double probability = 1;
    /// In a collection, the tile's own image: an absolute path, or else a file's bytes.
    QString image;
    QByteArray imageData;
    QSize imageSize;
    /// The part of that image that is the tile; null for all of it.
    QRect imageRect;
    QList<AnimationFrame> animation;
    /// An object layer whose lengths are pixels from the tile's top left corner.
    std::optional<Layer> collision;
    Properties properties;

    bool operator==(const TileData&) const = default;
};

/// A rectangle of a source image, and where it goes in a tile.
struct TilePiece {
    QRect source;
    QPoint offset;

    bool operator==(const TilePiece&) const = default;
};

/// A sheet that has no file, but is put together from pieces of another image.
struct Composition {
    /// An absolute path.
    QString source;
    /// By tile index.
    QList<QList<TilePiece>> tiles;

    bool isEmpty() const { return tiles.isEmpty(); }
    bool operator==(const Composition&) const = default;
};

/// An atlas, which is an image cut into tiles that are numbered row by row, or a collection, in
/// which each tile has an image of its own and the indexes may have gaps.
struct MAPWRIGHT_EXPORT Tileset {
    /// The point of a tile object that Tiled stores as its place.
    enum class Alignment {
        Unspecified,
        TopLeft,
        Top,
        TopRight,
        Left,
        Centre,
        Right,
        BottomLeft,
        Bottom,
        BottomRight
    };

    /// The variants of its tiles that terrain tools may make.
    struct Transformations {
        bool flipHorizontally = false;
        bool flipVertically = false;
        bool rotate = false;
        bool preferUntransformed = false;

        bool operator==(const Transformations&) const = default;
    };

    int id = 0;
    QString name;
    /// An absolute path, or a resource path for built-in art. Empty in a collection, and where
    /// `imageData` or `composition` gives the sheet.
    QString image;
    QSize imageSize;
    /// In a collection, that of the largest tile.
    QSize tileSize;
    int margin = 0;
    int spacing = 0;

    /// The absolute path of the TSX or TSJ file that it came from; empty if it has none.
    QString source;
    /// That file could not be read, so nothing but `source` and `reservedIndexes` is known.
    bool isMissing = false;
    bool isCollection = false;
    /// The bytes of an image file that was stored inside the tileset.
    QByteArray imageData;
    /// Pixels of this colour in an atlas are transparent. Invalid for none.
    QColor transparentColour;
    Composition composition;
    /// By index: all of a collection's tiles, and those of an atlas that carry data.
    QMap<int, TileData> tiles;
    /// The indexes as Tiled's tile panel shows them; empty for ascending order.
    QList<int> displayOrder;
    /// Of a collection in that panel; 0 for automatic.
    int displayColumns = 0;
    /// Indexes below this stay valid although the tileset may lack them, since a map uses them.
    int reservedIndexes = 0;
    /// Pixels added to a tile's place when it is drawn.
    QPoint tileOffset;
    Alignment alignment = Alignment::Unspecified;
    /// On tile layers, tiles are scaled to the level's tile size.
    bool rendersAtGridSize = false;
    /// A scaled tile keeps its proportions and is centred.
    bool preservesAspect = false;
    /// The frame of terrain overlays and collision shapes. An invalid size means `tileSize`.
    bool hasIsometricGrid = false;
    QSize gridSize;
    Transformations transformations;
    QList<WangSet> wangSets;
    QString className;
    QColor background;
    Properties properties;

    bool isBuiltIn() const { return image.startsWith(u':'); }
    /// Of an atlas; 0 for a collection.
    int columns() const;
    int rows() const;
    int tileCount() const { return isCollection ? int(tiles.size()) : columns() * rows(); }
    bool hasTile(int index) const;
    /// One more than the greatest index: how many of Tiled's tile numbers the tileset takes up.
    int indexCount() const;

    /// Null if there is none.
    const TileData* dataOf(int index) const;
    /// Within the sheet, or within the tile's own image in a collection. hasTile() must hold.
    QRect tileRect(int index) const;

    bool operator==(const Tileset&) const = default;
};

} // namespace mapwright
