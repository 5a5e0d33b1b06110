#pragma once

#include <QPoint>

#include "core/grid/steps.h"
#include <array>

namespace mapwright {

/// The id of a Terrain in the project's Legend, or 0 for none.
using TerrainId = quint8;
inline constexpr TerrainId lastTerrainId = 254;

/// One cell of a terrain layer: a ground, and optionally a feature on top of it.
struct Cell {
    TerrainId ground = 0;
    TerrainId feature = 0;

    /// Returns the value that paint and sketches use where the cell below stays visible.
    static constexpr Cell untouched() { return {lastTerrainId + 1, 0}; }

    constexpr TerrainId top() const { return feature != 0 ? feature : ground; }
    constexpr bool isEmpty() const { return ground == 0 && feature == 0; }
    constexpr bool operator==(const Cell&) const = default;
};

} // namespace mapwright
