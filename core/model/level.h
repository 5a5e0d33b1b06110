#pragma once

#include "core/model/export_settings.h"
#include "core/model/layer.h"
#include "core/model/movement.h"
#include "core/model/recipe.h"
#include "core/model/run_history.h"
#include "core/model/tileset.h"

namespace mapwright {

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };

/// Which rows or columns of a staggered or hexagonal level are shifted by half a cell.
struct Stagger {
    /// Columns are shifted, not rows.
    bool alongX = false;
    /// Those with an even index in Tiled's cells are shifted, not the odd ones.
    bool even = false;

    bool operator==(const Stagger&) const = default;
};

/// What the checks take as a wall on tile layers, which have no terrain to tell them.
struct Blocking {
    /// Ids of layers on which every tile blocks.
    QList<int> layers;
    /// Tiles, without flips, that block on any layer.
    QList<TileRef> tiles;

    bool isEmpty() const { return layers.isEmpty() && tiles.isEmpty(); }
    bool operator==(const Blocking&) const = default;
};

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

/// A layer as its groups leave it.
struct PlacedLayer {
    const Layer* layer = nullptr;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QPointF offset;
    /// Invalid for none.
    QColor tint;
    QPointF parallax{1, 1};
};

/// A cheap value: copies share their grids. Every grid in it has the level's size.
struct MAPWRIGHT_EXPORT Level {
    /// The ids of the layers that hold the recipe's base. One that is missing is made on demand.
    struct BaseLayers {
        int terrain = 0;
        int entities = 0;
        int shapes = 0;

        bool operator==(const BaseLayers&) const = default;
    };

    /// Unique in the project.
    int id = 0;
    QString name;
    QSize size;
    QSize tileSize{16, 16};
    QString theme;
    /// Bottom first.
    std::vector<Layer> layers;
    Recipe recipe;
    BaseLayers baseLayers;
    /// What the recipe's last run had to say.
    QList<Notice> notices;
    RunHistory history;
    /// Non-zero where the base is frozen.
    Grid<quint8> locks;
    Properties properties;
    ExportSettings exportSettings;
    /// Each is greater than every id that the level has had.
    int nextLayerId = 1;
    int nextObjectId = 1;
    /// See takeObjectId(). A map from Tiled does not, and goes on counting as Tiled does.
    bool spreadsIds = false;

    Orientation orientation = Orientation::Orthogonal;
    RenderOrder renderOrder = RenderOrder::RightDown;
    Stagger stagger;
    /// Of a hexagonal level, in pixels.
    int hexSide = 0;
    /// Of an oblique level: pixels of x shift per row, and of y shift per column.
    QPoint skew;
    /// Tiled stores it in chunks, and lets it grow. The level is the part that is in use.
    bool infinite = false;
    /// Tiled's cell for this level's cell (0, 0). Null unless the level is infinite.
    QPoint origin;
    /// The width and height that an infinite map states, which are not its bounds.
    QSize statedSize;
    /// Invalid for none.
    QColor background;
    QString className;
    QPointF parallaxOrigin;
    /// Ids of the tilesets that an export lists first and in this order, used or not.
    QList<int> tilesets;
    Blocking blocking;
    /// Those that its objects link to and that could be read.
    QList<ObjectTemplate> templates;
    TiledSettings tiledSettings;

    Movement movement;
    Goal goal = Goal::Automatic;
    /// Whether a step of the recipe's last run was meant to place an exit, even if it could not.
    bool recipePlacesExit = false;
    QList<IntendedProblem> intended;
    /// Starred in the seed gallery, in ascending order.
    QList<quint64> favouriteSeeds;

    /// An empty level with a terrain layer and an entity layer.
    static Level blank(const QString& name, QSize size, const QString& theme);

    QRect bounds() const { return {{}, size}; }

    Layer* layer(int layerId);
    const Layer* layer(int layerId) const;

    /// That layer's content, or null if there is no such layer of that kind.
    template <typename T>
    T* content(int layerId)
    {
        Layer* found = layer(layerId);
        return found ? found->as<T>() : nullptr;
    }
    template <typename T>
    const T* content(int layerId) const
    {
        const Layer* found = layer(layerId);
        return found ? found->as<T>() : nullptr;
    }

    /// Returns the id for an object that is about to be added: greater than all before it. With
    /// `spreadsIds` it skips a number of ids that depends on the object, so that two branches of a
    /// project seldom take the same one.
    int takeObjectId(const MapObject& object);

    /// A new layer with its own id, which is not in the level yet.
    Layer makeLayer(Layer::Kind kind, const QString& layerName);

    /// The layers of `baseLayers`, added if missing. Adding one moves the others in memory.
    TerrainLayer& baseTerrain();
    ObjectLayer& baseEntities();
    ObjectLayer& baseShapes();

    /// Every layer in drawing order, a group before its members.
    QList<PlacedLayer> placedLayers() const;
    PlacedLayer placedLayer(int layerId) const;
    bool hasTerrainLayer() const;

    /// A checksum of the terrain that the shaping steps gave with this seed. Hand work does not
    /// change it, but another setting or area does. 0 if it is not known.
    quint64 layout() const;
    /// Whether the mark counts, as opposed to being set aside.
    bool isActive(const IntendedProblem& mark) const
    {
        return mark.belongsTo(recipe.seed, layout());
    }

    /// What each cell is: the topmost terrain layer that has something there decides.
    /// Hidden layers count, so that hiding one to look beneath it changes no verdict.
    Raster<Cell> terrain(const QRect& rect) const;
    Cell terrainAt(QPoint cell) const;

    /// The object of the template that `object` links to; null if there is none or it is missing.
    const MapObject* templateOf(const MapObject& object) const;
    /// Whether an export leaves the object's tile to its template, and so needs no number for it.
    bool inheritsTile(const MapObject& object) const;
    /// The object with its template's properties under its own, and no link.
    MapObject detached(MapObject object) const;

    bool operator==(const Level&) const = default;
};

} // namespace mapwright
