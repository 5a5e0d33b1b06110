#include "core/movement/nav_grid.h"

#include "core/base/lookup.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"
#include "core/model/world_geometry.h"
#include "core/movement/entity_reader.h"
#include "core/movement/item_areas.h"
#include "core/movement/level_survey.h"

#include <numeric>

// How a level's entities and links become the triggers of its NavGrid.

namespace mapwright {

namespace {

/// Returns the entities that a tile layer stands for by the conventions. A rectangle of tiles is
/// one entity if its type has a role, so that a wide exit counts once. They have no id and no
/// origin.
QList<MapObject> entitiesInTiles(const Legend& legend, const Level& level, const Layer& layer)
{
    const auto* content = layer.as<TileLayer>();
    const EntityType* type =
        content ? legend.entityType(entityKeyFor(level.rules.conventions, layer.name)) : nullptr;
    if (!type)
        return {};
    const Raster<TileRef> tiles = content->tiles.read(content->tiles.usedBounds());
    Raster<quint8> isSet(tiles.bounds());
    QList<MapObject> entities;
    forEachCell(tiles.bounds(), [&](QPoint cell) {
        isSet[cell] = quint8(!tiles[cell].isNull());
        if (isSet[cell] != 0 && type->role == EntityType::Role::None)
            entities.append(MapObject::entity(type->key, cell));
    });
    for (const QRect& cells :
         type->role == EntityType::Role::None ? QRegion() : shapes::fromMask(isSet))
        entities.emplace_back(MapObject::entity(type->key, cells.topLeft())).size = cells.size();
    return entities;
}

QString ringNameOf(const EntityType& type, const Properties& own)
{
    const Properties properties = withOverrides(type.fields, own);
    const Property* link = findBy(properties, &Property::name, EntityType::linkField);
    return link ? link->value.toString() : QString();
}

ItemSite siteOf(const ItemRules& rules, int levelId, int objectId, const Properties& properties)
{
    ItemSite site{rules, {levelId, objectId}};
    forEachProperty(properties, [&](const Property& property) {
        if (property.type == Property::Type::Object && property.value.toInt() != 0)
            site.references.append(
                {property.level != 0 ? property.level : levelId, property.value.toInt()});
    });
    return site;
}

/// Returns the positions in a layer's base of the objects to read. `layer` is its index.
std::vector<int> positionsToRead(const ObjectLayer& objects, int layer, const LevelSurvey* survey,
                                 bool includesGivers)
{
    std::vector<int> positions;
    if (!survey) {
        positions.resize(objects.base.list().size());
        std::iota(positions.begin(), positions.end(), 0);
        return positions;
    }
    const auto add = [&](const std::vector<ObjectPlace>& places) {
        for (const ObjectPlace place :
             std::ranges::equal_range(places, layer, {}, &ObjectPlace::layer))
            positions.push_back(place.position);
    };
    add(survey->generated().actors());
    if (includesGivers)
        add(survey->generated().givers());
    std::ranges::sort(positions);
    return positions;
}

/// Returns the items that the level's sites and any of the legend's terrains need or use up.
QSet<QString> itemsAskedFor(const Definitions& definitions, const Level& level,
                            const QList<ItemSite>& sites)
{
    QSet<QString> items;
    const auto add = [&](const ItemRules& rules) {
        for (const QString& need : rules.needs + rules.usesUp)
            items.insert(itemOfNeed(need));
    };
    for (const ItemSite& site : sites)
        add(site.rules);
    for (const Terrain& terrain : definitions.legend.terrains)
        add(ItemRules::in(terrain.fields));
    for (const ItemArea& area : itemAreasOf(definitions, level))
        add({.needs = area.needs});
    for (const QString& item : itemsOfMoves(level.rules.movement))
        items.insert(item);
    return items;
}

} // namespace

QPoint NavGrid::middleOf(const QRegion& cells) const
{
    const QRect box = cells.boundingRect();
    const QPoint middle = box.topLeft() + QPoint(box.width() / 2, box.height() / 2);
    const auto rank = [&](QPoint cell) {
        return std::pair(!has(cell, Floor), (cell - middle).manhattanLength());
    };
    QPoint best = cells.begin()->topLeft();
    forEachCell(cells, [&](QPoint cell) { best = rank(cell) < rank(best) ? cell : best; });
    return best;
}

/// Reads the entities, and makes a site of each that has item rules. With a survey, bystanders are
/// left out, except for those that give an item if `includesGivers`.
NavGrid::Rings NavGrid::readEntities(const Definitions& definitions, const Level& level,
                                     bool includesGivers)
{
    m_entities.clear();
    m_places.clear();
    m_sites.clear();
    m_siteEntities.clear();
    const Legend& legend = definitions.legend;
    const EntityReader reader(definitions, level);
    Rings rings;
    const auto add = [&](const PlacedLayer& placed, const MapObject& object, ObjectPlace place) {
        std::optional<Entity> entity = reader.entityOf(placed, object);
        if (!entity)
            return;
        entity->cell = middleOf(entity->cells);
        if (!entity->items.isEmpty()) {
            m_sites.append(siteOf(entity->items, level.id, object.id, reader.propertiesOf(object)));
            m_siteEntities.append(int(m_entities.size()));
        }
        if (entity->role == EntityType::Role::Teleporter)
            rings[{entity->type,
                   ringNameOf(*legend.entityType(entity->type), reader.propertiesOf(object))}]
                .append(int(m_entities.size()));
        m_entities.append(std::move(*entity));
        if (m_survey)
            m_places.push_back(place);
    };
    for (int index = 0; const PlacedLayer& placed : level.placedLayers()) {
        const ObjectPlace last{index, std::numeric_limits<int>::max()};
        if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            const ShownObjects shown(legend, level, *objects);
            for (const int position : positionsToRead(*objects, index, survey(), includesGivers)) {
                if (const MapObject& object = objects->base.list()[position]; shown.isShown(object))
                    add(placed, object, {index, position});
            }
            for (const MapObject& object : objects->paint)
                add(placed, object, last);
        }
        for (const MapObject& entity : entitiesInTiles(legend, level, *placed.layer))
            add(placed, entity, last);
        ++index;
    }
    return rings;
}

NavGrid::Rings NavGrid::addEntities(const Definitions& definitions, const Level& level,
                                    bool keepsAllItems)
{
    Rings rings = readEntities(definitions, level, keepsAllItems);
    // A level may have thousands of coins, which cost nothing as long as nothing asks for them.
    const QSet<QString> wanted = itemsAskedFor(definitions, level, m_sites);
    if (m_survey && !keepsAllItems && wanted.intersects(m_survey->generated().itemsGiven()))
        rings = readEntities(definitions, level, true);
    const QList<ItemSite> sites = std::exchange(m_sites, {});
    const QList<int> entities = std::exchange(m_siteEntities, {});
    for (qsizetype index = 0; index < sites.size(); ++index) {
        const ItemRules& rules = sites[index].rules;
        if (!keepsAllItems && !rules.canBlock() && rules.toggles.isEmpty() &&
            std::ranges::none_of(rules.gives,
                                 [&](const QString& item) { return wanted.contains(item); }))
            continue;
        m_entities[entities[index]].site = int(m_sites.size());
        m_sites.append(sites[index]);
        m_siteEntities.append(entities[index]);
    }
    return rings;
}

NavGrid::Triggers& NavGrid::addTrigger(QPoint position, quint8 traits)
{
    m_traits.set(position, (m_traits.at(position) & ~Plain) | traits);
    return m_triggers[position];
}

void NavGrid::addTriggers(const Legend& legend)
{
    for (const Entity& entity : std::as_const(m_entities)) {
        const bool isOneWay = entity.role == EntityType::Role::OneWay;
        if (entity.site < 0 && !isOneWay)
            continue;
        const bool isSolid = entity.isGate() || !entity.items.toggles.isEmpty();
        forEachCell(positionsOver(entity.cells), [&](QPoint at) {
            if (!has(at, Fits))
                return;
            Triggers& triggers = addTrigger(at, isSolid ? Gate : 0);
            if (isOneWay)
                triggers.arrows |= 1 << legend.entityType(entity.type)->direction;
            if (entity.site >= 0)
                triggers.sites.append(entity.site);
        });
    }
}

void NavGrid::addTeleporters(const Rings& rings, const QList<Teleporter>& departures)
{
    QHash<int, int> teleporterOf;
    for (int index = 0; index < m_entities.size() && !rings.isEmpty(); ++index) {
        if (const Entity& entity = m_entities.at(index);
            entity.role == EntityType::Role::Teleporter) {
            teleporterOf[index] = int(m_teleporters.size());
            m_teleporters.append({entity.cell, entity.cells});
        }
    }
    for (QList<int> ring : rings) {
        ring.removeIf([&](int entity) { return !teleporterOf.contains(entity); });
        std::ranges::stable_sort(ring, {}, [this](int entity) {
            return std::pair(m_entities[entity].cell.y(), m_entities[entity].cell.x());
        });
        for (qsizetype place = 0; ring.size() > 1 && place < ring.size(); ++place) {
            const int next = ring[(place + 1) % ring.size()];
            Teleporter& teleporter = m_teleporters[teleporterOf[ring[place]]];
            teleporter.target = teleporterOf[next];
            teleporter.landing = dropOn(m_entities[next].cell, m_entities[next].cells);
        }
    }
    m_teleporters += departures;
    for (int index = 0; index < m_teleporters.size(); ++index) {
        const Teleporter& teleporter = m_teleporters.at(index);
        if (!teleporter.landing && teleporter.departure < 0)
            continue;
        forEachCell(positionsOver(teleporter.cells), [&](QPoint at) {
            if (has(at, Fits))
                addTrigger(at, Gate).teleporters.append(index);
        });
        if (teleporter.landing)
            addTrigger(*teleporter.landing).isLanding = true;
    }
}

/// Marks the entity at an end as linked, and returns it. Returns null if there is none.
NavGrid::Entity* NavGrid::linkedEntity(const Legend& legend, const Level& level, const LinkEnd& end)
{
    const std::optional<ObjectRef> ref = findLinked(legend, level, end);
    Entity* entity = ref ? findBy(m_entities, &Entity::ref, *ref) : nullptr;
    const MapObject* object = ref && !entity ? findObject(level, *ref) : nullptr;
    // Any shape can be linked, whether or not its class is an entity type.
    if (object) {
        const QRegion cells =
            Placement(legend, level).cellsOfEntity(*object, level.placedLayer(ref->layer).offset);
        entity = &m_entities.emplace_back(Entity{
            *ref, middleOf(cells), cells, object->type.isEmpty() ? object->name : object->type});
    }
    if (entity)
        entity->isLinked = true;
    return entity;
}

QList<NavGrid::Teleporter> NavGrid::findDepartures(const Legend& legend, const Level& level,
                                                   const QList<LinkEnd>& ends)
{
    using enum EntityType::Role;
    QList<NavGrid::Teleporter> found;
    for (int index = 0; index < ends.size(); ++index) {
        if (const std::optional<QPoint> cell = ends[index].cell) {
            found.append({.cell = *cell, .cells = QRect(*cell, *cell), .departure = index});
        } else if (Entity* entity = linkedEntity(legend, level, ends[index])) {
            entity->role = entity->role == Exit || entity->role == EntityType::Role::Teleporter
                               ? Stairs
                               : entity->role;
            found.append({.cell = entity->cell, .cells = entity->cells, .departure = index});
        }
    }
    return found;
}

std::optional<QPoint> NavGrid::arrivalAt(const Legend& legend, const Level& level,
                                         const LinkEnd& end)
{
    if (end.cell)
        return dropOn(*end.cell);
    if (!end.side) {
        const Entity* entity = linkedEntity(legend, level, end);
        return entity ? dropOn(entity->cell, entity->cells) : std::nullopt;
    }
    std::vector<QPoint> open;
    forEachCell(edgeCells(level.size, *end.side), [&](QPoint cell) {
        if (const QPoint at = positionAtEdge(cell, *end.side); has(at, Fits))
            open.push_back(at);
    });
    if (const auto isInAir = [this](QPoint at) { return !sideTerrain().isFoothold(at); };
        m_side && !std::ranges::all_of(open, isInAir))
        std::erase_if(open, isInAir);
    return open.empty() ? std::nullopt : std::optional(open[open.size() / 2]);
}

/// The game ends on an exit, so what lies beyond one cannot trap the player. The checks can only
/// tell that if the exits are triggers, which makes them slower.
void NavGrid::addExits(bool areTriggers)
{
    for (const Entity& exit : entitiesWith(EntityType::Role::Exit)) {
        forEachCell(positionsOver(exit.cells), [&](QPoint at) {
            if (!has(at, Fits))
                return;
            m_traits.set(at, m_traits.at(at) | Goal);
            if (areTriggers)
                addTrigger(at);
            // In side view an exit may be a way in, from which the character falls.
            if (m_side)
                addTrigger(at).isLanding = true;
        });
    }
}

/// Makes triggers of the rims, so that all positions of a zone need the same items.
void NavGrid::addTerrainRims()
{
    forEachCell(m_terrainNeeds.isEmpty() ? QRect() : m_traits.bounds(), [this](QPoint at) {
        const int kind = m_terrainNeeds.kindAt(at);
        const auto isBeyond = [&](QPoint step) {
            return has(at + step, Fits) && m_terrainNeeds.kindAt(at + step) != kind;
        };
        if (kind != 0 && has(at, Plain) && std::ranges::any_of(compassSteps, isBeyond))
            addTrigger(at);
    });
}

} // namespace mapwright
