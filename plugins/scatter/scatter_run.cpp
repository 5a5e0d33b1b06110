#include "scatter_run.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/loop_progress.h"
#include "core/generate/toolkit/partial_run.h"
#include "core/generate/toolkit/surroundings.h"
#include "scatter_generator.h"

namespace mapwright::scatter {

namespace {

QRect blockAround(QPoint cell, int reach)
{
    return QRect(cell, cell).adjusted(-reach, -reach, reach, reach);
}

Place placeOf(const QString& choice)
{
    static const QStringList keys{"anywhere", "dead_ends", "corners",
                                  "walls",    "open",      "wall_faces"};
    return Place(keys.indexOf(choice));
}

bool isSolid(const Generation& generation)
{
    if (const Terrain* terrain = generation.legend().terrain(generation.terrain("terrain")))
        return !terrain->walkable;
    using enum EntityType::Role;
    const EntityType* type = generation.entityType("entity");
    if (type && type->isProp)
        return type->blocks;
    return generation.flag("solid") || (type && (type->role == LockedDoor || type->role == OneWay));
}

} // namespace

ScatterRun::ScatterRun(Generation& generation)
    : m_generation(generation), m_cells(generation.cells()), m_ground(generation),
      m_side(sideGroundOf(generation)), m_terrain(generation.terrain("terrain")),
      m_entity(m_terrain == 0 ? generation.entityType("entity") : nullptr),
      m_isProp(m_entity && m_entity->isProp),
      m_size(m_entity ? QRectF({}, m_entity->size).toAlignedRect().size() : QSize(1, 1)),
      m_filter(generation), m_fields(generation, m_entity),
      m_place(placeOf(generation.choice("place"))),
      m_isOnWalls(m_filter.wantsWall() || m_place == Place::WallFaces),
      m_on(generation.terrain("on")), m_isSolid(isSolid(generation)),
      m_spacing(generation.integer("spacing")), m_nearest(generation.integer("least_distance")),
      m_farthest(generation.integer("greatest_distance")), m_isReserved(m_cells.bounds()),
      m_isCrowded(m_cells.bounds())
{
    const std::optional<QPoint> start = wayInto(generation);
    const bool hasStart =
        start && (m_side ? m_side->positionOn(*start).has_value() : m_ground.isOpen(*start));
    const bool asksForDistance = m_nearest > 0 || m_farthest > 0 || m_fields.needsDistance();
    // Scenery need not be within reach.
    if (hasStart && (asksForDistance || (m_entity && !m_isProp)))
        measureDistances(*start);
    else if (asksForDistance)
        warn(ScatterGenerator::tr(
            "The level has no start yet, so the distances from it are ignored."));
    if (m_fields.needsDistance() && !m_distances.values().empty())
        m_maxDistance = std::max(1, std::ranges::max(m_distances.values()));
    reserveAroundEntities();
}

void ScatterRun::run()
{
    // This is no error, because a project may have a torch of its own that a preset's step names.
    if (m_isOnWalls && !m_isProp) {
        warn(ScatterGenerator::tr(
            "Nothing is scattered, because only props can be placed on walls. Make the entity type "
            "a prop in the legend."));
        return;
    }
    if (m_terrain == 0 && !m_entity) {
        m_generation.warn(ScatterGenerator::tr(
            "Nothing is scattered, because neither an entity nor a terrain is chosen."));
        m_generation.addFrame(ScatterGenerator::tr("There is nothing to scatter"));
        return;
    }
    if (m_filter.findsNoRoom())
        warn(ScatterGenerator::tr("No room has the tag or name %1, so nothing is scattered.")
                 .arg(m_generation.choice("rooms")));
    Candidates candidates = findCandidates(m_place);
    const bool isSelection = isPartial(m_generation);
    const qint64 kept = isSelection ? 0 : keptCount();
    const int count = m_generation.integer("count");
    qint64 minimum = isSelection ? 0 : m_generation.integer("minimum") - kept;
    qint64 wanted = count > 0 ? countForRun(m_generation, count) - kept
                              : m_generation.share("density").of(std::ssize(candidates));
    wanted = std::max({wanted, minimum, qint64{0}});
    if (m_entity && m_entity->isUnique()) {
        wanted = std::min<qint64>(wanted, 1);
        minimum = std::min<qint64>(minimum, 1);
    }
    if (m_entity && m_entity->role == EntityType::Role::Exit)
        m_generation.promise(Generation::Promise::Exit);

    placeAmong(std::move(candidates), wanted);
    placeElsewhere(minimum);
    addFrame();
    // A density is only an upper bound.
    if (const qint64 needed = count > 0 ? wanted : minimum; m_placed < needed) {
        m_generation.warn(
            ScatterGenerator::tr(
                "%3: there is space for only %1 of %2. Try less spacing or fewer conditions.")
                .arg(m_placed)
                .arg(needed)
                .arg(name()));
    }
}

void ScatterRun::placeAmong(Candidates candidates, qint64 wanted)
{
    constexpr int frames = 5;
    const qint64 perFrame = wanted / frames + 1;
    m_candidateCount = std::ssize(candidates);
    m_generation.random().shuffle(candidates, m_candidateCount);
    LoopProgress progress(m_generation, m_candidateCount, 0.5, 1);
    for (const int number : candidates) {
        const QPoint cell(number % m_cells.width(), number / m_cells.width());
        progress.step();
        if (m_placed >= wanted)
            break;
        if (m_isCrowded[cell] != 0 || !mayTake(cell) || blocksPath(cell))
            continue;
        if (sideKind() == SideKind::Water) {
            const QList<QPoint> pool = poolAt(cell);
            if (pool.isEmpty())
                continue;
            for (const QPoint at : pool)
                m_cells[at] = m_generation.legend().placed(m_terrain, m_cells[at]);
        } else {
            put(cell);
            if (m_terrain != 0)
                growPatch(cell);
        }
        keepOthersAway(cell);
        if (++m_placed % perFrame == 0 && m_placed < wanted)
            addFrame();
    }
}

void ScatterRun::placeElsewhere(qint64 minimum)
{
    if (m_placed < minimum && m_place == Place::DeadEnds)
        placeAmong(findCandidates(Place::Corners), minimum);
    if (m_placed < minimum && !m_isOnWalls)
        placeAmong(findCandidates(Place::Anywhere), minimum);
    if (m_placed < minimum && std::exchange(m_on, 0) != 0 && !m_isOnWalls)
        placeAmong(findCandidates(Place::Anywhere), minimum);
}

QString ScatterRun::name() const
{
    return displayName(m_entity ? m_entity->name : m_generation.legend().terrain(m_terrain)->name);
}

/// Names the step as the editor does, because a recipe often has several of this generator.
void ScatterRun::warn(const QString& message)
{
    m_generation.warn(m_entity || m_terrain != 0
                          ? ScatterGenerator::tr("Step \"Scatter: %1\": %2").arg(name(), message)
                          : message);
}

void ScatterRun::addFrame()
{
    m_generation.addFrame(ScatterGenerator::tr("%2: %1 placed, among %n suitable cell(s)", nullptr,
                                               int(m_candidateCount))
                              .arg(m_placed)
                              .arg(name()));
}

/// Sets each cell's distance to that of the nearest position where the character touches it.
void ScatterRun::measureDistances(QPoint start)
{
    if (m_side) {
        m_distances = m_entity && !m_isProp ? m_side->expectedDistancesFrom(start)
                                            : m_side->openDistancesFrom(start);
        return;
    }
    const Body body = bodyOf(m_generation);
    const std::optional<QPoint> position = body.standOn(start, m_ground.positions());
    if (!position)
        return;
    m_distances = m_generation.movementModel().distancesFrom({*position}, m_ground.positions());
    if (body.width == 1)
        return;
    const Raster<int> ofPositions = m_distances;
    forEachCell(m_distances.bounds(), [&](QPoint at) {
        const int distance = ofPositions[at];
        forEachCell(distance == unreached ? QRect() : body.at(at), [&](QPoint cell) {
            if (m_distances[cell] == unreached || distance < m_distances[cell])
                m_distances[cell] = distance;
        });
    });
}

qint64 ScatterRun::keptCount() const
{
    return std::ranges::count_if(m_generation.objects(), [this](const MapObject& object) {
        return m_entity && object.type == m_entity->key && m_generation.isKept(object) &&
               (m_generation.fixed()[object.cell()] & Generation::Outside) == 0;
    });
}

/// Reserves the cells, and for solid objects a gap as wide as the character. With that gap, if the
/// character can walk around each object, it can walk around all of them.
void ScatterRun::reserve(const QRect& cells)
{
    const int gap = m_isSolid ? passageWidth(m_generation) : 0;
    forEachCell(cells.adjusted(-gap, -gap, gap, gap) & m_cells.bounds(),
                [&](QPoint cell) { m_isReserved[cell] = 1; });
}

void ScatterRun::reserveAroundEntities()
{
    const QSet<QString> props = m_generation.legend().propKeys();
    for (const MapObject& object : m_generation.objects()) {
        if (!object.isEntity())
            continue;
        // Entities need room around them, but props may stand side by side.
        if (props.contains(object.type))
            forEachCell(cellsOf(m_generation, object),
                        [this](QPoint cell) { m_isReserved[cell] = 1; });
        else
            reserve(cellsOf(m_generation, object));
        if (m_entity && object.type == m_entity->key)
            keepOthersAway(object.cell());
    }
}

ScatterRun::Candidates ScatterRun::findCandidates(Place place)
{
    LoopProgress progress(m_generation, std::ssize(m_cells.values()), 0.1, 0.5);
    Candidates found;
    forEachCell(m_cells.bounds(), [&](QPoint cell) {
        progress.step();
        if (mayTake(cell) && matchesPlace(cell, place) && !blocksPath(cell))
            found.push_back(cell.y() * m_cells.width() + cell.x());
    });
    return found;
}

bool ScatterRun::matchesPlace(QPoint cell, Place place) const
{
    // In side view everything has the ground under it, and a pool lies wherever there is a hollow.
    if (m_side && place == Place::Open) {
        const QRect around = cellsAt(cell).adjusted(-1, -1, 1, 0);
        bool isOpen = true;
        forEachCell(around, [&](QPoint at) { isOpen = isOpen && m_ground.isOpen(at); });
        return isOpen || sideKind() == SideKind::Water;
    }
    if (place == Place::DeadEnds)
        return m_ground.isDeadEnd(cell);
    if (place == Place::Corners)
        return m_ground.isCorner(cell);
    int byWall = 0;
    int inTheOpen = 0;
    int onFace = 0;
    forEachCell(cellsAt(cell), [&](QPoint at) {
        byWall += int(place == Place::Walls && m_ground.isByWall(at));
        inTheOpen += int(place == Place::Open && m_ground.isInTheOpen(at));
        onFace += int(place == Place::WallFaces && m_ground.isWallFace(at));
    });
    if (place == Place::Walls)
        return byWall > 0;
    if (place == Place::WallFaces)
        return onFace == m_size.width();
    return place != Place::Open || inTheOpen == m_size.width() * m_size.height();
}

int ScatterRun::distanceOf(QPoint cell) const
{
    int distance = m_distances.valueOr(m_side ? cellsAt(cell).bottomLeft() : cell, 0);
    for (const QPoint step :
         m_isOnWalls ? std::span<const QPoint>(sideSteps) : std::span<const QPoint>())
        distance = std::max(distance, m_distances.valueOr(cell + step, unreached));
    return distance;
}

bool ScatterRun::blocksPath(QPoint cell) const
{
    if (!m_isSolid || m_isOnWalls || sideKind() == SideKind::Water)
        return false;
    return m_isProp || m_size != QSize(1, 1) ? !m_ground.canWalkAround(cellsAt(cell))
                                             : !m_ground.canWalkAround(cell);
}

bool ScatterRun::mayTakeForProp(const QRect& cells) const
{
    bool isFree = m_cells.bounds().contains(cells);
    forEachCell(isFree ? cells : QRect(), [&](QPoint at) {
        const Cell here = m_cells[at];
        // Paint would hide a prop, and it does not belong on a door or a road.
        isFree = isFree && m_generation.fixed()[at] == 0 && m_isReserved[at] == 0 &&
                 !here.isEmpty() && m_ground.isOpen(at) != m_isOnWalls &&
                 (m_on == 0 ? here.feature == 0 : here.top() == m_on);
    });
    return isFree;
}

bool ScatterRun::isAtDistance(QPoint cell) const
{
    if (!m_distances.contains(cell))
        return true;
    const int distance = distanceOf(cell);
    // An unreachable entity would be a problem in the level; unreachable scenery is not.
    if (distance == unreached)
        return (!m_entity || m_isProp) && m_farthest == 0;
    return distance >= m_nearest && (m_farthest == 0 || distance <= m_farthest);
}

bool ScatterRun::mayTake(QPoint cell) const
{
    if (!isSupported(cell))
        return false;
    if (m_isProp)
        return mayTakeForProp(cellsAt(cell)) && isAtDistance(cell) &&
               m_filter.accepts(cellsAt(cell));
    bool isFree = true;
    forEachCell(cellsAt(cell), [&](QPoint at) {
        isFree = isFree && m_ground.isOpen(at) && m_isReserved[at] == 0;
    });
    if (!isFree || !isAtDistance(cell) || !m_filter.accepts(cellsAt(cell)))
        return false;
    const Cell here = m_cells[cell];
    if (m_on != 0 && here.top() != m_on)
        return false;
    if (m_entity)
        return m_generation.takesObject(cell);
    // Doors, roads and bridges are replaced only if the parameter `on` names them.
    return m_generation.fixed()[cell] == 0 && here.top() != m_terrain &&
           (m_on != 0 || here.feature == 0);
}

void ScatterRun::put(QPoint cell)
{
    if (m_entity) {
        MapObject entity = MapObject::entity(m_entity->key, cell);
        entity.properties =
            m_fields.at(cell, std::max(0.0, double(distanceOf(cell)) / m_maxDistance));
        m_generation.addObject(entity);
        reserve(cellsAt(cell));
        forEachCell(m_isProp && m_isSolid ? cellsAt(cell) : QRect(),
                    [this](QPoint at) { m_ground.block(at); });
        return;
    }
    m_cells[cell] = m_generation.legend().placed(m_terrain, m_cells[cell]);
    if (m_isSolid)
        m_ground.block(cell);
}

void ScatterRun::growPatch(QPoint seed)
{
    Random& random = m_generation.random();
    std::vector<QPoint> frontier;
    const auto widen = [&](QPoint cell) {
        for (const QPoint step : sideSteps)
            frontier.push_back(cell + step);
    };
    const auto squaredDistance = [&](std::size_t index) {
        return QPoint::dotProduct(frontier[index] - seed, frontier[index] - seed);
    };
    widen(seed);
    const int size = m_generation.integer("patch");
    for (int left = size - 1; left > 0 && !frontier.empty();) {
        // Taking the nearest of three random cells makes the patch roughly round.
        std::size_t index = random.below(std::ssize(frontier));
        for (int other = 0; other < 2; ++other) {
            if (const std::size_t candidate = random.below(std::ssize(frontier));
                squaredDistance(candidate) < squaredDistance(index))
                index = candidate;
        }
        // In a narrow space the patch stays small instead of growing along a passage.
        const bool isTooFar = squaredDistance(index) > size / 2;
        const QPoint cell = std::exchange(frontier[index], frontier.back());
        frontier.pop_back();
        if (isTooFar || !mayTake(cell) || blocksPath(cell))
            continue;
        put(cell);
        widen(cell);
        --left;
    }
}

void ScatterRun::keepOthersAway(QPoint cell)
{
    forEachCell(blockAround(cell, m_spacing - 1) & m_cells.bounds(), [&](QPoint near) {
        if (QPoint::dotProduct(near - cell, near - cell) < m_spacing * m_spacing)
            m_isCrowded[near] = 1;
    });
}

} // namespace mapwright::scatter
