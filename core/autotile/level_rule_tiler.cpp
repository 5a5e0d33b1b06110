#include "core/autotile/level_rule_tiler.h"

namespace mapwright {

namespace {

int largerComponentOf(QPoint offset)
{
    return std::max(std::abs(offset.x()), std::abs(offset.y()));
}

int cellsFor(int pixels, QSize cell)
{
    const int side = std::min(cell.width(), cell.height());
    return (pixels + side - 1) / side;
}

/// Returns the number of cells by which the tileset's tiles may extend beyond their own.
int overhangOf(const Tileset* tileset, QSize cellSize)
{
    // The built-in sheets of 16×16 are redrawn to fit the cells.
    if (!tileset || (tileset->isBuiltIn() && tileset->tileSize == QSize(16, 16)))
        return 0;
    const int side = std::max(tileset->tileSize.width(), tileset->tileSize.height());
    return std::max(cellsFor(side, cellSize) - 1, 0) +
           cellsFor(largerComponentOf(tileset->tileOffset), cellSize);
}

int spillOf(const Project& project, const RuleLayer& layer, const PatternRule& rule, QSize tileSize)
{
    const int shift =
        largerComponentOf(layer.offset) + largerComponentOf(rule.offset) +
        std::max(largerComponentOf(rule.minJitter), largerComponentOf(rule.maxJitter));
    int spill = 0;
    for (const RuleStamp& stamp : rule.stamps) {
        for (const RuleStamp::Tile& part : stamp.tiles)
            spill =
                std::max(spill, cellsFor(shift + largerComponentOf(part.offset), layer.cellSize) +
                                    overhangOf(project.tileset(part.tile.tilesetId()), tileSize));
    }
    return spill;
}

/// Returns true if `layer` is a terrain layer with another one below it.
bool isUpperTerrain(const Level& level, const Layer& layer)
{
    std::optional<int> lowest;
    forEachLayer(level.layers, [&](const Layer& other) {
        if (!lowest && other.as<TerrainLayer>())
            lowest = other.id;
    });
    return layer.as<TerrainLayer>() && lowest && lowest != layer.id;
}

ShownRuleTile asShown(const RuleTile& placed, const RuleLayer& layer)
{
    const QPointF shift = placed.offset + layer.offset;
    return {placed.cell,
            placed.cell +
                QPointF(shift.x() / layer.cellSize.width(), shift.y() / layer.cellSize.height()),
            placed.tile, placed.rule->opacity * layer.opacity, placed.rule};
}

} // namespace

LevelRuleTiler::LevelRuleTiler(const Project& project, const Level& level,
                               const Autotiler& autotiler)
    : m_project(project), m_level(level), m_autotiler(autotiler),
      m_theme(project.theme(level.theme))
{
    int overhang = 0;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* automatic = layer.as<AutoLayer>()) {
            m_hasAutoLayers |=
                m_theme && findBy(m_theme->ruleLayers, &RuleLayer::layer, automatic->ruleLayer);
            overhang =
                std::max(overhang, overhangOf(project.tileset(automatic->tileset), level.tileSize));
        }
    });
    if (m_theme)
        forEachRule(m_theme->ruleLayers, [&](const RuleLayer& layer, const RuleGroup&,
                                             const PatternRule& rule) {
            if (rule.isEnabled)
                m_spill = std::max(m_spill, spillOf(project, layer, rule, level.tileSize));
        });
    m_spill += overhang;
}

QList<const RuleLayer*> LevelRuleTiler::rulesDrawnBy(const Layer& layer) const
{
    const auto* automatic = layer.as<AutoLayer>();
    QList<const RuleLayer*> drawn;
    for (const QString& name : m_theme ? m_theme->layers : QStringList()) {
        const RuleLayer* rules = findBy(m_theme->ruleLayers, &RuleLayer::layer, name);
        if (rules && (automatic ? automatic->ruleLayer == name
                                : layer.as<TerrainLayer>() && !m_hasAutoLayers))
            drawn.append(rules);
    }
    return drawn;
}

int LevelRuleTiler::seedOf(const Layer& layer, const RuleLayer& rules) const
{
    const auto* automatic = layer.as<AutoLayer>();
    return automatic ? automatic->seed : ruleSeedOf(m_level, rules.layer);
}

std::function<bool(QPoint)> LevelRuleTiler::overrideTest(const Layer& layer, const RuleLayer& rules,
                                                         const TerrainLayer& terrain) const
{
    // Tiles below an override stay, because they show through its transparent parts.
    if (const auto* automatic = layer.as<AutoLayer>()) {
        bool isSourcePassed = false;
        bool isAbove = false;
        forEachLayer(m_level.layers, [&](const Layer& other) {
            isSourcePassed |= other.id == automatic->source;
            isAbove |= other.id == layer.id && isSourcePassed;
        });
        if (!isAbove)
            return {};
        return [&terrain](QPoint cell) { return !terrain.overrides.at(cell).isNull(); };
    }
    return [this, &terrain, height = m_theme->layers.indexOf(rules.layer)](QPoint cell) {
        return !terrain.overrides.at(cell).isNull() &&
               height >= m_autotiler.overrideLayerOf(terrain.at(cell));
    };
}

void LevelRuleTiler::forEachRawTile(const Layer& layer, const RuleLayer& rules, const QRect& cells,
                                    const RuleTiler::Visitor& visit)
{
    const auto* automatic = layer.as<AutoLayer>();
    const auto* terrain =
        automatic ? m_level.content<TerrainLayer>(automatic->source) : layer.as<TerrainLayer>();
    if (!terrain)
        return;
    const auto* blocking = automatic ? m_level.content<TileLayer>(automatic->blockedBy) : nullptr;
    const int tileset = automatic ? automatic->tileset : 0;
    const RuleTiler& tiler = m_tilers
                                 .try_emplace({layer.id, &rules}, m_project.legend, *m_theme, rules,
                                              m_level, seedOf(layer, rules))
                                 .first->second;
    const std::function<bool(QPoint)> isOverridden = overrideTest(layer, rules, *terrain);
    // A background would hide the terrain below, which shows through empty cells.
    const bool skipsEmpty = rules.layer == backgroundLayer && isUpperTerrain(m_level, layer);
    const auto isLeftOut = [&](const RuleTile& placed) {
        const QPoint cell = asShown(placed, rules).nearestCell();
        return (isOverridden && isOverridden(cell)) || (skipsEmpty && terrain->at(cell).isEmpty());
    };
    tiler.forEachTile(
        {*terrain, blocking ? &blocking->tiles : nullptr, m_theme->id == m_project.ldtk.theme},
        cells, [&](RuleTile placed) {
            if (tileset != 0)
                placed.tile = {tileset, placed.tile.index(), placed.tile.flips()};
            if (!isLeftOut(placed))
                visit(placed);
        });
}

void LevelRuleTiler::forEachTile(const Layer& layer, const RuleLayer& rules, const QRect& cells,
                                 const Visitor& visit)
{
    const auto touchesLevel = [size = m_level.size](QPointF at, int overhang) {
        return at.x() > -1 - overhang && at.y() > -1 && at.x() < size.width() &&
               at.y() < size.height() + overhang;
    };
    forEachRawTile(layer, rules, cells, [&](const RuleTile& placed) {
        const ShownRuleTile shown = asShown(placed, rules);
        // A large tile extends up and to the right, so it may reach in from outside.
        if (touchesLevel(shown.position, 0) ||
            touchesLevel(shown.position,
                         overhangOf(m_project.tileset(shown.tile.tilesetId()), m_level.tileSize)))
            visit(shown);
    });
}

} // namespace mapwright
