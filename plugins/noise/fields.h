#pragma once

#include "core/generate/generator.h"

namespace mapwright::noise {

/// A raster of values from 0 to about SmoothNoise::range.
using Field = Raster<int>;

struct NoiseSettings {
    /// The approximate diameter of the largest hills, in cells.
    int wavelength = 2;
    /// The amplitude of each octave, as a percentage of the previous one.
    Share roughness{50};
};

/// Returns a sum of octaves of smooth noise, each with half the wavelength of the previous one.
/// Reports progress from `from` to `to`.
Field fractalField(Generation& generation, NoiseSettings noiseSettings, double from, double to);

/// Lowers the field towards the edges of `map`. At full `strength`, the edges reach its minimum.
void sinkEdges(Field& field, const QRect& map, Share strength);

/// Returns the lowest threshold such that `share` of the `values` are below it, ignoring ties.
int levelAbove(std::vector<int> values, Share share);

} // namespace mapwright::noise
