#include "core/model/terrain_support.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace mapwright {

bool supportsTerrain(const Level& level)
{
    return level.grid.orientation == Orientation::Orthogonal ||
           level.grid.orientation == Orientation::Isometric;
}

QString noTerrainReason(const Level& level)
{
    if (supportsTerrain(level))
        return {};
    QString sentence = Tr::tr("This level is oblique.");
    if (level.grid.orientation == Orientation::Staggered)
        sentence = Tr::tr("This level is staggered.");
    else if (level.grid.orientation == Orientation::Hexagonal)
        sentence = Tr::tr("This level is hexagonal.");
    return Tr::tr("%1 Terrain, generators and checks work only on orthogonal and isometric levels.")
        .arg(sentence);
}

void requireTerrainSupport(const Level& level)
{
    if (!supportsTerrain(level))
        throw Error(noTerrainReason(level));
}

} // namespace mapwright
