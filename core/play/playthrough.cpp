#include "core/play/playthrough.h"

#include "core/analysis/findings.h"
#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/edit/object_edits.h"
#include "core/grid/shapes.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

/// The key under which a theme has the sprite of a lever that is on.
constexpr QLatin1StringView pulledLever("lever_on");

bool isInLineOfSight(const Raster<quint8>& isOpaque, QPoint eye, QPoint cell)
{
    const QPoint offset = cell - eye;
    const int length = std::max(std::abs(offset.x()), std::abs(offset.y()));
    for (int step = 1; step <= length; ++step) {
        if (isOpaque[eye + offset * (double(step) / length)] != 0)
            return false;
    }
    return true;
}

QString countedName(const QString& name, int count)
{
    return count > 1 ? QString("%1 ×%2").arg(name).arg(count) : name;
}

} // namespace

Playthrough::Playthrough(const Definitions& definitions, Level level, std::optional<QPoint> cell)
    : m_legend(definitions.legend),
      m_world(std::make_shared<NavWorld>(
          NavWorld::of(std::make_shared<const NavGrid>(definitions, level, Gateways())))),
      m_visits{{std::move(level)}}
{
    begin(0, cell);
}

Playthrough::Playthrough(const Project& project, int levelId, std::optional<QPoint> cell)
    : m_legend(project.legend),
      m_world(std::make_shared<NavWorld>(project.world.contains(levelId)
                                             ? NavWorld::of(project)
                                             : NavWorld::of(std::make_shared<const NavGrid>(
                                                   project, *project.level(levelId), Gateways()))))
{
    for (const WorldJoins::Part& part : m_world->joins->parts)
        m_visits.append(Visit{*project.level(part.levelId)});
    for (const Theme& theme : project.themes) {
        if (theme.entities.contains(pulledLever))
            m_themesWithLevers.insert(theme.id);
    }
    begin(cell ? m_world->partOf(levelId) : m_world->startPart, cell);
}

void Playthrough::begin(int part, std::optional<QPoint> cell)
{
    if (const std::optional<Problem> obstacle = reasonNotCheckable(m_visits[part].level))
        throw Error(obstacle->message);
    const NavGrid& grid = m_world->grid(part);
    const std::optional<QPoint> position = cell ? grid.dropOn(*cell) : grid.start();
    if (!position) {
        throw Error(cell ? Tr::tr("The character cannot stand there.")
                         : Tr::tr("The level has no start that the character can stand on. Point "
                                  "at a floor cell to walk from there."));
    }
    m_world->touchesIdleSites = true;
    m_spot = {part, *position};
    m_inventory = m_world->inventoryAt(m_spot);
    if (m_world->hasSideView())
        m_platformer.emplace(*m_world, m_spot);
    arrive(m_world->touchesIn(part, grid.landOn(*position)));
}

double Playthrough::tick(const Keys& keys)
{
    Platformer& body = m_platformer.value();
    const double seconds = body.tick(keys);
    const bool hasMoved = std::exchange(m_spot, body.spot()) != body.spot();
    m_inventory = body.inventory();
    if (hasMoved || !body.refused().empty())
        m_obstacle = describeObstacle(body.refused());
    m_steps += int(hasMoved);
    if (hasMoved || !body.touched().empty())
        arrive(body.touched());
    return seconds;
}

bool Playthrough::step(QPoint direction)
{
    if (m_platformer) {
        const int before = m_steps;
        if (!navGrid().isSideView())
            tick({direction});
        return m_steps != before;
    }
    const std::optional<NavWorld::Move> move = m_world->step(m_spot, direction);
    const std::optional<Inventory> after =
        move ? m_world->logic->after(m_inventory, move->touches) : std::nullopt;
    m_obstacle = move && !after ? describeObstacle(move->touches) : QString();
    if (!after)
        return false;
    m_spot = move->to;
    m_inventory = *after;
    ++m_steps;
    arrive(move->touches);
    return true;
}

QString Playthrough::describeObstacle(const Touches& touches) const
{
    const ItemLogic& logic = *m_world->logic;
    for (const Touch& touch : touches) {
        const ItemLogic::Site& site = logic.sites()[touch.site];
        std::vector<ItemLogic::Need> needs = site.needs;
        if (!logic.isDone(m_inventory, touch.site))
            std::ranges::copy(site.usesUp, std::back_inserter(needs));
        const auto unmet = std::ranges::find_if(
            needs, [&](const ItemLogic::Need& need) { return !logic.isMet(m_inventory, need); });
        if (unmet == needs.end())
            continue;
        const ItemLogic::Item& item = logic.items()[unmet->item];
        if (item.name.startsWith(ItemRules::leverItem))
            return Tr::tr("A lever opens this.");
        const QString name = m_legend.itemName(item.name);
        return (unmet->isNegated ? Tr::tr("Closed to a player who has: %1") : Tr::tr("Needs: %1"))
            .arg(countedName(name, unmet->count));
    }
    return {};
}

QStringList Playthrough::itemNames() const
{
    QStringList names;
    for (const int item : m_found) {
        const QString& name = m_world->logic->items()[item].name;
        if (const int count = m_world->logic->count(m_inventory, item);
            count > 0 && !name.startsWith(ItemRules::leverItem))
            names.append(countedName(m_legend.itemName(name), count));
    }
    return names;
}

/// Returns true if a site of the logic opens and closes with a switch.
bool Playthrough::isSwitched(int site) const
{
    const ItemLogic& logic = *m_world->logic;
    return std::ranges::any_of(logic.sites()[site].needs, [&](const ItemLogic::Need& need) {
        return need.isNegated || logic.items()[need.item].switchBit >= 0;
    });
}

/// Returns true if a site of the current level is a door or a gate that is closed.
bool Playthrough::isShut(int site) const
{
    const int number = m_world->logic->firstSiteOf(m_spot.part) + site;
    if (isSwitched(number))
        return !m_world->logic->after(m_inventory, {{number}});
    return navGrid().sites()[site].rules.canBlock() && !m_visits[m_spot.part].gone.contains(site);
}

void Playthrough::arrive(const Touches& touches)
{
    using enum EntityType::Role;
    const ItemLogic& logic = *m_world->logic;
    for (const Touch& touch : touches) {
        const ItemLogic::Site& site = logic.sites()[touch.site];
        for (const std::vector<int>* items : {&site.gives, &site.toggles})
            std::ranges::copy_if(*items, std::back_inserter(m_found),
                                 [this](int item) { return !m_found.contains(item); });
        const int part = logic.partOf(touch.site);
        const int own = touch.site - logic.firstSiteOf(part);
        const NavGrid::Entity* entity = m_world->grid(part).entityOfSite(own);
        if (entity && !entity->isLinked && site.toggles.empty() && !isSwitched(touch.site) &&
            (entity->role == None || entity->role == Key || entity->role == LockedDoor))
            m_visits[part].gone.insert(own);
    }
    m_touchCount += int(!touches.empty());
    if (!m_stepsToExit && m_world->isGoal(m_spot))
        m_stepsToExit = m_steps;
    lookAround();
}

void Playthrough::lookAround()
{
    const QPoint eye = body().center();
    const int radius = sightRadius + navGrid().body().width / 2;
    const QRect around = QRect(eye, eye).adjusted(-radius - 1, -radius - 1, radius + 1, radius + 1);
    // Ground that a bridge can cross does not block sight.
    std::array<bool, 256> isLow{};
    for (const Terrain& terrain : std::as_const(m_legend.terrains))
        isLow[terrain.ground] |= terrain.isFeature() && terrain.walkable;
    const Raster<Cell> cells = drawnTerrain(m_visits[m_spot.part].level, around);
    QRegion doors;
    for (const NavGrid::Entity& door : navGrid().entitiesWith(EntityType::Role::LockedDoor)) {
        if (door.site >= 0 && door.cells.intersects(around) && isShut(door.site))
            doors += door.cells;
    }
    Raster<quint8> isOpaque(around);
    forEachCell(around, [&](QPoint cell) {
        const bool isDoor = doors.contains(cell);
        isOpaque[cell] =
            isDoor || (!navGrid().has(cell, NavGrid::Floor) && !isLow[cells[cell].top()]);
    });

    Raster<quint8> isLit(around);
    forEachCell(around.adjusted(1, 1, -1, -1), [&](QPoint cell) {
        if (QPoint::dotProduct(cell - eye, cell - eye) > radius * radius + radius ||
            !isInLineOfSight(isOpaque, eye, cell))
            return;
        isLit[cell] = 1;
        for (const QPoint step : compassSteps)
            isLit[cell + step] |= isOpaque[cell + step];
    });
    m_inSight = shapes::fromMask(isLit) | body();
    m_visits[m_spot.part].seen |= m_inSight;
}

/// Returns true for a standard lever that is on, if the level's theme can draw it so.
bool Playthrough::isPulled(const NavGrid::Entity& entity) const
{
    const ItemLogic& logic = *m_world->logic;
    if (entity.type != ItemRules::leverItem || entity.site < 0 ||
        !m_themesWithLevers.contains(m_visits[m_spot.part].level.theme))
        return false;
    return std::ranges::any_of(logic.sites()[logic.firstSiteOf(m_spot.part) + entity.site].toggles,
                               [&](int item) { return logic.count(m_inventory, item) > 0; });
}

Level Playthrough::scene() const
{
    Level scene = m_visits[m_spot.part].level;
    const EntityType* closedGate = m_legend.standardEntityType(u"gate");
    const EntityType* openGate = m_legend.standardEntityType(u"open_gate");
    const auto isGate = [&](const QString& type) {
        return closedGate && openGate && (type == closedGate->key || type == openGate->key);
    };
    QList<ObjectRef> removed;
    for (const NavGrid::Entity& entity : navGrid().entities()) {
        const bool isOpen = entity.role == EntityType::Role::LockedDoor && entity.site >= 0 &&
                            !entity.isLinked && !isShut(entity.site);
        const MapObject* gate =
            isGate(entity.type) && entity.site >= 0 ? findObject(scene, entity.ref) : nullptr;
        if (gate && gate->isEntity())
            objectToEdit(scene, entity.ref).type = (isOpen ? openGate : closedGate)->key;
        else if (isPulled(entity))
            objectToEdit(scene, entity.ref).type = pulledLever;
        else if (isOpen || entity.role == EntityType::Role::Start ||
                 m_visits[m_spot.part].gone.contains(entity.site))
            removed.append(entity.ref);
    }
    deleteObjects(m_legend, scene, removed);
    if (const auto* type = m_legend.entityTypeWith(EntityType::Role::Start);
        type && !navGrid().isSideView()) {
        MapObject character = MapObject::entity(type->key, m_spot.at);
        character.id = scene.takeObjectId(character);
        character.size = body().size();
        // Use a separate layer, so that the character is visible even if other layers are hidden or
        // covered.
        Layer layer = scene.makeLayer(Layer::Kind::Object, "character");
        layer.offset = gridOffsetOf(scene);
        layer.as<ObjectLayer>()->paint.append(character);
        scene.layers.push_back(std::move(layer));
    }
    return scene;
}

} // namespace mapwright
