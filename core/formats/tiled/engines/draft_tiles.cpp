#include "core/formats/tiled/engines/draft_tiles.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/projection.h"

namespace mapwright {

void sortTopDown(ObjectLayer& layer, const Level& map, const QList<Tileset>& tilesets)
{
    if (!layer.drawsTopDown)
        return;
    const ObjectSpace space = ObjectSpace::of(map);
    std::ranges::stable_sort(layer.paint, {}, [&](const MapObject& object) {
        return space.pixelsOf(object, findBy(tilesets, &Tileset::id, object.tile.tilesetId()))
            .position.y();
    });
}

void shiftObjects(ObjectLayer& layer, const Level& map, QPointF pixels)
{
    const QTransform toCells = Projection(map).objectsToPixels().inverted();
    const QPointF shift = toCells.map(pixels) - toCells.map(QPointF());
    for (MapObject& object : layer.paint)
        object.position += shift;
}

int freeTilesetId(const TileArt& art, const QList<Tileset>& others)
{
    for (int id = Project::firstUserTilesetId; id <= Project::lastUserTilesetId; ++id) {
        if (!art.tileset(id) && !findBy(others, &Tileset::id, id))
            return id;
    }
    throw Error(Tr::tr("the project has too many tilesets for the export to add one"));
}

} // namespace mapwright
