#include "core/autotile/autotiler.h"

#include "core/autotile/swatches.h"
#include "core/generate/random.h"

namespace mapwright {

namespace {

Raster<Cell> readWithNeighbours(const TerrainLayer& terrain, const QRect& rect)
{
    return terrain.read(rect.adjusted(-1, -1, 1, 1) & terrain.base.bounds());
}

} // namespace

Autotiler::Autotiler(const Project& project, const Level& level)
    : m_legend(project.legend), m_seed(level.recipe.seed)
{
    const Theme* theme = project.theme(level.theme);
    m_theme = theme ? *theme : Theme{.layers = {"ground", "features"}};

    for (const Look& look : std::as_const(m_theme.looks)) {
        Rule& rule = m_rules.emplace_back(Rule{int(m_theme.layers.indexOf(look.layer)), look.kind,
                                               matcherFor(look.on), matcherFor(look.joins),
                                               look.outsideJoins});
        for (const auto& [mask, variants] : look.tiles.asKeyValueRange())
            rule.variants.at(mask) = variants;
    }

    for (const Terrain& terrain : std::as_const(m_legend.terrains)) {
        Treatment& treatment = m_treatments[terrain.id];
        int ownLayer = -1;
        for (int index = 0; index < std::ssize(m_rules); ++index) {
            const Rule& rule = m_rules[index];
            if (rule.on.allBut || !rule.on.listed[terrain.id] || rule.layer <= ownLayer)
                continue;
            ownLayer = rule.layer;
            if (rule.kind != Look::Kind::Single)
                treatment.maskRule = index;
        }
        if (ownLayer < 0) {
            ownLayer = terrain.isFeature() ? int(m_theme.layers.size()) - 1 : 0;
            treatment.standIn = terrain.icon.isNull() ? swatches::of(terrain) : terrain.icon;
        }
        treatment.layer = ownLayer;
    }
}

Autotiler::Matcher Autotiler::matcherFor(const TerrainSet& set) const
{
    Matcher matcher{.allBut = set.allBut};
    for (const QString& key : set.keys) {
        if (key == Legend::emptyKey)
            matcher.listed[0] = true;
        else if (const Terrain* terrain = m_legend.terrain(key))
            matcher.listed[terrain->id] = true;
    }
    return matcher;
}

int Autotiler::Rule::maskAt(const Raster<Cell>& cells, QPoint cell) const
{
    if (kind == Look::Kind::Single)
        return 0;
    const auto joined = [&](int dx, int dy) {
        const QPoint neighbour = cell + QPoint(dx, dy);
        return cells.contains(neighbour) ? joins(cells[neighbour]) : outsideJoins;
    };
    const bool north = joined(0, -1);
    const bool east = joined(1, 0);
    const bool south = joined(0, 1);
    const bool west = joined(-1, 0);
    const auto maskOf = [](std::initializer_list<bool> bits) {
        int mask = 0;
        for (int place = 0; const bool bit : bits)
            mask |= int(bit) << place++;
        return mask;
    };
    if (kind == Look::Kind::Edge)
        return maskOf({north, west, east, south});
    return maskOf({north, north && east && joined(1, -1), east, east && south && joined(1, 1),
                   south, south && west && joined(-1, 1), west, west && north && joined(-1, -1)});
}

TileRef Autotiler::pick(const QList<TileVariant>& variants, QPoint cell, int layer) const
{
    if (variants.size() <= 1)
        return variants.value(0).tile;
    qint64 total = 0;
    for (const TileVariant& variant : variants)
        total += variant.weight;
    const quint64 place = quint64(layer) << 48 | quint64(cell.y()) << 24 | quint64(cell.x());
    auto roll = qint64(Random::hash(m_seed, place) % quint64(total));
    for (const TileVariant& variant : variants) {
        roll -= variant.weight;
        if (roll < 0)
            return variant.tile;
    }
    return {};
}

std::vector<Raster<TileRef>> Autotiler::tiles(const TerrainLayer& terrain, const QRect& rect) const
{
    const Raster<Cell> cells = readWithNeighbours(terrain, rect);
    const Raster<TileRef> overrides = terrain.overrides.read(rect);
    std::vector<Raster<TileRef>> layers(m_theme.layers.size(), Raster<TileRef>(rect));
    forEachCell(rect, [&](QPoint at) {
        const Cell cell = cells[at];
        quint64 decided = 0;
        for (const Rule& rule : m_rules) {
            const quint64 layerBit = quint64{1} << rule.layer;
            if ((decided & layerBit) != 0 || !rule.on(cell))
                continue;
            decided |= layerBit;
            layers[rule.layer][at] = pick(rule.variants[rule.maskAt(cells, at)], at, rule.layer);
        }
        for (const TerrainId id : {cell.ground, cell.feature}) {
            if (const Treatment& treatment = m_treatments[id]; !treatment.standIn.isNull())
                layers[treatment.layer][at] = treatment.standIn;
        }
        if (!overrides[at].isNull())
            layers[m_treatments[cell.top()].layer][at] = overrides[at];
    });
    return layers;
}

Raster<qint16> Autotiler::masks(const TerrainLayer& terrain, const QRect& rect) const
{
    const Raster<Cell> cells = readWithNeighbours(terrain, rect);
    Raster<qint16> masks(rect, -1);
    forEachCell(rect, [&](QPoint at) {
        for (const TerrainId id : {cells[at].ground, cells[at].feature}) {
            if (const int rule = m_treatments[id].maskRule; rule >= 0)
                masks[at] = qint16(m_rules[rule].maskAt(cells, at));
        }
    });
    return masks;
}

TileRef Autotiler::topTile(const TerrainLayer& terrain, QPoint cell) const
{
    return tiles(terrain, {cell, cell})[m_treatments[terrain.at(cell).top()].layer][cell];
}

TileRef Autotiler::spriteOf(const MapObject& object) const
{
    if (!object.isEntity())
        return object.tile;
    const EntityType* type = m_legend.entityType(object.type);
    TileRef tile = type ? type->icon : TileRef();
    if (tile.isNull())
        tile = m_theme.entities.value(object.type, swatches::of(m_legend, object.type));
    return tile;
}

TileRef Autotiler::collisionTile() const
{
    return m_theme.collision.isNull() ? swatches::collision : m_theme.collision;
}

} // namespace mapwright
