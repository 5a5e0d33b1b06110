#pragma once

#include "core/base/random.h"

#include <QPoint>

namespace mapwright {

/// Smooth 2D value noise. It uses only integers, so the result is the same on every machine.
class SmoothNoise {
public:
    /// The exclusive upper bound of the values. The minimum is 0.
    static constexpr int range = 1 << 16;

    /// `wavelength` is the approximate width of one peak, in cells.
    SmoothNoise(quint64 seed, int wavelength) : m_seed(seed), m_wavelength(wavelength) {}

    /// Returns the value at `cell`. The coordinates must not be negative.
    int at(QPoint cell) const
    {
        // A second, finer layer with a different spacing hides the lattice of the first layer.
        const int fine = std::max(1, m_wavelength * 3 / 7);
        return int((3 * layerAt(cell, m_wavelength, m_seed) + layerAt(cell, fine, ~m_seed)) / 4);
    }

private:
    static qint64 layerAt(QPoint cell, int spacing, quint64 seed)
    {
        const auto corner = [&](int right, int down) {
            const quint64 column = cell.x() / spacing + right;
            const quint64 row = cell.y() / spacing + down;
            return qint64(Random::hash(seed, row << 32 | column) % range);
        };
        const auto blend = [&](qint64 from, qint64 to, int coordinate) {
            const qint64 whole = spacing;
            const qint64 part = coordinate % spacing;
            return from +
                   (to - from) * part * part * (3 * whole - 2 * part) / (whole * whole * whole);
        };
        return blend(blend(corner(0, 0), corner(1, 0), cell.x()),
                     blend(corner(0, 1), corner(1, 1), cell.x()), cell.y());
    }

    quint64 m_seed;
    int m_wavelength;
};

} // namespace mapwright
