#include "core/autotile/autotiler.h"

#include "core/autotile/corners.h"
#include "core/autotile/masks.h"
#include "core/autotile/swatches.h"
#include "core/autotile/variants.h"

namespace mapwright {

namespace {

Raster<Cell> readWithNeighbours(const TerrainLayer& terrain, const QRect& rect)
{
    return terrain.read(rect.adjusted(-1, -1, 1, 1) & terrain.base.bounds());
}

/// Returns true if the terrain has the key of a standard one of side view, but no kind. It is then
/// the project's own, and the art of the built-in themes is not meant for it.
bool isNamesakeOfSideTerrain(const Terrain& terrain)
{
    static const Legend standard = Legend::standard();
    const Terrain* known = standard.terrain(terrain.key);
    return known && known->side && !terrain.side;
}

} // namespace

Autotiler::Autotiler(const Project& project, const Level& level)
    : m_legend(project.legend), m_seed(level.recipe.seed)
{
    const Theme* theme = project.theme(level.theme);
    m_theme = theme ? *theme : Theme{.layers = {"ground", "features"}};

    for (const Look& look : std::as_const(m_theme.looks))
        addRule(project, withSymmetricMasks(look));
    // Fallback tiles and overrides need a plain layer on top.
    QStringList& layers = m_theme.layers;
    if (plainLayerFrom(int(layers.size()) - 1) == layers.size()) {
        layers.append(firstFreeName("features", " ",
                                    [&](const QString& name) { return layers.contains(name); }));
    }
    findTerrainRules();
}

void Autotiler::addRule(const Project& project, const Look& look)
{
    const int layer = int(m_theme.layers.indexOf(look.layer));
    bool isOnCorners = look.kind == Look::Kind::Corner;
    if (look.kind == Look::Kind::Wang) {
        std::optional<WangTiler> tiler = WangTiler::of(project, look);
        if (!tiler)
            return;
        isOnCorners = tiler->isOnCorners();
        if (isOnCorners)
            m_reach = WangTiler::cornerReach;
        m_wangRules.push_back({layer, std::move(*tiler)});
    }
    m_cornerLayers |= quint64(isOnCorners) << layer;

    Rule& rule = m_rules.emplace_back(
        Rule{layer, look.kind, matcherFor(look.on), matcherFor(look.joins), look.outsideJoins});
    for (const auto& [mask, variants] : look.tiles.asKeyValueRange())
        rule.variants.at(mask) = variants;
    for (const int mask : look.drawsNearest ? missingMasks(look) : QList<int>()) {
        if (const std::optional<int> drawn = drawnMask(look, mask))
            rule.variants.at(mask) = look.tiles[*drawn];
    }
}

int Autotiler::plainLayerFrom(int lowest) const
{
    while (isOnCorners(lowest) || findBy(m_wangRules, &WangRule::layer, lowest))
        ++lowest;
    return lowest;
}

void Autotiler::findTerrainRules()
{
    // A Wang set without blanks would hide a fallback tile below it.
    int lowestVisible = 0;
    for (const WangRule& rule : m_wangRules) {
        if (!rule.tiler.tiles().hasBlanks())
            lowestVisible = std::max(lowestVisible, rule.layer);
    }
    // So would rules that fill the background.
    const auto hasOnlyRules = [this](const QString& name) {
        return findBy(std::as_const(m_theme.ruleLayers), &RuleLayer::layer, name) &&
               !findBy(std::as_const(m_theme.looks), &Look::layer, name);
    };
    while (lowestVisible + 1 < m_theme.layers.size() &&
           hasOnlyRules(m_theme.layers.at(lowestVisible)))
        ++lowestVisible;
    const int groundLayer = plainLayerFrom(lowestVisible);
    m_terrainRules.fill({groundLayer, groundLayer});

    for (const Terrain& terrain : std::as_const(m_legend.terrains)) {
        TerrainRules& terrainRules = m_terrainRules[terrain.id];
        int ownLayer = -1;
        for (int index = 0; index < std::ssize(m_rules); ++index) {
            const Rule& rule = m_rules[index];
            if (rule.on.allBut || !rule.on.listed[terrain.id] || rule.layer <= ownLayer)
                continue;
            ownLayer = rule.layer;
            if (rule.kind != Look::Kind::Single && rule.kind != Look::Kind::Wang)
                terrainRules.maskRule = index;
        }
        if (ownLayer < 0) {
            ownLayer = terrain.isFeature() ? int(m_theme.layers.size()) - 1 : groundLayer;
            terrainRules.fallbackTile =
                terrain.icon.isNull() ? swatches::of(terrain) : terrain.icon;
        }
        terrainRules.layer = ownLayer;
        terrainRules.overrideLayer = isOnCorners(ownLayer) ? plainLayerFrom(ownLayer) : ownLayer;
    }
}

Autotiler::Matcher Autotiler::matcherFor(const TerrainSet& set) const
{
    Matcher matcher{.allBut = set.allBut};
    for (const QString& key : set.keys) {
        if (key == Legend::emptyKey)
            matcher.listed[0] = true;
        else if (const Terrain* terrain = m_legend.terrain(key))
            matcher.listed[terrain->id] = !m_theme.isBuiltIn || !isNamesakeOfSideTerrain(*terrain);
    }
    return matcher;
}

int Autotiler::Rule::maskAt(const Raster<Cell>& cells, QPoint cell) const
{
    if (kind == Look::Kind::Single)
        return 0;
    if (kind == Look::Kind::Corner)
        return cornerMaskAt(cells, cell + QPoint(1, 1));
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

int Autotiler::Rule::cornerMaskAt(const Raster<Cell>& cells, QPoint corner) const
{
    int mask = 0;
    for (int bit = 0; bit < 4; ++bit) {
        const QPoint cell = corner + cornerCellSteps[bit];
        if (outsideJoins || cells.contains(cell))
            mask |= int(joins(cells[nearestCellIn(cells.bounds(), cell)])) << bit;
    }
    return mask;
}

void Autotiler::drawCorners(const Rule& rule, const Raster<Cell>& cells,
                            Raster<TileRef>& tiles) const
{
    forEachCell(tiles.bounds(), [&](QPoint at) {
        const auto isOn = [&](QPoint step) {
            return cells.contains(at + step) && rule.on(cells[at + step]);
        };
        if (tiles[at].isNull() && std::ranges::any_of(cornerCellSteps, isOn))
            tiles[at] =
                pickVariant(rule.variants[rule.cornerMaskAt(cells, at)], m_seed, rule.layer, at);
    });
}

void Autotiler::drawWang(const WangRule& rule, const TerrainLayer& terrain, const QRect& rect,
                         Raster<TileRef>& tiles) const
{
    const WangTiles& set = rule.tiler.tiles();
    const Raster<WangTiler::Place> places = rule.tiler.places(terrain, rect);
    const QPoint toCell = rule.tiler.isOnCorners() ? QPoint(-1, -1) : QPoint();
    const Raster<TileRef> overrides = terrain.overrides.read(places.bounds().translated(toCell));
    forEachCell(places.bounds(), [&](QPoint at) {
        const WangId& id = places[at].drawn;
        if (const TileRef chosen = overrides[at + toCell]; set.idOf(chosen) == id) {
            tiles[at] = chosen;
            return;
        }
        const QList<TileVariant>* variants = set.variants(id);
        tiles[at] = pickVariant(variants ? *variants : set.nearest(id), m_seed, rule.layer, at);
    });
}

bool Autotiler::isWangTile(TileRef tile) const
{
    return std::ranges::any_of(m_wangRules, [&](const WangRule& rule) {
        return rule.tiler.tiles().idOf(tile).has_value();
    });
}

std::vector<Raster<TileRef>> Autotiler::tiles(const TerrainLayer& terrain, const QRect& rect) const
{
    const Raster<Cell> cells = readWithNeighbours(terrain, rect);
    const Raster<TileRef> overrides = terrain.overrides.read(rect);
    std::vector<Raster<TileRef>> layers;
    layers.reserve(m_theme.layers.size());
    for (int layer = 0; layer < m_theme.layers.size(); ++layer)
        layers.emplace_back(layerRect(layer, rect));

    for (const WangRule& rule : m_wangRules)
        drawWang(rule, terrain, rect, layers[rule.layer]);
    quint64 drawnLayers = 0;
    for (const Rule& rule : m_rules) {
        if (rule.kind == Look::Kind::Corner)
            drawCorners(rule, cells, layers[rule.layer]);
        if (rule.kind == Look::Kind::Corner || rule.kind == Look::Kind::Wang)
            drawnLayers |= quint64{1} << rule.layer;
    }
    forEachCell(rect, [&](QPoint at) {
        const Cell cell = cells[at];
        quint64 decided = drawnLayers;
        for (const Rule& rule : m_rules) {
            const quint64 layerBit = quint64{1} << rule.layer;
            if ((decided & layerBit) != 0 || !rule.on(cell))
                continue;
            decided |= layerBit;
            layers[rule.layer][at] =
                pickVariant(rule.variants[rule.maskAt(cells, at)], m_seed, rule.layer, at);
        }
        const TerrainRules& top = m_terrainRules[cell.top()];
        for (const TerrainId id : {cell.ground, cell.feature}) {
            const TerrainRules& terrainRules = m_terrainRules[id];
            if (!terrainRules.fallbackTile.isNull() && terrainRules.layer <= top.layer)
                layers[terrainRules.layer][at] = terrainRules.fallbackTile;
        }
        if (!overrides[at].isNull() && !isWangTile(overrides[at]))
            layers[top.overrideLayer][at] = overrides[at];
    });
    return layers;
}

Raster<qint16> Autotiler::masks(const TerrainLayer& terrain, const QRect& rect) const
{
    const Raster<Cell> cells = readWithNeighbours(terrain, rect);
    Raster<qint16> masks(rect, -1);
    forEachCell(rect, [&](QPoint at) {
        for (const TerrainId id : {cells[at].ground, cells[at].feature}) {
            if (const int rule = m_terrainRules[id].maskRule; rule >= 0)
                masks[at] = qint16(m_rules[rule].maskAt(cells, at));
        }
    });
    return masks;
}

TileRef Autotiler::topTile(const TerrainLayer& terrain, QPoint cell) const
{
    if (const TileRef chosen = terrain.overrides.at(cell); !chosen.isNull() && !isWangTile(chosen))
        return chosen;
    const int layer = m_terrainRules[terrain.at(cell).top()].layer;
    return tiles(terrain, {cell, cell})[layer][layerRect(layer, {cell, cell}).bottomRight()];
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
