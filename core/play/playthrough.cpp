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

} // namespace

Playthrough::Playthrough(const Definitions& definitions, Level level, std::optional<QPoint> cell)
    : m_legend(definitions.legend), m_level(std::move(level)), m_navGrid(definitions, m_level)
{
    if (const std::optional<Problem> obstacle = reasonNotCheckable(m_level))
        throw Error(obstacle->message);
    const std::optional<PlayerState> player = cell ? m_navGrid.dropOn(*cell) : m_navGrid.start();
    if (!player) {
        throw Error(cell ? Tr::tr("The character cannot stand there.")
                         : Tr::tr("The level has no start that the character can stand on. Point "
                                  "at a floor cell to walk from there."));
    }
    m_player = *player;
    for (const NavGrid::Entity& entity : m_navGrid.entities()) {
        if (entity.role == EntityType::Role::Start)
            deleteObjects(m_legend, m_level, {entity.ref});
        else if (entity.colour != 0)
            forEachCell(entity.cells, [&](QPoint at) { m_remaining.insert(at, entity); });
    }
    arrive();
}

bool Playthrough::step(QPoint direction)
{
    const std::optional<NavGrid::Move> move = m_navGrid.step(m_player, direction);
    if (!move)
        return false;
    m_player = move->player;
    ++m_steps;
    arrive();
    return true;
}

void Playthrough::arrive()
{
    forEachCell(body(), [this](QPoint cell) {
        for (const NavGrid::Entity& entity : m_remaining.values(cell)) {
            const QString name = nameOfEntity(m_legend, entity);
            if (entity.role == EntityType::Role::Key && !m_keyNames.contains(name))
                m_keyNames.append(name);
            // A locked door that the character was dropped on stays closed.
            if (entity.role == EntityType::Role::LockedDoor && (m_player.keys & entity.colour) == 0)
                return;
            deleteObjects(m_legend, m_level, {entity.ref});
            forEachCell(entity.cells, [&](QPoint at) { m_remaining.remove(at, entity); });
        }
    });
    if (!m_stepsToExit && m_navGrid.has(m_player.at, NavGrid::Goal))
        m_stepsToExit = m_steps;
    lookAround();
}

void Playthrough::lookAround()
{
    const QPoint eye = body().center();
    const int radius = sightRadius + m_navGrid.body().width / 2;
    const QRect around = QRect(eye, eye).adjusted(-radius - 1, -radius - 1, radius + 1, radius + 1);
    // Ground that a bridge can cross does not block sight.
    std::array<bool, 256> isLow{};
    for (const Terrain& terrain : std::as_const(m_legend.terrains))
        isLow[terrain.ground] |= terrain.isFeature() && terrain.walkable;
    const Raster<Cell> cells = drawnTerrain(m_level, around);
    Raster<quint8> isOpaque(around);
    forEachCell(around, [&](QPoint cell) {
        const bool isDoor = m_remaining.value(cell).role == EntityType::Role::LockedDoor;
        isOpaque[cell] =
            isDoor || (!m_navGrid.has(cell, NavGrid::Floor) && !isLow[cells[cell].top()]);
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
    m_seen |= m_inSight;
}

Level Playthrough::scene() const
{
    Level scene = m_level;
    if (const auto* type = m_legend.entityTypeWith(EntityType::Role::Start)) {
        MapObject character = MapObject::entity(type->key, m_player.at);
        character.id = scene.takeObjectId(character);
        character.size = body().size();
        // Use a separate layer, so that the character is visible even if other layers are hidden or
        // covered.
        Layer layer = scene.makeLayer(Layer::Kind::Object, "character");
        layer.offset = gridOffsetOf(m_level);
        layer.as<ObjectLayer>()->paint.append(character);
        scene.layers.push_back(std::move(layer));
    }
    return scene;
}

} // namespace mapwright
