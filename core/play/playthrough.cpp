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
    const QPoint way = cell - eye;
    const int length = std::max(std::abs(way.x()), std::abs(way.y()));
    for (int step = 1; step <= length; ++step) {
        if (isOpaque[eye + way * (double(step) / length)] != 0)
            return false;
    }
    return true;
}

} // namespace

Playthrough::Playthrough(const Definitions& definitions, Level level, std::optional<QPoint> cell)
    : m_legend(definitions.legend), m_level(std::move(level)), m_board(definitions, m_level)
{
    if (const std::optional<Problem> obstacle = obstacleToChecks(m_level))
        throw Error(obstacle->message);
    const std::optional<Walker> walker = cell ? m_board.dropOn(*cell) : m_board.start();
    if (!walker) {
        throw Error(cell ? Tr::tr("The character cannot stand there.")
                         : Tr::tr("The level has no start that the character can stand on. Point "
                                  "at a floor cell to walk from there."));
    }
    m_walker = *walker;
    for (const Board::Piece& piece : m_board.pieces()) {
        if (piece.role == EntityType::Role::Start)
            deleteObjects(m_legend, m_level, {piece.ref});
        else if (piece.colour != 0)
            forEachCell(piece.cells, [&](QPoint at) { m_remaining.insert(at, piece); });
    }
    arrive();
}

bool Playthrough::step(QPoint direction)
{
    const std::optional<Board::Move> move = m_board.step(m_walker, direction);
    if (!move)
        return false;
    m_walker = move->walker;
    ++m_steps;
    arrive();
    return true;
}

void Playthrough::arrive()
{
    forEachCell(body(), [this](QPoint cell) {
        for (const Board::Piece& piece : m_remaining.values(cell)) {
            const QString name = nameOfPiece(m_legend, piece);
            if (piece.role == EntityType::Role::Key && !m_keyNames.contains(name))
                m_keyNames.append(name);
            // One that it was dropped on stays shut.
            if (piece.role == EntityType::Role::LockedDoor && (m_walker.keys & piece.colour) == 0)
                return;
            deleteObjects(m_legend, m_level, {piece.ref});
            forEachCell(piece.cells, [&](QPoint at) { m_remaining.remove(at, piece); });
        }
    });
    if (!m_stepsToExit && m_board.has(m_walker.at, Board::Goal))
        m_stepsToExit = m_steps;
    lookAround();
}

void Playthrough::lookAround()
{
    const QPoint eye = body().center();
    const int radius = sightRadius + m_board.movement().width / 2;
    const QRect around = QRect(eye, eye).adjusted(-radius - 1, -radius - 1, radius + 1, radius + 1);
    // What a bridge can span can be seen across.
    std::array<bool, 256> isLow{};
    for (const Terrain& terrain : std::as_const(m_legend.terrains))
        isLow[terrain.ground] |= terrain.isFeature() && terrain.walkable;
    const Raster<Cell> cells = drawnTerrain(m_level, around);
    Raster<quint8> isOpaque(around);
    forEachCell(around, [&](QPoint cell) {
        const bool isDoor = m_remaining.value(cell).role == EntityType::Role::LockedDoor;
        isOpaque[cell] = isDoor || (!m_board.has(cell, Board::Floor) && !isLow[cells[cell].top()]);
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
        MapObject character = MapObject::entity(type->key, m_walker.at);
        character.id = scene.takeObjectId(character);
        character.size = body().size();
        // On a layer of its own, so that no hidden or covered layer hides it.
        Layer layer = scene.makeLayer(Layer::Kind::Object, "character");
        layer.offset = gridOffsetOf(m_level);
        layer.as<ObjectLayer>()->paint.append(character);
        scene.layers.push_back(std::move(layer));
    }
    return scene;
}

} // namespace mapwright
