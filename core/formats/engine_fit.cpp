#include "core/formats/engine_fit.h"

#include "core/error.h"
#include "core/formats/tile_data.h"
#include "core/model/projection.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// Whether the frames lie evenly spaced along one row or one column of the atlas.
bool isRegular(const Tileset& tileset, const QList<AnimationFrame>& frames)
{
    if (frames.size() < 2)
        return true;
    const auto stepTo = [&](qsizetype frame) {
        return tileset.tileRect(frames[frame].tile).topLeft() -
               tileset.tileRect(frames[frame - 1].tile).topLeft();
    };
    const QPoint step = stepTo(1);
    bool isEven = std::min(step.x(), step.y()) == 0 && !step.isNull();
    for (qsizetype frame = 2; frame < frames.size(); ++frame)
        isEven = isEven && stepTo(frame) == step;
    return isEven && !tileset.isCollection;
}

/// Removes lists and unset colours at any depth, and returns whether there were any.
template <typename List>
bool removeUnplain(List& properties)
{
    const auto removed = std::ranges::remove_if(properties, [](const Property& property) {
        return property.type == Property::Type::List || (property.type == Property::Type::Colour &&
                                                         !property.value.value<QColor>().isValid());
    });
    bool hadAny = !removed.empty();
    properties.erase(removed.begin(), removed.end());
    for (Property& property : properties)
        hadAny = removeUnplain(property.members) || hadAny;
    return hadAny;
}

} // namespace

EngineFit::EngineFit(EngineLimits limits, QStringList& warnings)
    : m_limits(std::move(limits)), m_warnings(warnings)
{
}

void EngineFit::say(const QString& message, const QString& subject)
{
    const QString line =
        message.contains("%2") ? message.arg(m_limits.name, subject) : message.arg(m_limits.name);
    if (!m_warnings.contains(line))
        m_warnings << line;
}

ExportSettings EngineFit::fitted(ExportSettings settings, FileFormat format)
{
    if (m_limits.onlyFormat.value_or(format) != format) {
        throw Error(Tr::tr("%1 cannot read this format; the name must end in %2")
                        .arg(m_limits.name, format == FileFormat::Tmx ? ".tmj" : ".tmx"));
    }
    if (!m_limits.encodings.contains(settings.encoding)) {
        m_warnings << Tr::tr("%1 cannot read %2 layers, so they are written as %3")
                          .arg(m_limits.name, encodingNames()[int(settings.encoding)],
                               encodingNames()[int(m_limits.fallbackEncoding)]);
        settings.encoding = m_limits.fallbackEncoding;
    }
    if (!m_limits.readsTilesetFiles) {
        if (settings.tilesets == ExportSettings::Tilesets::External)
            say(Tr::tr("%1 cannot read tileset files, so the tilesets are embedded"));
        settings.tilesets = ExportSettings::Tilesets::Embedded;
    }
    return settings;
}

void EngineFit::fit(Level& level)
{
    if (level.infinite && !m_limits.readsInfiniteMaps)
        makeFinite(level);
    if (level.orientation == Orientation::Oblique && !m_limits.knowsObliqueMaps)
        say(Tr::tr("%1 is not known to read oblique maps"));
    noteClass(level.className);
    fit(level.properties);
    forEachLayer(level.layers,
                 [&](Layer& layer) { fit(layer, level.orientation == Orientation::Hexagonal); });
}

void EngineFit::makeFinite(Level& level)
{
    m_warnings << Tr::tr("%1 cannot read infinite maps, so the map is finite and its cell %2,%3 "
                         "has become 0,0")
                      .arg(m_limits.name)
                      .arg(level.origin.x())
                      .arg(level.origin.y());
    const QPointF before = Projection(level).tiledOrigin();
    if (((level.stagger.alongX ? level.origin.x() : level.origin.y()) & 1) != 0)
        level.stagger.even = !level.stagger.even;
    level.infinite = false;
    level.origin = {};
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
                say(Tr::tr("%1 only approximates ellipses"));
        }
    } else if (auto* tiles = layer.as<TileLayer>(); tiles && !m_limits.knowsRotatedBit) {
        Raster<TileRef> all = tiles->tiles.read(tiles->tiles.bounds());
        for (TileRef& tile : all.values())
            tile = fitted(tile, isHexagonal);
        tiles->tiles.write(all);
    }
}

TileRef EngineFit::fitted(TileRef tile, bool isHexagonal)
{
    if (m_limits.knowsRotatedBit || (tile.flips() & TileRef::Rotated) == 0)
        return tile;
    // Elsewhere the bit means nothing, so nothing is lost with it.
    if (isHexagonal)
        say(Tr::tr("%1 cannot turn tiles by 120 degrees, so those turns are left out"));
    return tile.withFlips(tile.flips() & ~quint32(TileRef::Rotated));
}

void EngineFit::fit(QList<Tileset>& tilesets)
{
    QSet<QString> names;
    for (Tileset& tileset : tilesets) {
        fit(tileset);
        if (!m_limits.findsTilesetsByName || tileset.isMissing)
            continue;
        const QString name = firstFreeName(
            tileset.name, " ", [&](const QString& tried) { return names.contains(tried); });
        if (name != tileset.name)
            say(Tr::tr("%1 finds tilesets by name, so one has become \"%2\""), name);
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
        if (m_limits.needsRegularAnimations && !isRegular(tileset, tile.animation))
            say(Tr::tr("%1 skips the animations of \"%2\" whose frames are not evenly spaced in "
                       "one row or column"),
                tileset.name);
    }
    for (WangSet& set : tileset.wangSets) {
        fit(set.properties);
        for (WangColour& colour : set.colours)
            fit(colour.properties);
    }
}

void EngineFit::fit(Properties& properties)
{
    if (!m_limits.needsPlainProperties)
        return;
    if (removeUnplain(properties))
        say(Tr::tr("%1 fails on list properties and unset colours, so they are left out"));
    if (findBy(properties, &Property::type, Property::Type::Class))
        say(Tr::tr("%1 needs Tiled's project file to read class properties"));
}

void EngineFit::noteClass(const QString& className)
{
    if (!className.isEmpty() && !m_limits.knowsClasses)
        say(Tr::tr("%1 ignores the classes of maps, layers and tilesets"));
}

} // namespace mapwright
