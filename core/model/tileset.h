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
    /// The frame's duration. 0 stops the animation at this frame.
    int milliseconds = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// The data that a tileset stores for one tile.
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
    /// If true, it is flipped left to right.
    bool isMirrored = false;

    bool operator==(const TilePiece&) const = default;
};

/// A sheet that has no file, but is assembled from parts of another image.
struct Composition {
    /// An absolute path.
    QString source;
    /// The parts of each tile, by tile index.
    QList<QList<TilePiece>> tiles;

    bool isEmpty() const { return tiles.isEmpty(); }
    bool operator==(const Composition&) const = default;
};

/// An atlas or a collection of tiles. An atlas is one image cut into tiles that are numbered row by
/// row. In a collection, each tile has its own image and the indexes may have gaps.
struct MAPWRIGHT_EXPORT Tileset {
    /// The point of a tile object that Tiled stores as its position.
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
    /// The tile size. In a collection, the size of the largest tile.
    QSize tileSize;
    int margin = 0;
    int spacing = 0;

    /// The absolute path of the TSX or TSJ file that it came from; empty if it has none.
    QString source;
    /// True if `source` could not be read. Then only `source` and `reservedIndexes` are known.
    bool isMissing = false;
    bool isCollection = false;
    /// The bytes of an image file that was stored inside the tileset.
    QByteArray imageData;
    /// Pixels of this colour in an atlas are transparent. Invalid for none.
    QColor transparentColour;
    Composition composition;
    /// Tile data by index: for every tile of a collection, and for the atlas tiles that have data.
    QMap<int, TileData> tiles;
    /// The indexes as Tiled's tile panel shows them; empty for ascending order.
    QList<int> displayOrder;
    /// The number of columns of a collection in Tiled's tile panel, or 0 for automatic.
    int displayColumns = 0;
    /// Indexes below this stay valid even if their tiles are missing, because a map uses them.
    int reservedIndexes = 0;
    /// Pixels added to a tile's position when it is drawn.
    QPoint tileOffset;
    Alignment alignment = Alignment::Unspecified;
    /// If true, tiles on tile layers are scaled to the level's tile size.
    bool rendersAtGridSize = false;
    /// If true, a scaled tile keeps its aspect ratio and is centred.
    bool preservesAspect = false;
    /// The grid for terrain overlays and collision shapes. An invalid `gridSize` means `tileSize`.
    bool hasIsometricGrid = false;
    QSize gridSize;
    Transformations transformations;
    QList<WangSet> wangSets;
    QString className;
    QColor background;
    Properties properties;

    bool isBuiltIn() const { return image.startsWith(u':'); }
    /// Returns the number of columns of an atlas, or 0 for a collection.
    int columns() const;
    int rows() const;
    int tileCount() const { return isCollection ? int(tiles.size()) : columns() * rows(); }
    bool hasTile(int index) const;
    /// Returns the maximum index plus one, which is how many Tiled tile numbers the tileset uses.
    int indexCount() const;

    /// Returns the tile's data, or null if it has none.
    const TileData* dataOf(int index) const;
    /// Returns the tile's rectangle in the sheet, or in the tile's own image for a collection.
    /// hasTile() must be true.
    QRect tileRect(int index) const;

    bool operator==(const Tileset&) const = default;
};

} // namespace mapwright
