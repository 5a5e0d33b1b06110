#include "core/generate/base.h"

#include "core/generate/random.h"
#include "core/model/bands.h"

#include <libdeflate.h>

namespace mapwright {

quint64 checksumOf(const MapContent& content)
{
    quint32 cells = 0;
    forEachBand(content.cells.bounds(), [&](const QRect& band) {
        const Raster<Cell> rows = content.cells.read(band);
        cells = libdeflate_crc32(cells, rows.values().data(), rows.values().size_bytes());
    });
    // A sum, since a level stores entities and shapes apart and so loses their order.
    quint64 sum = Random::hash(content.cells.size().width(), cells);
    for (const MapObject& object : content.objects) {
        const QRect box = object.bounds().toAlignedRect();
        sum += Random::hash(Random::hash(box.left(), box.top()),
                            Random::hash(box.width(), box.height()));
    }
    return sum;
}

} // namespace mapwright
