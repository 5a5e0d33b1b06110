#pragma once

#include "core/model/export_settings.h"
#include "core/model/grid_shape.h"
#include "core/model/layer.h"
#include "core/model/level_rules.h"
#include "core/model/recipe.h"
#include "core/model/run_history.h"
#include "core/model/tiled_data.h"
#include "core/model/tileset.h"

namespace mapwright {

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

    struct IdCounters {
        /// Each is greater than every id that the level has had.
        int nextLayerId = 1;
        int nextObjectId = 1;
        /// See takeObjectId(). It is off for a map from Tiled, which counts as Tiled does.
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

    LevelRules rules;
    ExportSettings exportSettings;
    TiledData tiled;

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
