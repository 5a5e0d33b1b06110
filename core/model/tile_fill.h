#pragma once

#include "core/base/lookup.h"
#include "core/grid/grid.h"
#include "core/model/cell.h"
#include "core/model/theme.h"

namespace mapwright {

/// Where and with which tiles a recipe draws in a map that has no terrain layer.
struct FillStyle {
    /// The id of a tile layer.
    int layer = 0;
    /// Used if it has any colours. Colour 0 leaves a cell blank.
    WangSource wang;
    /// Otherwise, one tile for each terrain key.
    QMap<QString, TileRef> tiles;

    bool usesWangSet() const { return !wang.colours.isEmpty(); }

    bool operator==(const FillStyle&) const = default;
};

/// What a recipe has drawn on one tile layer. The layer itself is ordinary, and any program may
/// edit it. A tile that differs from `generated` is hand work.
struct FilledLayer {
    int layer = 0;
    /// Non-zero on the cells that the recipe has drawn or may draw. The other grids are blank
    /// elsewhere.
    Grid<quint8> covered;
    /// The tiles from before the recipe covered their cells. They return if it no longer does.
    Grid<TileRef> original;
    /// The tiles as the last run left them.
    Grid<TileRef> generated;
    /// Non-zero where a tool has painted, even the same tile, or where an earlier run found hand
    /// work.
    Grid<quint8> edited;

    static FilledLayer blank(int layerId, QSize size)
    {
        return {layerId, Grid<quint8>(size), Grid<TileRef>(size), Grid<TileRef>(size),
                Grid<quint8>(size)};
    }

    /// Returns true if `tile`, which the layer has on `cell` now, was placed by hand over the
    /// recipe's.
    bool isHandWork(QPoint cell, TileRef tile) const
    {
        return covered.at(cell) != 0 && (edited.at(cell) != 0 || generated.at(cell) != tile);
    }

    bool operator==(const FilledLayer&) const = default;
};

/// The state of a recipe that draws in place, on a map's own tile layers.
struct TileFill {
    FillStyle style;
    /// The terrain that the recipe last produced. Empty where it left the map as it was.
    Grid<Cell> base;
    /// The layer of `style`, and the layer that marks what blocks, if the map has one.
    QList<FilledLayer> layers;

    void markEdited(int layerId, QPoint cell)
    {
        if (FilledLayer* filled = findBy(layers, &FilledLayer::layer, layerId);
            filled && filled->covered.at(cell) != 0)
            filled->edited.set(cell, 1);
    }

    bool operator==(const TileFill&) const = default;
};

} // namespace mapwright
