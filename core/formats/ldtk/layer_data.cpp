#include "core/formats/ldtk/layer_data.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_json.h"

namespace mapwright::ldtk {

QSize cellCountOf(const JsonNode& instance)
{
    return {instance["__cWid"].integer(1, limits::levelSide),
            instance["__cHei"].integer(1, limits::levelSide)};
}

int seedIn(const JsonNode& instance)
{
    return instance["seed"].integerOr(0, std::numeric_limits<int>::min(),
                                      std::numeric_limits<int>::max());
}

JsonNode tilesetOf(const JsonNode& instance, const DefinitionReader& definitions)
{
    const JsonNode own = instance["overrideTilesetUid"];
    const JsonNode defined = definitions.layer(instance["layerDefUid"])["tilesetDefUid"];
    if (own.exists())
        return own;
    return defined.exists() ? defined : instance["__tilesetDefUid"];
}

Raster<Cell> readCells(const JsonNode& instance, const IntGridMeaning& meaning,
                       const Legend& legend, Cell blank)
{
    const QSize size = cellCountOf(instance);
    const JsonNode list = instance["intGridCsv"];
    const QJsonArray values = list.value().toArray();
    if (values.size() != qsizetype{size.width()} * size.height())
        list.fail(Tr::tr("expected %1")
                      .arg(Tr::tr("%1×%2 numbers").arg(size.width()).arg(size.height())));
    const Terrain* empty = legend.terrain(meaning.emptyTerrain);
    QHash<int, Cell> byValue{{0, empty ? Cell{empty->id} : blank}};
    for (const auto& [value, key] : meaning.terrains.asKeyValueRange())
        byValue[value] = legend.placed(legend.terrain(key)->id, {});

    Raster<Cell> cells(size);
    for (qsizetype index = 0; index < values.size(); ++index) {
        const int value = values[index].toInt(-1);
        if (value < 0)
            list.fail(Tr::tr("cell %1,%2 is not a whole number from 0")
                          .arg(index % size.width())
                          .arg(index / size.width()));
        if (!byValue.contains(value)) {
            list.warn(
                Tr::tr("the layer has no value %1, so such cells are read as empty").arg(value));
            byValue.insert(value, byValue.value(0));
        }
        cells.values()[index] = byValue.value(value);
    }
    return cells;
}

TileRef readTile(const JsonNode& node, const Sheet& sheet, DefinitionReader& definitions)
{
    const int flips = node["f"].integerOr(0, 0, 3);
    return definitions.tileOf(sheet, node["t"])
        .withFlips(((flips & 1) != 0 ? quint32(TileRef::Horizontal) : 0) |
                   ((flips & 2) != 0 ? quint32(TileRef::Vertical) : 0));
}

} // namespace mapwright::ldtk
