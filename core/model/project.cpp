#include "core/model/project.h"

#include "core/error.h"
#include "core/tr.h"

namespace mapwright {

int Project::addTileset(Tileset added)
{
    added.id = std::max(firstUserTilesetId, nextIdIn(tilesets));
    if (added.id > lastUserTilesetId)
        throw Error(Tr::tr("a project holds at most %1 tilesets")
                        .arg(lastUserTilesetId - firstUserTilesetId + 1));
    tilesets.append(std::move(added));
    return tilesets.constLast().id;
}

} // namespace mapwright
