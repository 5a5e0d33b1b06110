#include "core/autotile/terrain_planes.h"

#include <QtEndian>

namespace mapwright {

namespace {

using TerrainRun = std::array<TerrainId, BitPlane::wordBits>;

/// Returns a bit for each place of the run that has this id. It compares eight at a time.
quint64 placesWith(const TerrainRun& run, TerrainId id)
{
    constexpr quint64 lowBits = 0x7f7f7f7f7f7f7f7f;
    quint64 places = 0;
    for (std::size_t first = 0; first < run.size(); first += 8) {
        const quint64 different =
            qFromLittleEndian<quint64>(&run[first]) ^ id * 0x0101010101010101U;
        const quint64 topBitIfEqual = ~(((different & lowBits) + lowBits) | different | lowBits);
        // The product gathers the top bits of all bytes in the last byte.
        places |= topBitIfEqual * 0x0002040810204081U >> 56 << first;
    }
    return places;
}

} // namespace

TerrainPlanes terrainPlanesOf(const TerrainLayer& terrain, const QRect& cells)
{
    TerrainPlanes planes;
    const BitPlane blank(cells);
    const auto mark = [&](const TerrainRun& run, quint64 places, QPoint first) {
        while (places != 0) {
            const TerrainId id = run[std::countr_zero(places)];
            const quint64 same = placesWith(run, id) & places;
            if (planes[id].isNull())
                planes[id] = blank;
            planes[id].wordAt(first) |= same << blank.shiftOf(first);
            places &= ~same;
        }
    };
    const QRect window = cells.marginsAdded(QMargins() + BitPlane::margin) & terrain.base.bounds();
    const Raster<Cell> values = terrain.read(window);
    TerrainRun grounds{};
    TerrainRun features{};
    for (int y = window.top(); y <= window.bottom(); ++y) {
        for (int x = window.left(), count = 0; x <= window.right(); x += count) {
            count = std::min(BitPlane::wordBits - blank.shiftOf({x, y}), window.right() + 1 - x);
            const Cell* run = &values[{x, y}];
            for (int index = 0; index < count; ++index) {
                grounds[index] = run[index].ground;
                features[index] = run[index].feature;
            }
            const quint64 places = ~quint64{0} >> (BitPlane::wordBits - count);
            mark(grounds, places, {x, y});
            mark(features, places & ~placesWith(features, 0), {x, y});
        }
    }
    return planes;
}

} // namespace mapwright
