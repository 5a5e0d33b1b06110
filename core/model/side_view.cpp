#include "core/model/side_view.h"

#include "core/base/limits.h"
#include "core/model/project.h"

#include <QRegularExpression>
#include <cmath>

namespace mapwright {

namespace {

/// Returns the ground for a new feature that stands in the air, or 0 if there is none.
TerrainId airIn(const Legend& legend)
{
    const Terrain* floor = legend.terrainWith(Terrain::Role::Floor);
    return floor && !floor->isFeature() && floor->sideKind() == SideKind::Air ? floor->id : 0;
}

int wholeCells(double cells, int limit)
{
    // Keeps a division that comes out even from being rounded a cell down.
    constexpr double tolerance = 1e-9;
    return int(std::clamp(std::floor(cells + tolerance), 0.0, double(limit)));
}

/// Returns how far a jump with its top at `top` has come when it falls past the height `landing`,
/// as a multiple of half its length on level ground.
double reachAt(double landing, double top)
{
    return 1 + std::sqrt(std::max(0.0, 1 - landing / top));
}

/// Returns the built-in theme that stands for the level's in the other view.
QString themeInView(const Level& level, View view)
{
    const bool isSideTheme = level.theme == u"meadow" || level.theme == u"mine";
    if (isSideTheme == (view == View::Side))
        return level.theme;
    if (isSideTheme)
        return level.theme == u"mine" ? "cave" : "overworld";
    return level.recipe.steps.isEmpty() || level.theme == u"overworld" ? "meadow" : "mine";
}

} // namespace

void addSideTerrains(Legend& legend)
{
    for (Terrain added : Legend::standard().terrains) {
        if (!added.side || legend.terrainWith(*added.side))
            continue;
        if (Terrain* own = findBy(legend.terrains, &Terrain::key, added.key); own && !own->side) {
            own->side = added.side;
            continue;
        }
        if (legend.terrains.size() >= lastTerrainId)
            return;
        added.key = firstFreeName(added.key, "_", [&](const QString& key) {
            return legend.terrain(key) || legend.entityType(key);
        });
        while (!legend.isFree(added.character))
            ++added.character;
        while (legend.terrain(added.id))
            added.id = TerrainId(added.id % lastTerrainId + 1);
        added.ground = airIn(legend);
        legend.terrains.append(added);
    }
}

void setMovement(Project& project, Level& level, const Movement& movement)
{
    if (std::exchange(level.rules.movement, movement).view == movement.view)
        return;
    if (movement.isSideView())
        addSideTerrains(project.legend);
    const Theme* present = project.theme(level.theme);
    if (const QString wanted = themeInView(level, movement.view);
        present && present->isBuiltIn && level.hasTerrainLayer() && project.theme(wanted))
        level.theme = wanted;
}

bool suitsView(const Terrain& terrain, View view)
{
    static const QStringList fromAbove{"road", "bridge", "trees", "hills", "mountains"};
    if (view == View::Side)
        return terrain.side || !fromAbove.contains(terrain.key);
    return !terrain.side || (terrain.key != u"platform" && terrain.key != u"ladder");
}

std::optional<SideKind> sideKindCalled(const QString& name)
{
    const auto ending = [](const char* words) {
        return QRegularExpression(
            QString("(%1)s?(layer|tile|zone|area|top|collision)?s?$").arg(words));
    };
    static const QList<std::pair<QRegularExpression, SideKind>> patterns{
        {ending("ladder|climb|climbable|^rope|^vine"), SideKind::Ladder},
        {ending("oneway|onewayplatform|(jump|pass|drop)thr(ough|u)|semisolid|^(is)?platform"),
         SideKind::Platform},
        {ending("spike|hazard|lava|deadly|lethal|^danger|^death|^kill|^acid"), SideKind::Deadly},
        {ending("water|^liquid|^swim|swimmable"), SideKind::Water}};
    static const QRegularExpression marks("[^a-z]");
    static const QRegularExpression scenery("^(bg|back|deco)");
    const QString letters = name.toLower().remove(marks);
    for (const auto& [pattern, kind] : patterns) {
        if (letters.contains(pattern) && !letters.contains(scenery))
            return kind;
    }
    return std::nullopt;
}

QSizeF jumpSizeOf(const JumpPhysics& physics, QSize tileSize)
{
    const double timeToTop = physics.jumpSpeed / physics.gravity;
    return {physics.runSpeed * timeToTop * 2 / tileSize.width(),
            physics.jumpSpeed * timeToTop / 2 / tileSize.height()};
}

SideRules withPhysics(SideRules rules, const JumpPhysics& physics, QSize tileSize)
{

    const QSizeF real = jumpSizeOf(physics, tileSize);
    rules.jumpHeight = wholeCells(real.height(), limits::jumpHeight);
    const auto shareAt = [&](int landing) {
        return reachAt(landing, real.height()) / reachAt(landing, rules.jumpHeight + jumpClearance);
    };
    const double share =
        std::min({1.0, shareAt(rules.jumpHeight), shareAt(-rules.jumpHeight - rowsToFullSpeed)});
    rules.jumpLength = wholeCells(real.width() * share, limits::jumpLength);
    rules.physics = physics;
    return rules;
}

} // namespace mapwright
