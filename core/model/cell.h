#pragma once

#include <QPoint>

#include "core/grid/steps.h"
#include <array>

namespace mapwright {

/// Names a Terrain of the project's Legend; 0 is none.
using TerrainId = quint8;
inline constexpr TerrainId lastTerrainId = 254;

/// What one cell of a terrain layer is: a ground, and perhaps a feature standing on it.
struct Cell {
    TerrainId ground = 0;
    TerrainId feature = 0;

    /// In paint and sketches: the cell beneath shows through.
    static constexpr Cell untouched() { return {lastTerrainId + 1, 0}; }

    constexpr TerrainId top() const { return feature != 0 ? feature : ground; }
    constexpr bool isEmpty() const { return ground == 0 && feature == 0; }
    constexpr bool operator==(const Cell&) const = default;
};

} // namespace mapwright
