#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/paths.h"
#include "core/formats/tiled/syntax/conventions.h"
#include "core/formats/tiled/syntax/syntax.h"
#include "core/formats/tiled/syntax/tile_data.h"
#include "core/formats/tiled/write/element_writer.h"
#include "core/formats/tiled/write/tile_map.h"
#include "core/formats/value_names.h"
#include "core/grid/bands.h"

namespace mapwright::tiled {

namespace {

void setGrid(Element& map, const Level& level)
{
    const QSize size = level.tiled.infinite && level.tiled.statedSize.isValid()
                           ? level.tiled.statedSize
                           : level.size;
    map.set("orientation", orientationNames[int(level.grid.orientation)]);
    map.set("renderorder", renderOrderNames[int(level.grid.renderOrder)]);
    map.set("width", size.width());
    map.set("height", size.height());
    map.set("tilewidth", level.tileSize.width());
    map.set("tileheight", level.tileSize.height());
    map.set("infinite", level.tiled.infinite);
    const bool isHexagonal = level.grid.orientation == Orientation::Hexagonal;
    if (isHexagonal || level.grid.hexSide != 0)
        map.set("hexsidelength", level.grid.hexSide);
    if (isHexagonal || level.grid.orientation == Orientation::Staggered ||
        level.grid.stagger != Stagger()) {
        map.set("staggeraxis", level.grid.stagger.alongX ? "x" : "y");
        map.set("staggerindex", level.grid.stagger.even ? "even" : "odd");
    }
    map.setUnless("skewx", level.grid.skew.x(), 0);
    map.setUnless("skewy", level.grid.skew.y(), 0);
}

/// Adds the chunks that contain at least one tile.
void addChunks(Element& data, const Raster<quint32>& numbers, const QRect& used, QSize size,
               Encoding encoding)
{
    const QRect covered = roundedOut(used, size);
    for (int y = covered.top(); y <= covered.bottom(); y += size.height()) {
        for (int x = covered.left(); x <= covered.right(); x += size.width()) {
            Raster<quint32> part(QRect({x, y}, size));
            forEachCell(part.bounds() & used, [&](QPoint cell) { part[cell] = numbers[cell]; });
            if (std::ranges::all_of(part.values(), std::logical_not()))
                continue;
            Element& chunk = data.add("chunk");
            chunk.attributes = {
                {"x", x}, {"y", y}, {"width", size.width()}, {"height", size.height()}};
            chunk.content = encodeTileData(part, encoding);
        }
    }
}

QString elementNameOf(const Layer& layer)
{
    if (layer.as<TileLayer>())
        return "layer";
    if (layer.as<ObjectLayer>())
        return "objectgroup";
    return layer.as<ImageLayer>() ? "imagelayer" : "group";
}

} // namespace

ElementWriter::ElementWriter(const TileMap& map, Encoding encoding,
                             QHash<int, Encoding> ownEncodings)
    : m_folder(map.folder()), m_map(&map), m_encoding(encoding),
      m_ownEncodings(std::move(ownEncodings))
{
}

Element ElementWriter::map() const
{
    const Level& level = m_map->level();
    // Baking assigns new ids to the tile layers of a terrain and to generated objects.
    if (std::max(level.ids.nextLayerId, level.ids.nextObjectId) > limits::id)
        throw Error(Tr::tr("the ids go past the limit of %1").arg(limits::id));
    Element root{"map"};
    root.set("version", tiledFormatVersion);
    root.set("tiledversion", tiledProgramVersion);
    root.setUnless("class", level.tiled.className, "");
    setGrid(root, level);
    root.setAlwaysInJson("compressionlevel", level.tiled.settings.compressionLevel, -1);
    root.setUnless("parallaxoriginx", level.tiled.parallaxOrigin.x(), 0);
    root.setUnless("parallaxoriginy", level.tiled.parallaxOrigin.y(), 0);
    setColour(root, "backgroundcolor", level.background);
    root.set("nextlayerid", level.ids.nextLayerId);
    root.set("nextobjectid", level.ids.nextObjectId);
    addEditorSettings(root);
    addProperties(root, level.properties);
    for (const TileMap::UsedTileset& used : m_map->tilesets()) {
        Element& element = root.add("tileset");
        element.set("firstgid", qint64(used.firstNumber));
        if (used.tileset.source.isEmpty())
            fillTileset(element, used.tileset);
        else
            element.set("source", writePath(used.tileset.source, m_folder));
    }
    for (const Layer& layer : level.layers)
        addLayer(root, layer);
    return root;
}

Element ElementWriter::streamedMap() const
{
    ElementWriter writer = *this;
    writer.m_streamsObjects = true;
    return writer.map();
}

Element ElementWriter::objectTemplate(const MapObject& object) const
{
    Element root{"template"};
    for (const TileMap::UsedTileset& used : m_map->tilesets())
        root.add("tileset").attributes = {{"firstgid", qint64(used.firstNumber)},
                                          {"source", writePath(used.tileset.source, m_folder)}};
    addObject(root, object);
    std::erase_if(root.children.back().attributes, [](const Element::Attribute& attribute) {
        return attribute.name == u"x" || attribute.name == u"y";
    });
    return root;
}

void ElementWriter::addEditorSettings(Element& owner) const
{
    const TiledSettings& settings = m_map->level().tiled.settings;
    Element element{"editorsettings"};
    if (const QSize size = settings.chunkSize; size != TiledSettings().chunkSize)
        element.add("chunksize").attributes = {{"width", size.width()}, {"height", size.height()}};
    if (!settings.exportTarget.isEmpty() || !settings.exportFormat.isEmpty())
        element.add("export").attributes = {{"target", writePath(settings.exportTarget, m_folder)},
                                            {"format", settings.exportFormat}};
    if (!element.children.empty())
        owner.children.push_back(std::move(element));
}

void ElementWriter::addLayer(Element& owner, const Layer& layer) const
{
    const auto* image = layer.as<ImageLayer>();
    const QPointF offset = layer.offset + (image ? image->offset : QPoint());
    Element& element = owner.add(elementNameOf(layer));
    element.setUnless("id", layer.id, 0);
    element.set("name", layer.name);
    element.setUnless("class", layer.className, "");
    element.setAlwaysInJson("x", 0, 0);
    element.setAlwaysInJson("y", 0, 0);
    element.setAlwaysInJson("visible", layer.visible, true);
    element.setUnless("locked", layer.locked, false);
    element.setAlwaysInJson("opacity", layer.opacity, 1);
    setColour(element, "tintcolor", layer.tint);
    if (!offset.isNull()) {
        element.set("offsetx", offset.x());
        element.set("offsety", offset.y());
    }
    element.setUnless("parallaxx", layer.parallax.x(), 1);
    element.setUnless("parallaxy", layer.parallax.y(), 1);
    element.setUnless("mode", blendModeNames[int(layer.blendMode)], "normal");
    addProperties(element, layer.properties);

    if (const auto* tiles = layer.as<TileLayer>()) {
        addTileData(element, *tiles, m_ownEncodings.value(layer.id, m_encoding));
    } else if (const auto* objects = layer.as<ObjectLayer>()) {
        element.setAlwaysInJson("draworder", objects->drawsTopDown ? "topdown" : "index",
                                "topdown");
        setColour(element, "color", objects->colour);
        addObjects(element, objects->paint);
    } else if (image) {
        element.setUnless("repeatx", image->repeatsX, false);
        element.setUnless("repeaty", image->repeatsY, false);
        addImage(element, image->image, image->imageData, image->imageSize,
                 image->transparentColour);
    }
    for (const Layer& member : layer.children)
        addLayer(element, member);
}

void ElementWriter::addObjects(Element& layer, const QList<MapObject>& objects) const
{
    if (!m_streamsObjects || objects.isEmpty()) {
        for (const MapObject& object : objects)
            addObject(layer, object);
        return;
    }
    layer.objects = [writer = *this, objects](const std::function<void(const Element&)>& print) {
        Element holder;
        for (const MapObject& object : objects) {
            writer.addObject(holder, object);
            print(holder.children.back());
            holder.children.clear();
        }
    };
}

void ElementWriter::addTileData(Element& layer, const TileLayer& tiles, Encoding encoding) const
{
    const Level& level = m_map->level();
    QRect bounds = level.bounds();
    Element data{"data"};
    if (encoding != Encoding::Xml)
        data.set("encoding", encoding == Encoding::Csv ? "csv" : "base64");
    data.setUnless("compression", compressionName(encoding), "");
    if (level.tiled.infinite) {
        Raster<quint32> numbers = m_map->numbersOf(tiles, bounds);
        numbers.moveTo(level.tiled.origin);
        const QRect used =
            tiles.tiles.usedBounds().translated(level.tiled.origin) & numbers.bounds();
        addChunks(data, numbers, used, level.tiled.settings.chunkSize, encoding);
        bounds = roundedOut(used, {blockSide, blockSide});
        layer.setAlwaysInJson("startx", bounds.x(), bounds.x());
        layer.setAlwaysInJson("starty", bounds.y(), bounds.y());
    } else {
        data.tileData = [map = m_map, &tiles, bounds, encoding](const ByteSink& sink) {
            if (encoding != Encoding::Csv) {
                sink(encodeTileData(map->numbersOf(tiles, bounds), encoding));
                return;
            }
            forEachBand(bounds, [&](const QRect& band) {
                sink(band.top() == 0 ? "" : ",\n");
                sink(encodeTileData(map->numbersOf(tiles, band), encoding));
            });
        };
    }
    layer.set("width", bounds.width());
    layer.set("height", bounds.height());
    layer.children.push_back(std::move(data));
}

} // namespace mapwright::tiled
