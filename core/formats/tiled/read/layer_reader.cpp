#include "core/formats/tiled/read/layer_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/cell_total.h"
#include "core/formats/tiled/read/cell_reader.h"
#include "core/formats/tiled/read/object_reader.h"
#include "core/formats/tiled/read/property_reader.h"
#include "core/formats/tiled/syntax/syntax.h"
#include "core/formats/value_names.h"

namespace mapwright::tiled {

namespace {

QPointF offsetIn(const Element& element, const QString& xKey, const QString& yKey)
{
    // The side of the largest level, as in a project file.
    constexpr int maximum = limits::levelSide * limits::tileSide;
    const QPointF offset(element.numberOr(xKey, 0), element.numberOr(yKey, 0));
    if (std::max(std::abs(offset.x()), std::abs(offset.y())) > maximum)
        element.fail(
            Tr::tr("the layer is offset by more than the limit of %1 pixels").arg(maximum));
    return offset;
}

/// Reads the attributes that all kinds of layer have.
Layer bareLayer(const Source& source, const Element& element)
{
    const bool showsByDefault = element.line > 0;
    if (!showsByDefault && !(element.has("visible") && element.has("opacity")))
        source.warn(
            element,
            Tr::tr("a layer without \"visible\" and \"opacity\" does not show, as in Tiled"));
    const qsizetype mode = element.has("mode") ? blendModeNames.indexOf(element.text("mode")) : 0;
    if (mode < 0)
        source.warn(element, Tr::tr("the blend mode \"%1\" is not kept").arg(element.text("mode")));
    return {.id = element.integerOr("id", 0, 0, limits::id - 1),
            .name = element.text("name"),
            .visible = element.flagOr("visible", showsByDefault),
            .locked = element.flagOr("locked", false),
            .opacity = std::clamp(element.numberOr("opacity", showsByDefault ? 1 : 0), 0.0, 1.0),
            .properties = propertiesOf(source, element),
            .className = element.text("class"),
            .offset = offsetIn(element, "offsetx", "offsety"),
            .tint = element.colour("tintcolor"),
            .parallax = {element.numberOr("parallaxx", 1), element.numberOr("parallaxy", 1)},
            .blendMode = BlendMode(std::max<qsizetype>(mode, 0))};
}

/// Skips the position and size that old files store for every layer. Only tile layers use them.
void skipObsoleteBounds(const Source& source, const Element& element)
{
    element.pass({"width", "height"});
    if (!offsetIn(element, "x", "y").isNull())
        source.warn(element, Tr::tr("the obsolete position of the layer \"%1\" is not kept")
                                 .arg(element.text("name")));
}

ObjectLayer objectsFrom(const Source& source, const Element& element, ObjectReader& reader)
{
    skipObsoleteBounds(source, element);
    ObjectLayer layer{.drawsTopDown = element.choice("draworder", {"topdown", "index"}) == 0,
                      .colour = element.colour("color")};
    for (const Element* object : element.all({"object"}))
        layer.paint.append(reader.read(*object));
    return layer;
}

void readImageLayer(const Source& source, const Element& element, Layer& layer)
{
    element.pass({"width", "height"});
    if (element.line > 0 && !element.has("offsetx"))
        layer.offset = offsetIn(element, "x", "y");
    else
        skipObsoleteBounds(source, element);
    const Element* part = element.child("image");
    const ImageSource image = part ? source.image(*part) : ImageSource();
    const QPoint whole(int(layer.offset.x()), int(layer.offset.y()));
    layer.offset -= whole;
    layer.content = ImageLayer{image.path,
                               whole,
                               element.flagOr("repeatx", false),
                               element.flagOr("repeaty", false),
                               image.transparentColour,
                               image.data,
                               image.statedSize};
}

struct MapLayerReader {
    const Source& source;
    TileNumbers& numbers;
    Level& level;
    ObjectReader objects{source, numbers, level};
    int count = 0;
    CellTotal cells{};

    std::vector<Layer> membersOf(const Element& parent, int depth)
    {
        std::vector<Layer> layers;
        for (const Element* element : parent.all(layerElements())) {
            if (depth > limits::groupDepth)
                element->fail(Tr::tr("groups are nested deeper than the limit of %1")
                                  .arg(limits::groupDepth));
            if (++count > limits::mapLayers)
                element->fail(
                    Tr::tr("the map has more layers than the limit of %1").arg(limits::mapLayers));
            Layer& layer = layers.emplace_back(bareLayer(source, *element));
            if (element->name == u"layer") {
                if (!cells.add(level.size))
                    element->fail(CellTotal::refusal());
                layer.content = TileLayer{tilesFrom(source, *element, numbers, level)};
                source.import().encodings[layer.id] = level.exportSettings.encoding;
            } else if (element->name == u"objectgroup") {
                layer.content = objectsFrom(source, *element, objects);
            } else if (element->name == u"imagelayer") {
                readImageLayer(source, *element, layer);
            } else {
                skipObsoleteBounds(source, *element);
                layer.children = membersOf(*element, depth + 1);
            }
        }
        return layers;
    }
};

/// Replaces each id that is 0 or a duplicate, and returns the next free id.
int resolveDuplicateIds(const Source& source, const std::vector<int*>& ids, const QString& counter,
                        const QString& warning)
{
    int next = std::max(1, source.root().integerOr(counter, 1, 0, limits::id));
    for (const int* id : ids)
        next = std::max(next, *id + 1);
    QSet<int> taken;
    for (int* id : ids) {
        if (taken.contains(*id))
            source.warn({}, warning.arg(*id).arg(next));
        if (*id == 0 || taken.contains(*id))
            *id = next++;
        taken.insert(*id);
    }
    if (next > limits::id)
        source.root().fail(Tr::tr("the ids go past the limit of %1").arg(limits::id));
    return next;
}

} // namespace

void readLayers(const Source& source, TileNumbers& numbers, Level& level)
{
    MapLayerReader reader{source, numbers, level};
    reader.cells.add(level.size);
    level.layers = reader.membersOf(source.root(), 0);
    std::vector<int*> layerIds;
    std::vector<int*> objectIds;
    forEachLayer(level.layers, [&](Layer& layer) {
        layerIds.push_back(&layer.id);
        if (auto* objects = layer.as<ObjectLayer>()) {
            for (MapObject& object : objects->paint)
                objectIds.push_back(&object.id);
        }
    });
    level.ids.nextLayerId =
        resolveDuplicateIds(source, layerIds, "nextlayerid",
                            Tr::tr("two layers have the id %1; the second now has %2"));
    level.ids.nextObjectId =
        resolveDuplicateIds(source, objectIds, "nextobjectid",
                            Tr::tr("two objects have the id %1; the second now has %2"));
}

Layer collisionShapesFrom(const Source& source, const Element& objectGroup)
{
    ObjectReader reader(source);
    Layer layer = bareLayer(source, objectGroup);
    layer.content = objectsFrom(source, objectGroup, reader);
    return layer;
}

} // namespace mapwright::tiled
