#pragma once

#include "core/base/random.h"

#include <QPoint>

namespace mapwright {

/// A field of random hills and hollows. It uses integers only, so every machine gives the same.
class SmoothNoise {
public:
    /// Values are from 0 up to but not including this.
    static constexpr int range = 1 << 16;

    /// Hills are about `wavelength` cells across.
    SmoothNoise(quint64 seed, int wavelength) : m_seed(seed), m_wavelength(wavelength) {}

    /// Neither coordinate may be negative.
    int at(QPoint cell) const
    {
        // A finer layer, off the first one's lattice, hides that lattice.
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
