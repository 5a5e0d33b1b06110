#include "core/formats/ldtk/stored_tiles.h"

#include "core/autotile/rule_tiler.h"
#include "core/formats/ldtk/layer_data.h"

namespace mapwright::ldtk {

bool storesCurrentTiles(const JsonNode& instance, const AutoLayer& layer, const Level& level,
                        const Legend& legend, DefinitionReader& definitions)
{
    const JsonNode& definition = definitions.layer(instance["layerDefUid"]);
    const RuleLayer& rules = *definitions.rulesOf(definition["uid"].value().toInt());
    const Sheet& sheet = definitions.sheet(definition["tilesetDefUid"]);
    // The sum of the stored tiles' hashes, less that of the placed ones.
    size_t balance = 0;
    for (const QJsonValue tile : instance["autoLayerTiles"].value().toArray())
        balance += qHashMulti(0, tile["px"][0].toInt(), tile["px"][1].toInt(), tile["t"].toInt(),
                              tile["f"].toInt());
    const auto* terrain = level.content<TerrainLayer>(layer.source);
    if (!terrain)
        return balance == 0;

    const auto* blocking = level.content<TileLayer>(layer.blockedBy);
    const IntGridMeaning meaning = definitions.meaningOf(DefinitionReader::sourceOf(definition));
    RuleTiler(legend, {.terrainGroups = meaning.groups}, rules, level, layer.seed)
        .forEachTile({*terrain, blocking ? &blocking->tiles : nullptr, true}, level.bounds(),
                     [&](const RuleTile& placed) {
                         const QPoint pixel = placed.cell * rules.cellSize.width() + placed.offset;
                         balance -= qHashMulti(0, pixel.x(), pixel.y(), sheet.idOf(placed.tile),
                                               flipCodeOf(placed.tile));
                     });
    return balance == 0;
}

} // namespace mapwright::ldtk
