#include "core/model/side_view.h"

#include "core/base/limits.h"

#include <cmath>

namespace mapwright {

namespace {

/// Returns the ground for a new feature that stands in the air, or 0 if there is none.
TerrainId airIn(const Legend& legend)
{
    const Terrain* floor = legend.terrainWith(Terrain::Role::Floor);
    return floor && !floor->isFeature() && floor->sideKind() == SideKind::Air ? floor->id : 0;
}

int wholeCells(double pixels, int cellSide, int limit)
{
    // Keeps a division that comes out even from being rounded a cell down.
    constexpr double tolerance = 1e-9;
    return int(std::clamp(std::floor(pixels / cellSide + tolerance), 0.0, double(limit)));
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

SideRules withPhysics(SideRules rules, const JumpPhysics& physics, QSize tileSize)
{
    const double timeToTop = physics.jumpSpeed / physics.gravity;
    rules.jumpHeight =
        wholeCells(physics.jumpSpeed * timeToTop / 2, tileSize.height(), limits::jumpHeight);
    rules.jumpLength =
        wholeCells(physics.runSpeed * timeToTop * 2, tileSize.width(), limits::jumpLength);
    rules.physics = physics;
    return rules;
}

} // namespace mapwright
