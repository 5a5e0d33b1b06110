#include "core/model/project.h"

#include "core/base/error.h"
#include "core/base/tr.h"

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

int Project::findOrAddTileset(Tileset wanted, const QList<int>& except)
{
    const int reserved = wanted.reservedIndexes;
    for (Tileset& known : tilesets) {
        wanted.id = known.id;
        wanted.reservedIndexes = known.reservedIndexes;
        if (wanted == known && !except.contains(known.id)) {
            known.reservedIndexes = std::max(known.reservedIndexes, reserved);
            return known.id;
        }
    }
    wanted.reservedIndexes = reserved;
    return addTileset(std::move(wanted));
}

} // namespace mapwright
