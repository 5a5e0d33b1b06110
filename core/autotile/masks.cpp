#include "core/autotile/masks.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/grid/steps.h"

#include <array>
#include <bit>

namespace mapwright {

namespace {

constexpr unsigned sideNeighbours = 0b01010101;

bool isBlobMask(int mask)
{
    const auto sides = quint8(mask & sideNeighbours);
    return (mask & ~(sides | (std::rotl(sides, 1) & std::rotr(sides, 1)))) == 0;
}

/// Returns how much two neighbour masks differ. One wrong side counts more than four wrong corners.
int neighbourMaskDistance(int neighbours, int others)
{
    const auto differing = unsigned(neighbours ^ others);
    return 5 * std::popcount(differing & sideNeighbours) +
           std::popcount(differing & ~sideNeighbours);
}

std::optional<int> flippedMask(Look::Kind kind, int mask, quint32 flips)
{
    int neighbours = 0;
    for (int bit = 0; bit < std::ssize(ringSteps); ++bit) {
        const auto place =
            std::ranges::find(ringSteps, flipped(ringSteps.at(bit), flips)) - ringSteps.begin();
        neighbours |= (neighboursOf(kind, mask) >> bit & 1) << place;
    }
    for (const int other : masksOf(kind)) {
        if (neighboursOf(kind, other) == neighbours)
            return other;
    }
    return std::nullopt;
}

} // namespace

QList<int> masksOf(Look::Kind kind)
{
    constexpr std::array ends{1, 16, 256, 16, 0};
    QList<int> masks;
    for (int mask = 0; mask < ends.at(int(kind)); ++mask) {
        if (kind != Look::Kind::Blob || isBlobMask(mask))
            masks.append(mask);
    }
    return masks;
}

int neighboursOf(Look::Kind kind, int mask)
{
    if (kind != Look::Kind::Edge && kind != Look::Kind::Corner)
        return mask;
    const auto weights =
        kind == Look::Kind::Edge ? std::array{1, 64, 4, 16} : std::array{2, 8, 32, 128};
    int neighbours = 0;
    for (int bit = 0; bit < 4; ++bit)
        neighbours |= (mask >> bit & 1) * weights[bit];
    return neighbours;
}

Look withSymmetricMasks(Look look)
{
    const QList<quint32> allFlips = std::exchange(look.symmetry, {}).flips();
    const QMap<int, QList<TileVariant>> given = look.tiles;
    for (const quint32 flips : allFlips.sliced(1)) {
        for (const auto& [mask, variants] : given.asKeyValueRange()) {
            const std::optional<int> image = flippedMask(look.kind, mask, flips);
            if (!image || look.tiles.contains(*image))
                continue;
            for (const TileVariant& variant : variants)
                look.tiles[*image].append({variant.tile.flippedBy(flips), variant.weight});
        }
    }
    return look;
}

QList<int> missingMasks(const Look& look)
{
    QList<int> masks = masksOf(look.kind);
    masks.removeIf([&](int mask) { return look.tiles.contains(mask); });
    return masks;
}

std::optional<int> drawnMask(const Look& look, int mask)
{
    if (look.tiles.contains(mask))
        return mask;
    if (!look.drawsNearest || look.tiles.isEmpty())
        return std::nullopt;
    // On a tie, prefer the fuller mask: a missing border is less visible than an extra one.
    return std::ranges::min(look.tiles.keys(), {}, [&](int other) {
        return std::pair(
            neighbourMaskDistance(neighboursOf(look.kind, mask), neighboursOf(look.kind, other)),
            -std::popcount(unsigned(other)));
    });
}

void setVariants(Look& look, int mask, const QList<TileVariant>& variants)
{
    if (!masksOf(look.kind).contains(mask))
        throw Error(Tr::tr("A look of this kind has no mask %1.").arg(mask));
    for (const TileVariant& variant : variants) {
        if (variant.weight < 1 || variant.weight > Theme::maxWeight)
            throw Error(Tr::tr("A weight must be from 1 to %1.").arg(Theme::maxWeight));
    }
    if (variants.isEmpty())
        look.tiles.remove(mask);
    else
        look.tiles[mask] = variants;
}

void setIncluded(TerrainSet& set, const QString& terrain, bool isIncluded)
{
    if (includes(set, terrain) != isIncluded && set.keys.removeAll(terrain) == 0)
        set.keys.append(terrain);
}

} // namespace mapwright
