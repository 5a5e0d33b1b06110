#include "core/formats/export_warnings.h"

#include "core/analysis/stray_shapes.h"
#include "core/base/tr.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/placement.h"
#include "core/themes/misleading_art.h"

namespace mapwright {

QStringList misleadingArtWarnings(const Project& project, const Level& level)
{
    QStringList warnings;
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (placed.layer->as<TerrainLayer>() && !placed.visible)
            warnings << Tr::tr("the layer \"%1\" is hidden, but its terrain still decides what "
                               "blocks")
                            .arg(placed.layer->name);
    }
    for (const MisleadingArt& found :
         findMisleadingArt(project, level) + findHiddenTerrain(project.legend, level))
        warnings << found.message();
    return warnings;
}

QStringList collisionWarnings(const Project& project, const Level& level)
{
    QStringList warnings;
    const Placement placement(project, level);
    const QSet<int> blocking = blockingLayerIds(level);
    for (const PlacedLayer& placed : level.placedLayers()) {
        const Layer& layer = *placed.layer;
        const bool blocks =
            layer.as<TerrainLayer>() || (layer.as<TileLayer>() && blocking.contains(layer.id));
        if (blocks && !placement.isOnGrid(placed.offset))
            warnings << Tr::tr("the layer \"%1\" is shifted by part of a cell against the others "
                               "that block, so its collision is on the nearest cells")
                            .arg(layer.name);
    }
    for (const StrayShape& shape : findStrayShapes(project, level))
        warnings << shape.message;
    return warnings;
}

} // namespace mapwright
