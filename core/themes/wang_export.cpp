#include "core/themes/wang_export.h"

#include "core/autotile/masks.h"
#include "core/themes/theme_edits.h"

namespace mapwright {

namespace {

WangId wangIdOfMask(Look::Kind kind, int mask)
{
    // A single tile has its colour at all positions, so the brush fills with its variants.
    const int neighbours = kind == Look::Kind::Single ? 0xff : neighboursOf(kind, mask);
    WangId id{};
    for (int place = 0; place < 8; ++place)
        id[place] = quint8(neighbours >> place & 1);
    return id;
}

void addWangSetOf(const Look& look, const Terrain& terrain, Tileset& tileset)
{
    WangSet set{.name = terrain.key};
    if (look.kind == Look::Kind::Edge)
        set.kind = WangSet::Kind::Edge;
    else if (look.kind == Look::Kind::Corner)
        set.kind = WangSet::Kind::Corner;

    // Fullest mask first, because a tile that is used for several masks can have only one Wang id.
    QList<int> masks = look.tiles.keys();
    std::ranges::reverse(masks);
    for (const int mask : std::as_const(masks)) {
        const WangId id = wangIdOfMask(look.kind, mask);
        const QList<TileVariant> variants = look.tiles[mask];
        const int highestWeight = std::ranges::max(variants, {}, &TileVariant::weight).weight;
        for (const auto& [tile, weight] : variants) {
            if (id == WangId{} || tile.tilesetId() != tileset.id || tile.flips() != 0 ||
                !tileset.hasTile(tile.index()) || set.tiles.contains(tile.index()))
                continue;
            set.tiles[tile.index()] = id;
            if (set.tile < 0)
                set.tile = tile.index();
            if (weight != highestWeight && tileset.tiles.value(tile.index()).probability == 1)
                tileset.tiles[tile.index()].probability = double(weight) / highestWeight;
        }
    }
    set.colours = {{.name = terrain.name, .colour = terrain.colour, .tile = set.tile}};
    if (set.tiles.isEmpty() || tileset.wangSets.contains(set))
        return;
    set.name = firstFreeName(set.name, " ", [&](const QString& name) {
        return findBy(std::as_const(tileset.wangSets), &WangSet::name, name) != nullptr;
    });
    tileset.wangSets.append(set);
}

} // namespace

Tileset withThemeWangSets(const Project& project, const Theme& theme, Tileset tileset)
{
    for (const Terrain& terrain : project.legend.terrains) {
        const Look look = theme.looks.value(lookIndexOf(theme, terrain.key));
        // Skip a look that joins only other terrains, because it cannot be used for painting.
        if (look.kind == Look::Kind::Single || includes(look.joins, terrain.key))
            addWangSetOf(look, terrain, tileset);
    }
    return tileset;
}

} // namespace mapwright
