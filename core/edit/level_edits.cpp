#include "core/edit/level_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/terrain_support.h"

namespace mapwright {

void renameLevel(Project& project, int levelId, const QString& name)
{
    const Level* existing = findBy(std::as_const(project.levels), &Level::name, name);
    if (name.isEmpty() || (existing && existing->id != levelId))
        throw Error(Tr::tr("Each level needs a name of its own."));
    project.level(levelId)->name = name;
}

void setOrientation(Level& level, Orientation orientation)
{
    const auto hasDiamonds = [&level] {
        return level.grid.orientation == Orientation::Isometric ||
               level.grid.orientation == Orientation::Staggered;
    };
    const bool hadDiamonds = hasDiamonds();
    level.grid.orientation = orientation;
    forEachLayer(std::as_const(level.layers), [&](const Layer& layer) {
        if (layer.as<TerrainLayer>() && !supportsTerrain(level))
            throw Error(noTerrainReason(level) + u' ' +
                        Tr::tr("Delete the layer \"%1\" first.").arg(layer.name));
    });
    const int height = level.tileSize.height();
    if (hasDiamonds() != hadDiamonds &&
        level.tileSize.width() == (hadDiamonds ? 2 * height : height))
        level.tileSize.setWidth(std::min(hadDiamonds ? height : 2 * height, limits::tileSide));
    if (orientation == Orientation::Hexagonal && level.grid.hexSide == 0)
        level.grid.hexSide = height / 2;
}

} // namespace mapwright
