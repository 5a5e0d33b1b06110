#pragma once

#include "core/model/layer.h"
#include "core/model/recipe.h"

namespace mapwright {

/// How tile layers are stored in TMX and TMJ.
enum class Encoding { Csv, Base64, Zlib, Gzip, Zstd };

struct ExportSettings {
    /// An absolute path whose extension gives the format, or empty before the first export.
    QString path;
    Encoding encoding = Encoding::Csv;
    /// For PNG.
    double scale = 1;

    bool operator==(const ExportSettings&) const = default;
};

/// A layer as its groups leave it.
struct PlacedLayer {
    const Layer* layer = nullptr;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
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
    /// Non-zero where the base is frozen.
    Grid<quint8> locks;
    Properties properties;
    ExportSettings exportSettings;
    int nextLayerId = 1;
    int nextObjectId = 1;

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

    /// A new layer with its own id, which is not in the level yet.
    Layer makeLayer(Layer::Kind kind, const QString& layerName);

    /// The layers of `baseLayers`, added if missing. Adding one moves the others in memory.
    TerrainLayer& baseTerrain();
    ObjectLayer& baseEntities();
    ObjectLayer& baseShapes();

    /// Every layer in drawing order, a group before its members.
    QList<PlacedLayer> placedLayers() const;
    PlacedLayer placedLayer(int layerId) const;

    /// What each cell is: the topmost terrain layer that has something there decides.
    /// Hidden layers count, so that hiding one to look beneath it changes no verdict.
    Raster<Cell> terrain(const QRect& rect) const;
    Cell terrainAt(QPoint cell) const;

    bool operator==(const Level&) const = default;
};

} // namespace mapwright
