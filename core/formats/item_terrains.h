#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Where a level has a terrain that only the players with some items can cross.
struct ItemTerrain {
    QString key;
    QStringList needs;
    /// Never empty.
    QList<QRect> cells;
};

QList<ItemTerrain> itemTerrainsOf(const Project& project, const Level& level);

} // namespace mapwright
