#include "core/formats/project/fill_json.h"

#include "core/formats/project/grid_json.h"
#include "core/formats/project/history_json.h"
#include "core/formats/project/json_fields.h"

namespace mapwright {

namespace {

auto fillRecord(QSize size, const Legend& legend)
{
    using namespace fields;
    const Record wang{Field{"tileset", &WangSource::tileset, whole(1, TileRef::lastTilesetId)},
                      Field{"set", &WangSource::set, whole(0, limits::id)},
                      Field{"colours", &WangSource::colours, byKey(whole(0, limits::wangColours))}};
    const Record style{Field{"layer", &FillStyle::layer, whole(1, limits::id), Required},
                       Field{"wang", &FillStyle::wang, wang},
                       Field{"tiles", &FillStyle::tiles, byKey(tile)}};
    const Codec mask{writeMaskAsArea, [size](const JsonNode& node) {
                         return readMaskFromArea(node, Grid<quint8>(size));
                     }};
    const Codec tiles{writeTiles, [size](const JsonNode& node) { return readTiles(node, size); }};
    const Record layer{Field{"layer", &FilledLayer::layer, whole(1, limits::id), Required},
                       Field{"covered", &FilledLayer::covered, mask},
                       Field{"original", &FilledLayer::original, tiles},
                       Field{"generated", &FilledLayer::generated, tiles},
                       Field{"edited", &FilledLayer::edited, mask}};
    const Codec cells{[&legend](const Grid<Cell>& base) { return writeCells(base, legend); },
                      [size, &legend](const JsonNode& node) {
                          Grid<Cell> base(size);
                          readCells(node, legend, base);
                          return base;
                      }};
    return Record{
        Flattened{&TileFill::style, style}, Field{"base", &TileFill::base, cells},
        Field{"layers", &TileFill::layers, listOf(layer.withDefaults(FilledLayer::blank(0, size)))}}
        .withDefaults({.base = Grid<Cell>(size)});
}

} // namespace

QJsonObject writeFill(const TileFill& fill, const Legend& legend)
{
    return fillRecord(fill.base.size(), legend).write(fill, {});
}

TileFill readFill(const JsonNode& node, QSize size, const Legend& legend)
{
    // Each has four grids, so the list is bounded before it is read.
    constexpr int maximumLayers = 2;
    if (node["layers"].value().toArray().size() > maximumLayers)
        node["layers"].fail(Tr::tr("a recipe draws on at most %1 tile layers").arg(maximumLayers));
    return fillRecord(size, legend).read(node, {});
}

} // namespace mapwright
