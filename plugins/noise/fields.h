#pragma once

#include "core/generate/generator.h"

namespace mapwright::noise {

/// Values from 0 up to, but not far beyond, SmoothNoise::range.
using Field = Raster<int>;

struct NoiseSettings {
    /// About how many cells the largest hills are across.
    int wavelength = 2;
    /// The height of each finer layer of hills, as a share of the one before.
    Share roughness{50};
};

/// Layers of smooth noise, each half as coarse as the one before. It reports progress from `from`
/// to `to`.
Field fractalField(Generation& generation, NoiseSettings noiseSettings, double from, double to);

/// Lowers the field towards the edges of `map`, where it sinks by `strength` to its lowest.
void sinkEdges(Field& field, const QRect& map, Share strength);

/// The lowest value that `share` of the `values` lie below, ties aside.
int levelAbove(std::vector<int> values, Share share);

} // namespace mapwright::noise
