#include "core/movement/blocking_rules.h"

#include "core/model/inherited_properties.h"

namespace mapwright {

QSet<int> blockingLayerIds(const Level& level)
{
    const Conventions& conventions = level.rules.conventions;
    QSet<int> ids(level.rules.blocking.layers.begin(), level.rules.blocking.layers.end());
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto isOnLayer = [&](const QString& wanted) {
            return matchesProperty(layer.properties, wanted);
        };
        if (conventions.blockingLayers.contains(layer.name, Qt::CaseInsensitive) ||
            std::ranges::any_of(conventions.blockingProperties, isOnLayer))
            ids.insert(layer.id);
        for (const Layer& member : layer.children) {
            if (ids.contains(layer.id))
                ids.insert(member.id);
        }
    });
    return ids;
}

QSet<quint32> tilesWithShapes(const QList<Tileset>& tilesets)
{
    QSet<quint32> bits;
    for (const Tileset& tileset : tilesets) {
        for (const auto& [index, tile] : tileset.tiles.asKeyValueRange()) {
            const auto* shapes = tile.collision ? tile.collision->as<ObjectLayer>() : nullptr;
            if (shapes && !shapes->paint.isEmpty())
                bits.insert(TileRef(tileset.id, index).bits());
        }
    }
    return bits;
}

bool matchesProperty(const Properties& properties, const QString& wanted)
{
    const QString name = wanted.section(u'=', 0, 0);
    return std::ranges::any_of(properties, [&](const Property& property) {
        if (property.name.compare(name, Qt::CaseInsensitive) != 0)
            return false;
        const QString value = property.value.toString();
        return wanted.contains(u'=')
                   ? value.compare(wanted.section(u'=', 1), Qt::CaseInsensitive) == 0
                   : value != u"0" && value.compare(u"false", Qt::CaseInsensitive) != 0;
    });
}

BlockingRules::BlockingRules(Definitions definitions, const Level& level)
    : m_definitions(std::move(definitions)), m_conventions(level.rules.conventions),
      m_layers(blockingLayerIds(level))
{
    if (level.rules.conventions.shapesBlock)
        m_tiles = tilesWithShapes(m_definitions.tilesets);
    for (const TileRef tile : level.rules.blocking.tiles)
        m_tiles.insert(tile.withFlips(0).bits());
    for (const Tileset& tileset : std::as_const(m_definitions.tilesets))
        addTilesOf(tileset);
    if (level.fill && !level.rules.saysWhatBlocks())
        addFillWalls(level.fill->style);
}

void BlockingRules::addTilesOf(const Tileset& tileset)
{
    const Conventions& conventions = m_conventions;
    for (const auto& [name, indexes] : conventions.blockingTiles.asKeyValueRange()) {
        for (const int index :
             name.compare(tileset.name, Qt::CaseInsensitive) == 0 ? indexes : QList<int>())
            m_tiles.insert(TileRef(tileset.id, index).bits());
    }
    if (conventions.blockingProperties.isEmpty())
        return;
    for (const auto& [index, tile] : tileset.tiles.asKeyValueRange()) {
        if (hasBlockingProperty(propertiesOfTile(m_definitions.legend, tile)))
            m_tiles.insert(TileRef(tileset.id, index).bits());
    }
}

void BlockingRules::addFillWalls(const FillStyle& style)
{
    const Tileset* tileset =
        findBy(std::as_const(m_definitions.tilesets), &Tileset::id, style.wang.tileset);
    const WangSet set = tileset ? tileset->wangSets.value(style.wang.set) : WangSet();
    for (const Terrain& terrain : std::as_const(m_definitions.legend.terrains)) {
        if (terrain.walkable)
            continue;
        if (!style.usesWangSet() && style.tiles.contains(terrain.key))
            m_tiles.insert(style.tiles[terrain.key].withFlips(0).bits());
        const int colour = style.wang.colours.value(terrain.key);
        for (const auto& [index, id] : set.tiles.asKeyValueRange()) {
            if (colour != 0 && std::ranges::count(id, colour) > 0)
                m_tiles.insert(TileRef(style.wang.tileset, index).bits());
        }
    }
}

bool BlockingRules::hasBlockingProperty(const Properties& properties) const
{
    return std::ranges::any_of(m_conventions.blockingProperties, [&](const QString& wanted) {
        return matchesProperty(properties, wanted);
    });
}

bool BlockingRules::blocks(const Level& level, int layerId, const MapObject& object) const
{
    if (blocksAllOn(layerId))
        return true;
    if (m_conventions.blockingProperties.isEmpty())
        return blocks(object.tile);
    // An object can switch off the property that its tile blocks by.
    const Properties inherited = inheritedProperties(m_definitions, level, object);
    return hasBlockingProperty(withOverrides(inherited, object.properties)) ||
           (blocks(object.tile) && !hasBlockingProperty(inherited));
}

bool BlockingRules::mayBlockOn(int layerId) const
{
    return blocksAllOn(layerId) || !m_tiles.isEmpty() ||
           !m_conventions.blockingProperties.isEmpty();
}

} // namespace mapwright
