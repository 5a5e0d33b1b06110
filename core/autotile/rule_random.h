#pragma once

#include "core/base/export.h"
#include "core/model/pattern_rule.h"

namespace mapwright {

/// The random numbers of pattern rules. They are LDtk's, so that a project from LDtk keeps every
/// tile.

/// Returns a number from 0 to `count` - 1 that depends only on the seed and the cell.
inline int ruleRandom(qint64 seed, QPoint cell, int count)
{
    const auto sum = qint32(seed + qint64{374761393} * cell.x() + qint64{668265263} * cell.y());
    // LDtk multiplies in floating point, which rounds the low bits.
    const auto product = qint32(qint64(double(sum ^ (sum >> 13)) * 1274126177.0));
    return (product ^ (product >> 16)) % count;
}

/// The number of squares after which the lattice of the noise repeats.
inline constexpr int noisePeriod = 50;

/// Returns the noise's gradient at a point of its lattice.
QPointF noiseGradient(qint64 seed, qint64 x, qint64 y);

/// Returns Perlin noise, roughly from -1 to 1. The coordinates must not be negative.
MAPWRIGHT_EXPORT double perlinNoise(qint64 seed, double x, double y, int octaves);

inline bool isInPatch(const RuleNoise& noise, int seed, QPoint cell)
{
    return perlinNoise(qint64{seed} + noise.seed, cell.x() * noise.scale, cell.y() * noise.scale,
                       noise.octaves) >= noise.threshold;
}

} // namespace mapwright
