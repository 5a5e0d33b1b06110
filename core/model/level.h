#pragma once

#include "core/model/export_settings.h"
#include "core/model/grid_shape.h"
#include "core/model/layer.h"
#include "core/model/level_rules.h"
#include "core/model/recipe.h"
#include "core/model/run_history.h"
#include "core/model/tile_fill.h"
#include "core/model/tiled_data.h"
#include "core/model/tileset.h"

#include <QJsonObject>

namespace mapwright {

/// A layer with its effective settings, combined with those of its parent groups.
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

/// A level. Cheap to copy, because copies share their grids. Every grid has the level's size.
struct MAPWRIGHT_EXPORT Level {
    /// The ids of the layers that hold the recipe's base. A missing layer is created on demand.
    struct BaseLayers {
        int terrain = 0;
        int entities = 0;
        int shapes = 0;

        bool operator==(const BaseLayers&) const = default;
    };

    struct IdCounters {
        /// The next free ids. Each is greater than every id of its kind that the level has used.
        int nextLayerId = 1;
        int nextObjectId = 1;
        /// See takeObjectId(). False for a map from Tiled, which uses consecutive ids like Tiled.
        bool spreadsIds = false;

        bool operator==(const IdCounters&) const = default;
    };

    /// Unique in the project.
    int id = 0;
    QString name;
    QSize size;
    QSize tileSize{16, 16};
    GridShape grid;
    QString theme;
    /// Invalid for none.
    QColor background;
    Properties properties;

    /// Bottom first.
    std::vector<Layer> layers;
    BaseLayers baseLayers;
    IdCounters ids;

    Recipe recipe;
    /// Non-zero where the base is frozen.
    Grid<quint8> locks;
    GenerationState generation;
    /// Set if the recipe draws on tile layers instead of a terrain layer.
    std::optional<TileFill> fill;

    LevelRules rules;
    ExportSettings exportSettings;
    TiledData tiled;
    /// The ids of the theme's optional rule groups that apply to this level.
    QList<int> optionalRules;
    /// For a level from LDtk, what only an export to LDtk needs. See core/formats/ldtk.
    QJsonObject ldtk;

    /// Returns an empty level with a terrain layer and an entity layer.
    static Level blank(const QString& name, QSize size, const QString& theme);

    QRect bounds() const { return {{}, size}; }

    Layer* layer(int layerId);
    const Layer* layer(int layerId) const;

    /// Returns the layer's content, or null if the layer is missing or of another kind.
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

    /// Returns the id for a new object, which is greater than all earlier ids. With `spreadsIds`,
    /// it skips a number of ids that depends on the object, so that two branches of a project
    /// rarely use the same id.
    int takeObjectId(const MapObject& object);

    /// Returns a new layer with a new id. Does not add it to the level.
    Layer makeLayer(Layer::Kind kind, const QString& layerName);

    /// Return the layers of `baseLayers`, adding them if missing. Adding a layer invalidates
    /// pointers to the other layers.
    TerrainLayer& baseTerrain();
    ObjectLayer& baseEntities();
    ObjectLayer& baseShapes();

    /// Returns every layer in drawing order, with each group before its members.
    QList<PlacedLayer> placedLayers() const;
    PlacedLayer placedLayer(int layerId) const;
    bool hasTerrainLayer() const;
    /// Returns true for a map that has tile layers and no terrain, as Tiled's maps do.
    bool hasOnlyTiles() const;
    /// Returns true if tiles and shapes can block. Otherwise only terrain does.
    bool hasBlockingTiles() const { return rules.saysWhatBlocks() || fill.has_value(); }

    /// Returns a checksum of the terrain that the shaping steps produced with this seed, or 0 if it
    /// is unknown. Hand work does not change it, but a different setting or area does.
    quint64 layout() const;
    /// Returns true if the mark applies, and false if it is set aside.
    bool isActive(const IntendedProblem& mark) const
    {
        return mark.belongsTo(recipe.seed, layout());
    }

    /// Returns each cell's terrain from the topmost terrain layer that is not empty there. Hidden
    /// layers are included, so hiding a layer does not change the result of the checks.
    Raster<Cell> terrain(const QRect& rect) const;
    Cell terrainAt(QPoint cell) const;

    /// Returns the object of the linked template, or null if there is no link or it is missing.
    const MapObject* templateOf(const MapObject& object) const;
    /// Returns true if the object's tile comes from its template, so an export needs no tile
    /// number.
    bool inheritsTile(const MapObject& object) const;
    /// Returns the object without its template link. The template's properties are added, unless
    /// the object overrides them.
    MapObject detached(MapObject object) const;

    bool operator==(const Level&) const = default;
};

} // namespace mapwright
