#include "core/movement/nav_grid.h"

#include "core/base/lookup.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

bool goesAgainst(quint8 arrows, QPoint direction)
{
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        if ((arrows >> side & 1) != 0 && QPoint::dotProduct(sideSteps[side], direction) < 0)
            return true;
    }
    return false;
}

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

/// Returns a teleporter's link: from its own property, or else its template's, or else its tile's.
QString linkOf(const Definitions& definitions, const Level& level, const MapObject& teleporter)
{
    Properties properties = definitions.legend.propertiesOf(level.detached(teleporter));
    const Tileset* tileset = definitions.tilesetOf(teleporter.tile);
    if (const TileData* tile = tileset ? tileset->dataOf(teleporter.tile.index()) : nullptr)
        properties += tile->properties;
    const Property* link =
        findBy(std::as_const(properties), &Property::name, EntityType::linkField);
    return link ? link->value.toString() : QString();
}

} // namespace

NavGrid::NavGrid(const Definitions& definitions, const Level& level)
    : NavGrid(definitions, level, MovementModel::of(level.rules.movement))
{
}

NavGrid::NavGrid(const Definitions& definitions, const Level& level,
                 std::shared_ptr<const MovementModel> model)
    : m_movement(level.rules.movement), m_model(std::move(model)), m_body(m_model->body())
{
    if (m_model->standsOnAllFloor()) {
        m_traits = surfaceOf(definitions, level, {Floor | Fits | Plain, Void});
    } else {
        m_traits = surfaceOf(definitions, level, {Floor, Void});
        const Raster<quint8> fits = m_model->positionsOn(m_traits, Floor);
        std::ranges::transform(
            m_traits.values(), fits.values(), m_traits.values().begin(),
            [](quint8 traits, quint8 doesFit) { return doesFit ? traits | Fits | Plain : traits; });
    }
    addEntities(definitions, level);
    if (const Entity* start = findBy(m_entities, &Entity::role, EntityType::Role::Start))
        m_start = dropOn(start->cell, start->cells);
}

void NavGrid::assumeStart(QPoint position)
{
    for (quint8& traits : m_traits.values()) {
        if ((traits & Fits) != 0)
            traits = Floor | Fits | Plain;
    }
    m_triggers.clear();
    m_start = PlayerState{position};
    m_isStartAssumed = true;
}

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

void NavGrid::addEntities(const Definitions& definitions, const Level& level)
{
    using enum EntityType::Role;
    const Legend& legend = definitions.legend;
    const Placement placement(definitions, level);
    QMap<std::pair<QString, QString>, QList<int>> rings;
    const auto add = [&](const PlacedLayer& placed, const MapObject& object) {
        const QString key = placement.entityKeyOf(object);
        const EntityType* type = legend.entityType(key);
        if (type ? type->isProp : !object.isEntity())
            return;
        const QRegion cells = placement.cellsOfEntity(object, placed.offset);
        Entity entity{ObjectRef::to(placed.layer->id, object), middleOf(cells), cells, key,
                      type ? type->role : None};
        if (entity.role == Key || entity.role == LockedDoor)
            entity.colour = Keys(
                1 << std::max(
                    0, int(QStringList{"key_red", "key_green", "key_blue", "key_yellow"}.indexOf(
                           ((*type).itemRules().gives + (*type).itemRules().needs).value(0)))));
        if (entity.role == LockedDoor)
            m_doorColours |= entity.colour;
        if (entity.role == Teleporter) {
            rings[{entity.type, linkOf(definitions, level, object)}].append(
                int(m_teleporters.size()));
            m_teleporters.append({entity.cell, entity.cells});
        }
        m_entities.append(entity);
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            for (const MapObject* object : ShownObjects(legend, level, *objects).all())
                add(placed, *object);
        }
        for (const MapObject& entity : entitiesInTiles(legend, level, *placed.layer))
            add(placed, entity);
    }

    for (const Entity& entity : std::as_const(m_entities)) {
        if (entity.role != None && entity.role != Start && entity.role != Teleporter)
            addTrigger(entity, *legend.entityType(entity.type));
    }
    linkTeleporters(rings);
}

void NavGrid::addTrigger(const Entity& entity, const EntityType& type)
{
    using enum EntityType::Role;
    forEachCell(positionsOver(entity.cells), [&](QPoint at) {
        if (!has(at, Fits) || (entity.role == Key && (entity.colour & m_doorColours) == 0))
            return;
        if (entity.role == Exit) {
            m_traits[at] |= Goal;
            return;
        }
        m_traits[at] &= ~Plain;
        if (entity.role != Key)
            m_traits[at] |= Gate;
        Triggers& triggers = m_triggers[at];
        if (entity.role == OneWay)
            triggers.arrows |= 1 << type.direction;
        else
            (entity.role == Key ? triggers.keys : triggers.doors) |= entity.colour;
    });
}

void NavGrid::linkTeleporters(const QMap<std::pair<QString, QString>, QList<int>>& rings)
{
    for (QList<int> ring : rings) {
        std::ranges::stable_sort(ring, {}, [this](int index) {
            return std::pair(m_teleporters[index].cell.y(), m_teleporters[index].cell.x());
        });
        for (qsizetype place = 0; ring.size() > 1 && place < ring.size(); ++place) {
            Teleporter& teleporter = m_teleporters[ring[place]];
            teleporter.target = ring[(place + 1) % ring.size()];
            const Teleporter& target = m_teleporters[teleporter.target];
            if (const std::optional<PlayerState> there = dropOn(target.cell, target.cells))
                teleporter.landing = there->at;
        }
    }
    for (int index = 0; index < m_teleporters.size(); ++index) {
        forEachCell(positionsOver(m_teleporters[index].cells), [&](QPoint at) {
            if (has(at, Fits) && m_teleporters[index].landing) {
                m_traits[at] = (m_traits[at] & ~Plain) | Gate;
                m_triggers[at].teleporters.append(index);
            }
        });
    }
}

QList<NavGrid::Entity> NavGrid::entitiesWith(EntityType::Role role) const
{
    QList<Entity> found;
    std::ranges::copy_if(m_entities, std::back_inserter(found),
                         [&](const Entity& entity) { return entity.role == role; });
    return found;
}

const NavGrid::Triggers& NavGrid::triggersAt(QPoint position) const
{
    static const Triggers none;
    const auto found = has(position, Plain) ? m_triggers.end() : m_triggers.find(position);
    return found == m_triggers.end() ? none : *found;
}

QRect NavGrid::positionsOver(QPoint cell) const
{
    return m_body.positionsOver({cell, cell});
}

QRegion NavGrid::positionsOver(const QRegion& cells) const
{
    if (m_body.width == 1)
        return cells;
    QRegion positions;
    for (const QRect& rect : cells)
        positions += m_body.positionsOver(rect);
    return positions;
}

std::optional<PlayerState> NavGrid::dropOn(QPoint first, const QRegion& cells) const
{
    std::optional<PlayerState> player = dropOn(first);
    forEachCell(cells, [&](QPoint cell) { player = player ? player : dropOn(cell); });
    return player;
}

std::optional<PlayerState> NavGrid::dropOn(QPoint cell) const
{
    const auto offCentre = [&](QPoint at) {
        return (2 * (at - cell) + QPoint(1, 1) * (m_body.width - 1)).manhattanLength();
    };
    std::optional<QPoint> best;
    forEachCell(positionsOver(cell), [&](QPoint at) {
        if (has(at, Fits) && (!best || offCentre(at) < offCentre(*best)))
            best = at;
    });
    if (!best)
        return std::nullopt;
    return PlayerState{*best, triggersAt(*best).keys};
}

Regions NavGrid::regionsBetween(const QList<Entity>& gates) const
{
    Raster<quint8> cells = m_traits;
    for (const Entity& gate : gates)
        forEachCell(gate.cells & cells.bounds(), [&](QPoint cell) { cells[cell] = 0; });
    return Regions(cells, connectivity(), Floor);
}

std::optional<NavGrid::Move> NavGrid::step(PlayerState from, QPoint offset) const
{
    const QPoint to = from.at + offset;
    return targetsFrom(from.at).contains(to) ? enter(from, to) : std::nullopt;
}

std::optional<NavGrid::Move> NavGrid::enter(PlayerState from, QPoint to) const
{
    if (has(to, Plain) && !has(from.at, Gate))
        return Move{{to, from.keys}};

    const Triggers& here = triggersAt(from.at);
    const Triggers& there = triggersAt(to);
    if ((there.doors & ~from.keys) != 0 || goesAgainst(here.arrows | there.arrows, to - from.at))
        return std::nullopt;
    for (const int index : there.teleporters) {
        if (here.teleporters.contains(index))
            continue;
        const QPoint landing = *m_teleporters[index].landing;
        return Move{{landing, Keys(from.keys | triggersAt(landing).keys)}, index};
    }
    return Move{{to, Keys(from.keys | there.keys)}};
}

} // namespace mapwright
