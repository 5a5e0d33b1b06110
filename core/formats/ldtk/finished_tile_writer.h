#pragma once

#include "core/formats/ldtk/layer_instances.h"

namespace mapwright::ldtk {

/// A tile with the pixel of its cell's bottom left corner.
struct FinishedTile {
    TileRef tile;
    QPoint bottomLeft;
    double opacity = 1;
};

/// Writes a level's tiles that no rule of LDtk's places, as tile layers.
class FinishedTileWriter {
public:
    FinishedTileWriter(LevelDraft& draft, ExportState& state, TilesetWriter& tilesets,
                       const LayerDefinitions& definitions, LayerInstances& instances,
                       TileArt& art);

    /// Returns the level's cells that a tile touches.
    QRect cellsUnder(TileRef tile, QPoint bottomLeft) const;
    /// Leaves out the plain colours on the cells of the mask `coloured`.
    QList<FinishedTile> tilesOf(const Layer& layer, const Raster<quint8>& coloured);
    /// A layer of LDtk's has one tileset, so a layer may become several.
    void write(PlacedLayer placed, const QList<FinishedTile>& tiles, int original);

private:
    /// One of the layers of LDtk's that take a layer's finished tiles.
    struct Target {
        const Sheet* sheet = nullptr;
        int uid = 0;
        QSize cells;
        QList<QJsonObject> tiles;
    };

    /// Returns the uid of the layer for the tiles of `sheet`. `original` is used if it has that
    /// sheet.
    int tileLayerFor(const Sheet& sheet, const PlacedLayer& placed, int original);
    /// Returns the index of the first target from `lowest` on that has the sheet, adding one if
    /// needed.
    qsizetype targetFor(QList<Target>& targets, qsizetype lowest, const Sheet& sheet,
                        const PlacedLayer& placed, int original);
    /// Returns the whole cells, in pixels, by which tiles lie left of and above their layer.
    /// Loaders expect each tile within its layer.
    QPoint marginFor(const QList<FinishedTile>& tiles, QPoint offset) const;

    LevelDraft& m_draft;
    ExportState& m_state;
    TilesetWriter& m_tilesets;
    const LayerDefinitions& m_definitions;
    LayerInstances& m_instances;
    TileArt& m_art;
    const Level& m_level;
    int m_side;
};

} // namespace mapwright::ldtk
