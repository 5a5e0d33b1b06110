#include "core/themes/rule_example.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/grid/flood.h"
#include "core/themes/rule_edits.h"
#include "core/themes/terrain_groups.h"
#include "core/themes/theme_edits.h"

namespace mapwright {

namespace {

constexpr int patternSide = 2 * PatternRule::maxRadius + 1;

/// Calls `visit(Grid<TileRef>&)` for the tile layers and overrides that are shown and unlocked,
/// bottom first.
template <typename AnyLevel, typename Visit>
void forEachHandGrid(AnyLevel& level, const Visit& visit)
{
    QList<int> ids;
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (placed.visible && !placed.locked)
            ids.append(placed.layer->id);
    }
    for (const int id : std::as_const(ids)) {
        if (auto* tiles = level.template content<TileLayer>(id))
            visit(tiles->tiles);
        else if (auto* terrain = level.template content<TerrainLayer>(id))
            visit(terrain->overrides);
    }
}

bool hasHandTile(const Level& level, QPoint cell)
{
    bool hasTile = false;
    forEachHandGrid(level,
                    [&](const Grid<TileRef>& tiles) { hasTile |= !tiles.at(cell).isNull(); });
    return hasTile;
}

QString keyOfCell(const Legend& legend, Cell cell)
{
    const Terrain* terrain = legend.terrain(cell.top());
    return terrain ? terrain->key : Legend::emptyKey.toString();
}

/// Returns the cells with the side neighbours at which the terrain changes.
QRegion withEdges(const TerrainLayer& terrain, const QRegion& cells)
{
    QRegion extended = cells;
    forEachCell(cells, [&](QPoint cell) {
        for (const QPoint step : sideSteps) {
            if (terrain.base.bounds().contains(cell + step) &&
                terrain.at(cell + step).top() != terrain.at(cell).top())
                extended += QRect(cell + step, QSize(1, 1));
        }
    });
    return extended;
}

/// Returns true if the pattern can match both on a cell and on the one at `step` from it.
bool overlapsItself(const PatternRule& rule, QPoint step)
{
    return std::ranges::none_of(rule.conditions, [&](const RuleCondition& condition) {
        const RuleCondition* other =
            findBy(rule.conditions, &RuleCondition::at, condition.at + step);
        return other && other->terrain != condition.terrain;
    });
}

bool isOwnMirrorImage(const PatternRule& rule)
{
    return std::ranges::all_of(rule.conditions, [&](RuleCondition condition) {
        condition.at.rx() *= -1;
        return rule.conditions.contains(condition);
    });
}

/// Keeps a stamp of several cells from covering its own copies, on a lattice through `anchor`.
void spaceOut(PatternRule& rule, QSize stamp, QPoint anchor)
{
    rule.spacing = {overlapsItself(rule, {1, 0}) ? stamp.width() : 1,
                    overlapsItself(rule, {0, 1}) ? stamp.height() : 1};
    rule.phase = {anchor.x() % rule.spacing.width(), anchor.y() % rule.spacing.height()};
}

/// Keeps the rule's tiles off roads, trees and other features, where the example's lie on a bare
/// ground. A condition on the ground alone would match under them too.
void keepOffFeatures(const Legend& legend, Theme& theme, PatternRule& rule, const QRegion& covered)
{
    for (const RuleCondition& condition : QList(rule.conditions)) {
        const Terrain* ground = legend.terrain(condition.terrain);
        if (ground && !ground->isFeature() && covered.contains(condition.at))
            rule.conditions.append({condition.at, groupOfFeatures(legend, theme), true});
    }
}

} // namespace

QRegion decorationAt(const Level& level, QPoint cell)
{
    if (!hasHandTile(level, cell))
        return {};
    QRegion cells(QRect(cell, cell));
    const QRect reach = QRect(cell, cell).marginsAdded(QMargins() + patternSide) & level.bounds();
    spread(reach, {cell}, [&](QPoint, QPoint to) {
        const bool isNew = !cells.contains(to) && hasHandTile(level, to);
        cells += isNew ? QRect(to, to) : QRect();
        return isNew;
    });
    return cells;
}

RuleFromExample addRuleFromExample(Project& project, int levelId, const QRegion& spot)
{
    const Level level = *std::as_const(project).level(levelId);
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    if (!terrain)
        throw Error(Tr::tr("Rules follow terrain, and this level has none."));
    const auto requireFits = [](const QRegion& cells) {
        if (const QSize size = cells.boundingRect().size();
            std::max(size.width(), size.height()) > patternSide)
            throw Error(Tr::tr("A pattern has at most %1×%1 cells. Select a smaller spot.")
                            .arg(patternSide));
    };
    const QRegion inside = spot & level.bounds();
    requireFits(inside);
    QRegion decorated;
    forEachCell(inside, [&](QPoint cell) {
        decorated += hasHandTile(level, cell) ? QRect(cell, cell) : QRect();
    });
    if (decorated.isEmpty())
        throw Error(
            Tr::tr("There is no hand-placed tile there. Stamp some from the Tiles panel first."));
    const QRegion pattern = inside == decorated ? withEdges(*terrain, decorated) : inside;
    requireFits(pattern);

    // The anchor is the stamp's bottom middle, unless the pattern would then reach too far.
    const QRect box = decorated.boundingRect();
    const QRect bounds = pattern.boundingRect();
    constexpr int radius = PatternRule::maxRadius;
    const QPoint anchor(
        std::clamp(box.center().x(), bounds.right() - radius, bounds.left() + radius),
        std::clamp(box.bottom(), bounds.bottom() - radius, bounds.top() + radius));
    PatternRule rule{.stamps = {{}}};
    forEachCell(pattern, [&](QPoint cell) {
        rule.conditions.append({cell - anchor, keyOfCell(project.legend, terrain->at(cell))});
    });
    forEachHandGrid(level, [&](const Grid<TileRef>& tiles) {
        forEachCell(decorated, [&](QPoint cell) {
            const QPoint offset = cell - anchor;
            if (!tiles.at(cell).isNull())
                rule.stamps[0].tiles.append(
                    {tiles.at(cell),
                     {offset.x() * level.tileSize.width(), offset.y() * level.tileSize.height()}});
        });
    });
    // In a layer that has the rules for the terrain itself, the tiles must not take their place.
    rule.stopsOnMatch = false;
    rule.symmetry.mirrorsX = !isOwnMirrorImage(rule) && !overlapsItself(rule, {1, 0});
    spaceOut(rule, box.size(), anchor);

    const bool isUniform = std::ranges::all_of(rule.conditions, [&](const RuleCondition& each) {
        return each.terrain == rule.conditions.first().terrain;
    });
    constexpr double sparseChance = 0.08;
    rule.chance = isUniform ? sparseChance : 1;
    // The tiles of rules never block, so tiles that may do so must stay.
    if (!isUniform && !level.hasBlockingTiles())
        forEachHandGrid(*project.level(levelId), [&](Grid<TileRef>& tiles) {
            forEachCell(decorated, [&](QPoint cell) { tiles.set(cell, {}); });
        });
    Theme& theme = themeToEdit(project, ensureEditableTheme(project, levelId));
    // LDtk has no features, and only one condition on each cell.
    if (theme.id != project.ldtk.theme)
        keepOffFeatures(project.legend, theme, rule, decorated.translated(-anchor));
    return {addRule(project, levelId, {}, rule), isUniform};
}

} // namespace mapwright
