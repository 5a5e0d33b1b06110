#include "landmark_generator.h"

#include "building.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/partial_run.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/generate/toolkit/surroundings.h"
#include "core/grid/flood.h"
#include "core/grid/regions.h"
#include "core/movement/movement_model.h"

namespace mapwright {

namespace {

using landmark::Building;

/// One run of the generator.
class LandmarkRun {
public:
    explicit LandmarkRun(Generation& generation)
        : m_generation(generation), m_type(*generation.entityType("entity")),
          m_name(generation.choice("name")), m_walls(generation.terrain("walls")),
          m_door(generation.entityType("door")), m_walkable(walkableMask(generation)),
          m_isTaken(m_walkable.bounds()), m_side(sideGroundOf(generation))
    {
        if (m_door && m_walls == 0) {
            const Terrain* wall = generation.legend().terrainWith(Terrain::Role::Wall);
            m_walls = wall ? wall->id : 0;
        }
        if (m_side && std::exchange(m_walls, 0) != 0) {
            m_door = nullptr;
            generation.warn(
                LandmarkGenerator::tr("\"%1\" gets no walls and no door, because a building is "
                                      "laid out from above. In side view, the step \"Keys and "
                                      "doors\" locks passages.")
                    .arg(label()));
        }
        for (const MapObject& object : generation.objects()) {
            if (!object.isEntity())
                continue;
            if (object.type == m_type.key && !m_name.isEmpty() && object.name == m_name &&
                generation.isKept(object))
                m_kept = object.cell();
            else
                forEachCell(object.cells().adjusted(-1, -1, 1, 1) & m_isTaken.bounds(),
                            [this](QPoint cell) { m_isTaken[cell] = 1; });
        }
    }

    void run()
    {
        const std::optional<QPoint> cell = m_kept ? m_kept : findSite();
        if (!cell) {
            m_generation.warn(
                LandmarkGenerator::tr("There is no space for \"%1\" that leaves all ways open.")
                    .arg(label()));
            m_generation.addFrame(LandmarkGenerator::tr("%1 has no place").arg(label()));
            return;
        }
        const Building building = buildingAt(*cell);
        if (m_walls != 0)
            build(building);
        if (!m_kept) {
            MapObject entity = MapObject::entity(m_type.key, *cell);
            entity.name = m_name;
            m_generation.addObject(entity);
        }
        if (m_door)
            addDoor(building.door());
        m_generation.addFrame(LandmarkGenerator::tr("%1 has its place").arg(label()),
                              {.kept = building.bounds() & m_walkable.bounds()});
    }

private:
    QString label() const { return m_name.isEmpty() ? displayName(m_type.name) : m_name; }

    Building buildingAt(QPoint cell) const
    {
        using enum Building::Kind;
        const Building::Kind walled = m_door ? Shut : Open;
        return {m_walls == 0 ? Bare : walled, m_side ? 1 : passageWidth(m_generation), cell};
    }

    /// Returns the steps from the way in, or for a far place from all openings and entities with a
    /// role. Without any, they count from a random cell.
    Raster<int> distancesFromWaysIn() const
    {
        using enum EntityType::Role;
        const Body body = bodyOf(m_generation);
        const Raster<quint8> positions = m_generation.movementModel().centredPositions(m_walkable);
        const Regions areas(positions);
        std::vector<QPoint> sources;
        if (!isNear()) {
            sources = positionsAtOpenings(m_generation);
            for (const MapObject& object : m_generation.objects()) {
                const EntityType::Role role = m_generation.legend().roleOf(object.type);
                if (object.isEntity() && role != None)
                    sources.push_back(object.cell());
            }
        } else if (const std::optional<QPoint> wayIn = wayInto(m_generation)) {
            sources.push_back(*wayIn);
        }
        for (QPoint& source : sources)
            source = body.standOn(source, positions).value_or(source);
        std::erase_if(sources, [&](QPoint source) { return areas.at(source) < 0; });
        if (sources.empty() && areas.count() > 0) {
            std::vector<QPoint> floor;
            areas.forEachCellOf(areas.largest(), [&](QPoint at) { floor.push_back(at); });
            sources.push_back(m_generation.random().pick(floor));
        }
        return m_generation.movementModel().distancesFrom(sources, positions);
    }

    /// Returns the distance of a cell that something can stand on in side view, or `unreached`.
    int distanceToGround(QPoint cell, const Raster<int>& distances) const
    {
        int distance = unreached;
        forEachCell(
            m_side->isGround(cell) ? bodyOf(m_generation).positionsOver({cell, cell}) : QRect(),
            [&](QPoint at) { distance = std::max(distance, distances.valueOr(at, unreached)); });
        return distance;
    }

    bool isNear() const { return m_generation.choice("place") == u"near"; }

    /// Tries the cells in the order of their distance, which chance changes by up to a fifth.
    std::optional<QPoint> findSite() const
    {
        constexpr int nearestSteps = 5;
        const Raster<int> distances = distancesFromWaysIn();
        const std::optional<QPoint> wayIn = m_side ? wayInto(m_generation) : std::nullopt;
        const Raster<int> reach = wayIn ? m_side->expectedDistancesFrom(*wayIn) : Raster<int>();
        const quint64 seed = m_generation.random().next();
        const bool wantsNear = isNear();
        std::vector<std::pair<qint64, QPoint>> ranked;
        forEachCell(distances.bounds(), [&](QPoint cell) {
            const QPoint front = buildingAt(cell).front().center();
            const int distance =
                m_side ? distanceToGround(cell, distances) : distances.valueOr(front, unreached);
            if (distance == unreached || reach.valueOr(cell, 0) == unreached)
                return;
            const auto chance =
                qint64(800 + Random::hash(seed, quint64(cell.y()) << 32 | quint32(cell.x())) % 200);
            ranked.emplace_back(wantsNear ? (std::abs(distance - nearestSteps) + 1) * chance
                                          : -distance * chance,
                                cell);
        });
        std::ranges::stable_sort(ranked, {}, &std::pair<qint64, QPoint>::first);
        for (qsizetype tried = 0; const auto& [rank, cell] : ranked) {
            m_generation.progress(double(tried++) / double(ranked.size()));
            const Building building = buildingAt(cell);
            if (isVacant(building) && (m_side || building.leavesWaysOpen(m_generation, m_walkable)))
                return cell;
        }
        return std::nullopt;
    }

    /// Returns true if the building covers no entity, no hand work and no water, and its floor can
    /// be walked on already.
    bool isVacant(const Building& building) const
    {
        const Legend& legend = m_generation.legend();
        bool isFree = m_walkable.bounds().contains(building.bounds());
        forEachCell(isFree ? building.bounds() : QRect(), [&](QPoint cell) {
            const Terrain* ground = legend.terrain(m_generation.cells()[cell].ground);
            isFree =
                isFree && m_isTaken[cell] == 0 && ground && ground->role != Terrain::Role::Water &&
                (m_walls == 0 ? m_generation.takesObject(cell) : m_generation.fixed()[cell] == 0) &&
                (m_walkable[cell] != 0 || !building.inside().contains(cell));
        });
        return isFree;
    }

    /// Around an entity that the designer has placed, the ground may have to be cleared first.
    void build(const Building& building)
    {
        const Legend& legend = m_generation.legend();
        Raster<Cell>& cells = m_generation.cells();
        const Terrain* floor = legend.terrainWith(Terrain::Role::Floor);
        forEachCell((building.bounds() | building.front()) & cells.bounds(), [&](QPoint cell) {
            const bool isFloor =
                building.inside().contains(cell) || building.front().contains(cell);
            if (!isFloor && building.bounds().contains(cell))
                cells[cell] = legend.placed(m_walls, cells[cell]);
            else if (isFloor && legend.isWalkable({cells[cell].ground}))
                cells[cell].feature = 0;
            else if (isFloor && floor && m_walkable[cell] == 0)
                cells[cell] = {floor->id};
        });
    }

    void addDoor(const QRect& cells)
    {
        const auto standsThere = [&](const MapObject& object) {
            return object.type == m_door->key && object.cells().intersects(cells);
        };
        if (!m_walkable.bounds().contains(cells) ||
            std::ranges::any_of(m_generation.objects(), standsThere))
            return;
        MapObject door = MapObject::entity(m_door->key, cells.topLeft());
        door.size = cells.size();
        ItemRules{.needs = splitItems(m_generation.choice("needs"))}.writeInto(door.properties);
        m_generation.addObject(door);
    }

    Generation& m_generation;
    const EntityType& m_type;
    QString m_name;
    TerrainId m_walls;
    const EntityType* m_door;
    Raster<quint8> m_walkable;
    /// The cells on and beside other entities.
    Raster<quint8> m_isTaken;
    std::optional<SideGround> m_side;
    /// The cell of the designer's entity of this name.
    std::optional<QPoint> m_kept;
};

} // namespace

GeneratorInfo LandmarkGenerator::info() const
{
    return {
        .id = "landmark",
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Landmark"),
        .description = tr("Places named stairs or another entity, in the open or behind a door."),
        .theme = "overworld",
        .parameters = {
            Parameter::entity("entity", "stairs", tr("Entity"), tr("What to place.")).namingStep(),
            Parameter::text("name", tr("Name"),
                            tr("The entity's name. A link finds it by this name after a reroll."))
                .namingStep(),
            Parameter::choice("place", {{"far", tr("Far away")}, {"near", tr("Near the way in")}},
                              tr("Place"),
                              tr("Far from the start, stairs, keys and openings, or a few steps "
                                 "from where the player comes in.")),
            Parameter::terrain("walls", "", tr("Walls"),
                               tr("The terrain of a small building around it."))
                .orNone(tr("None")),
            Parameter::entity("door", "", tr("Door"), tr("What shuts that building."))
                .orNone(tr("None")),
            Parameter::text("needs", tr("The door needs"),
                            tr("Items with commas between them, in place of those that the door's "
                               "type needs."))
                .onlyIf("door")
                .advanced(),
        }};
}

void LandmarkGenerator::generate(Generation& generation) const
{
    // A rerolled selection keeps its stairs, keys and doors, and must not get them twice.
    if (!isPartial(generation))
        LandmarkRun(generation).run();
}

} // namespace mapwright
