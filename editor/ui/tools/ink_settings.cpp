#include "editor/ui/tools/ink_settings.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/edit/layer_edits.h"

namespace mapwright {

int InkSettings::layerIn(Level& draft) const
{
    if (stamp && stamp->isEmpty())
        throw Error(
            Tr::tr("Choose tiles in the Tiles panel first, or right-drag to capture some."));
    if (!stamp && wang)
        return layerToEdit(draft, Layer::Kind::Tile, currentLayer);
    if (!stamp && draft.hasOnlyTiles())
        throw Error(Tr::tr("This map's tilesets have no Wang sets. Paint one with Art > Edit "
                           "tileset, or add a terrain layer."));
    const bool isTerrain = !stamp || overridesAutotiles || stamp->layers.front().as<TerrainLayer>();
    return layerToEdit(draft, isTerrain ? Layer::Kind::Terrain : Layer::Kind::Tile, currentLayer);
}

int InkSettings::apply(Level& draft, const QRegion& cells) const
{
    const int layerId = layerIn(draft);
    if (stamp)
        brush.paintStamp(legend, draft, layerId, cells, *stamp, stampOrigin);
    else if (wang)
        brush.paintWang(draft, layerId, cells, *wang);
    else
        brush.paintTerrain(legend, draft, layerId, cells, terrain);
    return layerId;
}

QRegion InkSettings::cellsLike(const Level& level, int layerId, QPoint sample,
                               bool onlyJoined) const
{
    return wang && !stamp ? wang->matchingCells(level, layerId, sample, onlyJoined)
                          : matchingCells(level, layerId, sample, onlyJoined);
}

} // namespace mapwright
