#pragma once

#include "core/base/random.h"
#include "core/model/theme.h"

namespace mapwright {

/// Picks a variant by weight. The result depends only on the seed, the layer and the position.
/// Returns a null tile if the list is empty.
inline TileRef pickVariant(const QList<TileVariant>& variants, quint64 seed, int layer, QPoint at)
{
    if (variants.size() <= 1)
        return variants.value(0).tile;
    qint64 total = 0;
    for (const TileVariant& variant : variants)
        total += variant.weight;
    const quint64 place = quint64(layer) << 48 | quint64(at.y()) << 24 | quint64(at.x());
    auto roll = qint64(Random::hash(seed, place) % quint64(total));
    for (const TileVariant& variant : variants) {
        roll -= variant.weight;
        if (roll < 0)
            return variant.tile;
    }
    return {};
}

} // namespace mapwright
