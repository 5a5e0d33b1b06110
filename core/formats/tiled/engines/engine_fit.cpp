#include "core/formats/tiled/engines/engine_fit.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/formats/tiled/syntax/tile_data.h"
#include "core/formats/value_names.h"
#include "core/model/projection.h"

namespace mapwright {

namespace {

/// Removes the matching properties at any depth. Returns true if any were removed.
template <typename List>
bool removeProperties(List& properties, bool (*isRemoved)(const Property&))
{
    const auto removed = std::ranges::remove_if(properties, isRemoved);
    bool hadAny = !removed.empty();
    properties.erase(removed.begin(), removed.end());
    for (Property& property : properties)
        hadAny = removeProperties(property.members, isRemoved) || hadAny;
    return hadAny;
}

bool isListOrUnsetColour(const Property& property)
{
    return property.type == Property::Type::List ||
           (property.type == Property::Type::Colour && !property.value.value<QColor>().isValid());
}

bool isClassProperty(const Property& property)
{
    return property.type == Property::Type::Class;
}

/// Returns the layers without their groups, with the groups' settings applied to each layer.
std::vector<Layer> ungroupedLayers(const Level& level)
{
    std::vector<Layer> layers;
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (placed.layer->as<GroupLayer>())
            continue;
        Layer& layer = layers.emplace_back(*placed.layer);
        layer.visible = placed.visible;
        layer.opacity = placed.opacity;
        layer.offset = placed.offset;
        layer.tint = placed.tint;
        layer.parallax = placed.parallax;
    }
    return layers;
}

} // namespace

EngineFit::EngineFit(EngineLimits limits, QStringList& warnings)
    : m_limits(std::move(limits)), m_warnings(warnings)
{
}

void EngineFit::warn(const QString& message, const QString& subject)
{
    const QString line =
        message.contains("%2") ? message.arg(m_limits.name, subject) : message.arg(m_limits.name);
    if (!m_warnings.contains(line))
        m_warnings << line;
}

ExportSettings EngineFit::fitted(ExportSettings settings, TiledSyntax syntax)
{
    if (m_limits.onlySyntax.value_or(syntax) != syntax) {
        throw Error(Tr::tr("%1 cannot read this format; the name must end in %2")
                        .arg(m_limits.name, u'.' + QString(mapExtensionOf(*m_limits.onlySyntax))));
    }
    if (settings.encoding == Encoding::Xml && !m_limits.encodings.contains(Encoding::Xml))
        settings.encoding = Encoding::Csv;
    if (!m_limits.encodings.contains(settings.encoding)) {
        m_warnings << Tr::tr("%1 cannot read %2 layers, so they are written as %3")
                          .arg(m_limits.name, encodingNames[int(settings.encoding)],
                               encodingNames[int(m_limits.fallbackEncoding)]);
        settings.encoding = m_limits.fallbackEncoding;
    }
    if (!m_limits.readsTilesetFiles) {
        if (settings.tilesets == ExportSettings::Tilesets::External)
            warn(Tr::tr("%1 cannot read tileset files, so the tilesets are embedded"));
        settings.tilesets = ExportSettings::Tilesets::Embedded;
    }
    if (m_limits.padsTiles && std::exchange(settings.extrusion, 0) != 0)
        m_warnings << Tr::tr("Godot pads tiles by itself, so the sheets are not extruded");
    return settings;
}

void EngineFit::fit(Level& level)
{
    if (level.tiled.infinite && !m_limits.readsInfiniteMaps)
        makeFinite(level);
    if (level.grid.orientation == Orientation::Oblique && !m_limits.knowsObliqueMaps)
        warn(Tr::tr("%1 is not known to read oblique maps"));
    if (m_limits.needsDefaultChunks)
        level.tiled.settings.chunkSize = TiledSettings().chunkSize;
    if (!m_limits.readsGroups &&
        std::ranges::count(level.layers, Layer::Kind::Group, &Layer::kind) > 0) {
        warn(Tr::tr("%1 cannot read groups, so their layers are written without them"));
        level.layers = ungroupedLayers(level);
    }
    if (m_limits.findsByName)
        makeNamesUnique(level.layers);
    noteClass(level.tiled.className);
    fit(level.properties);
    forEachLayer(level.layers, [&](Layer& layer) {
        fit(layer, level.grid.orientation == Orientation::Hexagonal);
    });
}

void EngineFit::makeNamesUnique(std::vector<Layer>& layers)
{
    QSet<QString> original;
    for (const Layer& layer : layers)
        original << layer.name;
    QSet<std::pair<int, QString>> seen;
    for (Layer& layer : layers) {
        if (seen.contains({int(layer.kind()), layer.name})) {
            layer.name = firstFreeName(
                layer.name, " ", [&](const QString& name) { return original.contains(name); });
            original << layer.name;
            warn(Tr::tr(
                     "%1 finds layers by name, so one of two with the same name has become \"%2\""),
                 layer.name);
        }
        seen.insert({int(layer.kind()), layer.name});
        makeNamesUnique(layer.children);
    }
}

void EngineFit::makeFinite(Level& level)
{
    m_warnings << Tr::tr("%1 cannot read infinite maps, so the map is finite and its cell %2,%3 "
                         "has become 0,0")
                      .arg(m_limits.name)
                      .arg(level.tiled.origin.x())
                      .arg(level.tiled.origin.y());
    const QPointF before = Projection(level).tiledOrigin();
    if (((level.grid.stagger.alongX ? level.tiled.origin.x() : level.tiled.origin.y()) & 1) != 0)
        level.grid.stagger.even = !level.grid.stagger.even;
    level.tiled.infinite = false;
    level.tiled.origin = {};
    const QPointF shift = before - Projection(level).tiledOrigin();
    forEachLayer(level.layers, [&](Layer& layer) {
        if (layer.as<ImageLayer>())
            layer.offset += shift;
    });
}

void EngineFit::fit(Layer& layer, bool isHexagonal)
{
    noteClass(layer.className);
    fit(layer.properties);
    if (auto* objects = layer.as<ObjectLayer>()) {
        for (MapObject& object : objects->paint) {
            fit(object.properties);
            object.tile = fitted(object.tile, isHexagonal);
            if (object.shape == MapObject::Shape::Ellipse && m_limits.approximatesEllipses)
                warn(Tr::tr("%1 only approximates ellipses"));
        }
    } else if (layer.as<TileLayer>() && !m_limits.knowsRotatedBit) {
        forEachPlacedTile(layer, [&](TileRef& tile) { tile = fitted(tile, isHexagonal); });
    }
}

TileRef EngineFit::fitted(TileRef tile, bool isHexagonal)
{
    if (m_limits.knowsRotatedBit || (tile.flips() & TileRef::Rotated) == 0)
        return tile;
    // The bit has no effect on other grids, so removing it there loses nothing.
    if (isHexagonal)
        warn(Tr::tr("%1 cannot turn tiles by 120 degrees, so those turns are left out"));
    return tile.withFlips(tile.flips() & ~quint32(TileRef::Rotated));
}

void EngineFit::fit(QList<Tileset>& tilesets)
{
    if (!m_limits.readsEmptyCollections) {
        tilesets.removeIf([](const Tileset& tileset) {
            return tileset.isCollection && tileset.indexCount() == 0;
        });
    }
    QSet<QString> names;
    for (Tileset& tileset : tilesets) {
        fit(tileset);
        if (!m_limits.findsByName || tileset.isMissing)
            continue;
        const QString name = firstFreeName(
            tileset.name, " ", [&](const QString& tried) { return names.contains(tried); });
        if (name != tileset.name)
            warn(Tr::tr("%1 finds tilesets by name, so one has become \"%2\""), name);
        names << (tileset.name = name);
    }
}

void EngineFit::fit(Tileset& tileset)
{
    noteClass(tileset.className);
    fit(tileset.properties);
    for (TileData& tile : tileset.tiles) {
        fit(tile.properties);
        if (tile.collision)
            fit(*tile.collision, false);
    }
    for (WangSet& set : tileset.wangSets) {
        fit(set.properties);
        for (WangColour& colour : set.colours)
            fit(colour.properties);
    }
}

void EngineFit::fit(Properties& properties)
{
    using enum EngineLimits::ClassProperties;
    if (m_limits.needsPlainProperties && removeProperties(properties, isListOrUnsetColour))
        warn(Tr::tr("%1 fails on list properties and unset colours, so they are left out"));
    if (m_limits.classProperties == Refused && removeProperties(properties, isClassProperty))
        warn(Tr::tr("%1 fails on class properties, so they are left out"));
    if (m_limits.classProperties == NeedProjectFile &&
        std::ranges::any_of(std::as_const(properties), isClassProperty))
        warn(Tr::tr("%1 needs Tiled's project file to read class properties"));
}

void EngineFit::noteClass(const QString& className)
{
    if (!className.isEmpty() && !m_limits.knowsClasses)
        warn(Tr::tr("%1 ignores the classes of maps, layers and tilesets"));
}

} // namespace mapwright
