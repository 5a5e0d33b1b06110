#include "core/movement/named_kinds.h"

#include "core/model/entity_keys.h"
#include "core/model/inherited_properties.h"

namespace mapwright {

bool namesKinds(const Level& level)
{
    return level.rules.movement.isSideView() && !level.rules.conventions.kinds.isEmpty();
}

NamedKinds::NamedKinds(const Definitions& definitions, const Level& level)
    : m_definitions(definitions), m_kinds(level.rules.conventions.kinds),
      m_blocking(definitions, level)
{
    if (m_kinds.isEmpty())
        return;
    for (const Tileset& tileset : definitions.tilesets)
        addTilesOf(tileset);
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const std::optional<SideKind> kind = kindWith(layer.properties, layer.className))
            m_layers[layer.id] = *kind;
        for (const auto& [kind, named] : std::as_const(m_kinds).asKeyValueRange()) {
            if (named.layers.contains(layer.name, Qt::CaseInsensitive))
                m_layers[layer.id] = kind;
        }
        for (const Layer& member : layer.children) {
            if (const std::optional<SideKind> kind = kindOfLayer(layer.id))
                m_layers[member.id] = *kind;
        }
    });
}

void NamedKinds::addTilesOf(const Tileset& tileset)
{
    for (const auto& [index, tile] : tileset.tiles.asKeyValueRange()) {
        if (const std::optional<SideKind> kind =
                kindWith(propertiesOfTile(m_definitions.legend, tile), tile.className))
            m_tiles[TileRef(tileset.id, index).bits()] = *kind;
    }
    for (const auto& [kind, named] : std::as_const(m_kinds).asKeyValueRange()) {
        for (const auto& [name, indexes] : named.tiles.asKeyValueRange()) {
            if (name.compare(tileset.name, Qt::CaseInsensitive) != 0)
                continue;
            for (const int index : indexes)
                m_tiles[TileRef(tileset.id, index).bits()] = kind;
        }
    }
}

std::optional<SideKind> NamedKinds::kindWith(const Properties& properties,
                                             const QString& className) const
{
    const auto isSet = [&](const QString& wanted) { return matchesProperty(properties, wanted); };
    std::optional<SideKind> found;
    for (const auto& [kind, named] : m_kinds.asKeyValueRange()) {
        if (std::ranges::any_of(named.properties, isSet) ||
            (!className.isEmpty() && named.classes.contains(className, Qt::CaseInsensitive)))
            found = kind;
    }
    return found;
}

std::optional<SideKind> NamedKinds::kindOf(TileRef tile) const
{
    const auto found = m_tiles.constFind(tile.withFlips(0).bits());
    return found == m_tiles.cend() ? std::nullopt : std::optional(*found);
}

std::optional<SideKind> NamedKinds::kindOfLayer(int layerId) const
{
    const auto found = m_layers.constFind(layerId);
    return found == m_layers.cend() ? std::nullopt : std::optional(*found);
}

SideKind NamedKinds::kindOf(int layerId, TileRef tile) const
{
    const SideKind unnamed = m_blocking.blocks(layerId, tile) ? SideKind::Solid : SideKind::Air;
    return kindOf(tile).value_or(kindOfLayer(layerId).value_or(unnamed));
}

SideKind NamedKinds::kindOf(const Level& level, int layerId, const MapObject& object) const
{
    if (object.isEntity())
        return kindWith({}, object.type).value_or(SideKind::Air);
    const QString className = classOfObject(m_definitions, object);
    const Properties properties =
        withOverrides(inheritedProperties(m_definitions, level, object), object.properties);
    if (const std::optional<SideKind> own =
            kindWith(properties, className.isEmpty() ? object.name : className))
        return *own;
    if (m_definitions.legend.entityType(
            entityKeyOfObject(m_definitions, level.rules.conventions, object)))
        return SideKind::Air;
    const SideKind unnamed =
        m_blocking.blocks(level, layerId, object) ? SideKind::Solid : SideKind::Air;
    return kindOf(object.tile).value_or(kindOfLayer(layerId).value_or(unnamed));
}

} // namespace mapwright
