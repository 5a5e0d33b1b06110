#include "core/formats/json_node.h"
#include "core/formats/tiled/write/element_writer.h"
#include "core/formats/tiled/write/tile_map.h"
#include "core/formats/value_names.h"

namespace mapwright::tiled {

namespace {

void addDrawingRules(Element& element, const Tileset& tileset)
{
    element.setUnless("objectalignment", alignmentNames[int(tileset.alignment)], "unspecified");
    if (tileset.rendersAtGridSize)
        element.set("tilerendersize", "grid");
    if (tileset.preservesAspect)
        element.set("fillmode", "preserve-aspect-fit");
    if (!tileset.tileOffset.isNull())
        element.add("tileoffset").attributes = {{"x", tileset.tileOffset.x()},
                                                {"y", tileset.tileOffset.y()}};
    if (tileset.hasIsometricGrid || tileset.gridSize.isValid()) {
        const QSize size = tileset.gridSize.isValid() ? tileset.gridSize : tileset.tileSize;
        element.add("grid").attributes = {
            {"orientation", tileset.hasIsometricGrid ? "isometric" : "orthogonal"},
            {"width", size.width()},
            {"height", size.height()}};
    }
    if (const auto& allowed = tileset.transformations; allowed != Tileset::Transformations()) {
        element.add("transformations").attributes = {
            {"hflip", allowed.flipHorizontally},
            {"vflip", allowed.flipVertically},
            {"rotate", allowed.rotate},
            {"preferuntransformed", allowed.preferUntransformed}};
    }
}

/// Returns the indexes of the tiles that have data: first in display order, then the remaining
/// ones.
QList<int> listedIndexes(const Tileset& tileset)
{
    QList<int> indexes;
    QMap<int, TileData> rest = tileset.tiles;
    for (const int index : tileset.displayOrder) {
        if (rest.remove(index) > 0)
            indexes.append(index);
    }
    return indexes + rest.keys();
}

} // namespace

Element ElementWriter::tilesetFile(const Tileset& tileset) const
{
    Element root{"tileset"};
    root.set("version", tiledFormatVersion);
    root.set("tiledversion", tiledProgramVersion);
    fillTileset(root, tileset);
    return root;
}

void ElementWriter::fillTileset(Element& element, const Tileset& tileset) const
{
    element.set("name", tileset.name);
    element.setUnless("class", tileset.className, "");
    // A collection may have no tile size.
    element.set("tilewidth", std::max(0, tileset.tileSize.width()));
    element.set("tileheight", std::max(0, tileset.tileSize.height()));
    element.setAlwaysInJson("spacing", tileset.spacing, 0);
    element.setAlwaysInJson("margin", tileset.margin, 0);
    const bool isMeasured = tileset.isCollection || tileset.imageSize.isValid();
    element.set("tilecount", isMeasured ? tileset.tileCount() : tileset.reservedIndexes);
    element.set("columns", tileset.isCollection ? tileset.displayColumns : tileset.columns());
    setColour(element, "backgroundcolor", tileset.background);
    addDrawingRules(element, tileset);
    addProperties(element, tileset.properties);
    addImage(element, tileset.image, tileset.imageData, tileset.imageSize,
             tileset.transparentColour);
    for (const int index : listedIndexes(tileset))
        addTile(element, tileset, index);
    for (const WangSet& set : tileset.wangSets)
        addWangSet(element, set);
}

void ElementWriter::addTile(Element& owner, const Tileset& tileset, int index) const
{
    const TileData& tile = *tileset.dataOf(index);
    Element& element = owner.add("tile");
    element.set("id", index);
    element.setUnless("type", tile.className, "");
    element.setUnless("probability", tile.probability, 1);
    if (!tile.imageRect.isNull()) {
        element.set("x", tile.imageRect.x());
        element.set("y", tile.imageRect.y());
        element.set("width", tile.imageRect.width());
        element.set("height", tile.imageRect.height());
    }
    addProperties(element, tile.properties);
    addImage(element, tile.image, tile.imageData, tile.imageSize);
    if (tile.collision)
        ElementWriter(m_folder).addLayer(element, *tile.collision);
    for (const AnimationFrame& frame : tile.animation)
        element.add("frame").attributes = {{"tileid", frame.tile},
                                           {"duration", frame.milliseconds}};
}

void ElementWriter::addWangSet(Element& owner, const WangSet& set) const
{
    Element& element = owner.add("wangset");
    element.set("name", set.name);
    element.setUnless("class", set.className, "");
    element.set("type", wangKindNames[int(set.kind)]);
    element.set("tile", set.tile);
    for (const WangColour& colour : set.colours) {
        Element& part = element.add("wangcolor");
        part.set("name", colour.name);
        part.setUnless("class", colour.className, "");
        setColour(part, "color", colour.colour);
        part.set("tile", colour.tile);
        part.set("probability", colour.probability);
        addProperties(part, colour.properties);
    }
    for (const auto& [index, id] : set.tiles.asKeyValueRange())
        element.add("wangtile").attributes = {
            {"tileid", index},
            {"wangid", toJsonArray(id, [](quint8 colour) { return int(colour); })}};
    addProperties(element, set.properties);
}

} // namespace mapwright::tiled
