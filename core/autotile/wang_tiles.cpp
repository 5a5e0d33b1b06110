#include "core/autotile/wang_tiles.h"

namespace mapwright {

namespace {

WangSet::Kind kindInUse(const WangSet& set)
{
    std::array<bool, 2> isUsed{};
    for (const WangId& id : set.tiles) {
        for (int place = 0; place < 8; ++place)
            isUsed[place % 2] |= id[place] != 0;
    }
    if (set.kind != WangSet::Kind::Mixed || isUsed[0] == isUsed[1])
        return set.kind;
    return isUsed[0] ? WangSet::Kind::Edge : WangSet::Kind::Corner;
}

WangId flippedId(WangId id, quint32 flips)
{
    // Each flip swaps the pairs of positions whose indexes add up to a fixed sum (modulo 8).
    constexpr std::array<std::pair<quint32, int>, 3> mirrors{
        {{TileRef::Diagonal, 6}, {TileRef::Horizontal, 8}, {TileRef::Vertical, 4}}};
    for (const auto& [flip, sum] : mirrors) {
        const WangId before = id;
        for (int place = 0; (flips & flip) != 0 && place < 8; ++place)
            id[place] = before[(sum - place + 8) % 8];
    }
    return id;
}

QList<quint32> allowedFlips(const Tileset::Transformations& allowed)
{
    constexpr quint32 h = TileRef::Horizontal;
    constexpr quint32 v = TileRef::Vertical;
    constexpr quint32 d = TileRef::Diagonal;
    if (allowed.rotate && (allowed.flipHorizontally || allowed.flipVertically))
        return {0, h, v, h | v, d, d | h, d | v, d | h | v};
    if (allowed.rotate)
        return {0, d | h, h | v, d | v};
    QList<quint32> flips{0};
    if (allowed.flipHorizontally)
        flips.append(h);
    if (allowed.flipVertically)
        flips.append(v);
    if (allowed.flipHorizontally && allowed.flipVertically)
        flips.append(h | v);
    return flips;
}

/// Converts tile probabilities to weights. The probabilities of colours are ignored, because they
/// are the same for all tiles with one Wang id.
QList<TileVariant> weighByProbability(const Tileset& tileset, QList<TileRef> tiles)
{
    const auto probabilityOf = [&](TileRef tile) {
        const TileData* data = tileset.dataOf(tile.index());
        return data ? std::clamp(data->probability, 0.0, 1e9) : 1.0;
    };
    const auto isFlipped = [](TileRef tile) { return tile.flips() != 0; };
    if (tileset.transformations.preferUntransformed && !std::ranges::all_of(tiles, isFlipped))
        tiles.removeIf(isFlipped);
    const double maximum = probabilityOf(std::ranges::max(tiles, {}, probabilityOf));
    QList<TileVariant> variants;
    for (const TileRef tile : tiles) {
        // Tiles with probability 0 are still used if there is no other tile.
        const double fraction = maximum > 0 ? probabilityOf(tile) / maximum : 1;
        if (fraction > 0)
            variants.append({tile, std::max(1, qRound(fraction * Theme::maxWeight))});
    }
    return variants;
}

} // namespace

WangTiles::WangTiles(const Tileset& tileset, const WangSet& set)
    : m_tileset(tileset.id), m_ids(set.tiles), m_kind(kindInUse(set))
{
    const QList<quint32> allFlips = allowedFlips(tileset.transformations);
    std::map<WangId, QList<TileRef>> candidates;
    for (const auto& [index, stated] : set.tiles.asKeyValueRange()) {
        const WangId id = usedPartOf(stated);
        if (id == WangId{} || !tileset.hasTile(index))
            continue;
        noteColours(id);
        for (const quint32 flips : allFlips)
            candidates[flippedId(id, flips)].append({tileset.id, index, flips});
    }
    for (const auto& [id, tiles] : candidates)
        m_variants[id] = weighByProbability(tileset, tiles);
    m_variants[WangId{}] = {};
}

WangId WangTiles::usedPartOf(WangId id) const
{
    if (m_kind != WangSet::Kind::Mixed) {
        for (int place = m_kind == WangSet::Kind::Edge ? 1 : 0; place < 8; place += 2)
            id[place] = 0;
    }
    return id;
}

void WangTiles::noteColours(const WangId& id)
{
    const int first = m_kind == WangSet::Kind::Corner ? 1 : 0;
    const int step = m_kind == WangSet::Kind::Mixed ? 1 : 2;
    for (int place = first; place < 8; place += step) {
        for (int other = first; other < 8; other += step)
            m_meets[id[place]][id[other]] = true;
        if (m_kind == WangSet::Kind::Mixed)
            m_cornerLead[id[place]] += place % 2 == 1 ? 1 : -1;
    }
}

const QList<TileVariant>* WangTiles::variants(const WangId& id) const
{
    const auto found = m_variants.find(id);
    return found == m_variants.end() ? nullptr : &found->second;
}

QList<WangId> WangTiles::ids() const
{
    QList<WangId> ids;
    for (const auto& entry : m_variants)
        ids.append(entry.first);
    return ids;
}

const QList<TileVariant>& WangTiles::nearest(const WangId& id) const
{
    return std::ranges::min_element(m_variants, {},
                                    [&](const auto& entry) {
                                        if (entry.second.isEmpty())
                                            return std::numeric_limits<int>::max();
                                        int difference = 0;
                                        for (int place = 0; place < 8; ++place) {
                                            // A wrong edge is more visible than a wrong corner.
                                            if (entry.first[place] != id[place])
                                                difference += place % 2 == 0 ? 5 : 1;
                                        }
                                        return difference;
                                    })
        ->second;
}

std::optional<WangId> WangTiles::idOf(TileRef tile) const
{
    if (tile.tilesetId() != m_tileset)
        return std::nullopt;
    const WangId id = usedPartOf(m_ids.value(tile.index()));
    return id == WangId{} ? std::nullopt : std::optional(flippedId(id, tile.flips()));
}

std::pair<int, int> WangTiles::depth(int colour) const
{
    if (!m_meets[colour].any())
        return {std::numeric_limits<int>::min(), 0};
    return {m_cornerLead[colour],
            colour == 0 ? std::numeric_limits<int>::max() : int(m_meets[colour].count())};
}

} // namespace mapwright
