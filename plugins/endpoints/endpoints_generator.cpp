#include "endpoints_generator.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/grid/regions.h"

namespace mapwright {

namespace {

/// One run of the generator.
class EndpointsRun {
public:
    explicit EndpointsRun(Generation& generation)
        : m_generation(generation), m_side(sideGroundOf(generation)),
          m_body(m_side ? Body() : bodyOf(generation)),
          m_positions(m_side
                          ? m_side->openCells()
                          : generation.movementModel().centredPositions(walkableMask(generation))),
          m_isPlace(m_positions.bounds())
    {
        // If the requested terrain has no space for both start and exit, use any bare ground.
        if (markPlaces(generation.terrain("terrain")) < 2)
            markPlaces(0);
        for (const MapObject& object : generation.objects())
            m_farthestRooms += isFarthestRoom(object) ? object.cells() : QRect();
    }

    void run()
    {
        const EntityType& startType = *m_generation.entityType("start");
        const EntityType& exitType = *m_generation.entityType("exit");
        if (exitType.role == EntityType::Role::Exit)
            m_generation.promise(Generation::Promise::Exit);
        std::optional<QPoint> start;
        std::optional<QPoint> exit;
        for (const MapObject& object : m_generation.objects()) {
            const bool isStart = object.type == startType.key;
            const bool isEnd = isStart || object.type == exitType.key;
            if (!object.isEntity())
                continue;
            if (isEnd && stays(object, isStart))
                (isStart ? start : exit) = object.cell();
            else if (isEnd)
                continue;
            m_isPlace[object.cell()] = 0;
        }
        if (start && exit) {
            m_generation.addFrame(EndpointsGenerator::tr("The start and the exit stay in place"));
            return;
        }
        if (!start) {
            start = chooseStart(exit);
            if (!place(startType, start))
                return;
            m_generation.addFrame(EndpointsGenerator::tr("The start goes to a far end"));
        }
        m_generation.progress(0.7);
        if (exit)
            return;
        const Raster<int> distances = m_side ? m_side->expectedDistancesFrom(*start)
                                             : withShortcutsByTouch(distancesFrom(*start));
        exit = pickDistant(distances, placesForExit(), m_generation.share("distance"));
        if (!exit) {
            markFreePlaces();
            m_isPlace[*start] = 0;
            exit = pickDistant(distances, m_isPlace, m_generation.share("distance"));
        }
        if (place(exitType, exit))
            m_generation.addFrame(EndpointsGenerator::tr("The exit is %n step(s) from the start",
                                                         nullptr, int(distances[*exit])));
    }

private:
    /// Returns true if an existing start or exit keeps its place. A farthest room is measured from
    /// the start, and is to hold the exit.
    bool stays(const MapObject& end, bool isStart) const
    {
        if (m_generation.isKept(end))
            return true;
        return isStart ? m_generation.flag("keep_start") || !m_farthestRooms.isEmpty()
                       : m_farthestRooms.contains(end.cell());
    }

    Raster<quint8> placesForExit() const
    {
        Raster<quint8> places = m_isPlace;
        if (!m_farthestRooms.isEmpty())
            forEachCell(QRegion(places.bounds()) - m_farthestRooms,
                        [&](QPoint cell) { places[cell] = 0; });
        return places;
    }

    /// Marks the candidate cells on `terrain`, or on bare ground if it is 0. Returns their number.
    qint64 markPlaces(TerrainId terrain)
    {
        qint64 count = 0;
        const Raster<Cell>& cells = m_generation.cells();
        forEachCell(cells.bounds(), [&](QPoint at) {
            const bool matches = terrain != 0 ? cells[at].top() == terrain : cells[at].feature == 0;
            m_isPlace[at] =
                quint8(m_positions[at] != 0 && matches && (!m_side || m_side->isGround(at)) &&
                       m_generation.takesObject(at));
            count += m_isPlace[at];
        });
        return count;
    }

    /// Marks all bare ground without an entity. Used if the start cannot reach the chosen terrain.
    void markFreePlaces()
    {
        markPlaces(0);
        for (const MapObject& object : m_generation.objects()) {
            if (object.isEntity())
                m_isPlace[object.cell()] = 0;
        }
    }

    /// Returns a start cell in the largest area that needs no key, so that it is never behind a
    /// locked door. Returns nullopt if there is no candidate.
    std::optional<QPoint> chooseStart(std::optional<QPoint> exit)
    {
        Raster<quint8> open = m_positions;
        for (const MapObject& object : m_generation.objects()) {
            if (m_generation.legend().roleOf(object.type) == EntityType::Role::LockedDoor)
                forEachCell(m_body.positionsOver(cellsOf(m_generation, object)) & open.bounds(),
                            [&](QPoint at) { open[at] = 0; });
        }
        Raster<int> distances = exit ? distancesFrom(*exit) : Raster<int>(open.bounds());
        const Regions areas(open);

        std::vector<qint64> placeCounts(areas.count());
        std::vector<qint64> allPlaceCounts(areas.count());
        for (int y = 0; y < open.height(); ++y) {
            for (const Regions::Run& run : areas.row(y)) {
                for (QPoint cell(run.left, y); cell.x() < run.end; ++cell.rx()) {
                    allPlaceCounts[run.region] += m_isPlace[cell];
                    placeCounts[run.region] += int(m_isPlace[cell] != 0 && distances[cell] >= 0);
                }
            }
        }
        if (placeCounts.empty() || std::ranges::max(allPlaceCounts) == 0)
            return std::nullopt;
        const auto largest = std::ranges::max_element(placeCounts);
        // If the exit is enclosed in a small room, do not put the start in that room too.
        if (*largest * 10 < std::ranges::max(allPlaceCounts))
            return chooseStart(std::nullopt);

        const auto area = int(largest - placeCounts.begin());
        Raster<quint8> places(open.bounds());
        areas.forEachCellOf(area, [&](QPoint cell) { places[cell] = m_isPlace[cell]; });
        m_generation.progress(0.3);
        // The cell that is farthest from an arbitrary cell is an end of one of the longest paths.
        if (!exit)
            distances = distancesFrom(pickDistant(distances, places, Share(0)).value_or(QPoint()));
        m_generation.progress(0.5);
        return pickDistant(distances, places, m_generation.share("distance"));
    }

    /// Returns a random one of `places` whose distance is at least `share` of the maximum distance,
    /// or nullopt if there is none.
    std::optional<QPoint> pickDistant(const Raster<int>& distances, const Raster<quint8>& places,
                                      Share share)
    {
        int maximum = 0;
        forEachCell(places.bounds(), [&](QPoint cell) {
            maximum = places[cell] != 0 ? std::max(maximum, distances[cell]) : maximum;
        });
        const qint64 minimum = share.of(maximum);
        std::optional<QPoint> chosen;
        qint64 seen = 0;
        forEachCell(places.bounds(), [&](QPoint cell) {
            if (places[cell] != 0 && distances[cell] >= minimum &&
                m_generation.random().below(++seen) == 0)
                chosen = cell;
        });
        return chosen;
    }

    /// Returns the distances in steps with all doors open, or -1 for unreachable cells.
    Raster<int> distancesFrom(QPoint origin) const
    {
        if (m_side)
            return m_side->openDistancesFrom(origin);
        return m_generation.movementModel().distancesFrom(
            {m_body.standOn(origin, m_positions).value_or(origin)}, m_positions);
    }

    /// Lowers the distances of cells that a wide character can touch through a gap long before it
    /// can stand on them.
    Raster<int> withShortcutsByTouch(Raster<int> distances) const
    {
        if (m_body.width == 1)
            return distances;
        const Raster<int> standing = distances;
        forEachCell(standing.bounds(), [&](QPoint cell) {
            forEachCell(m_body.positionsOver({cell, cell}) & standing.bounds(), [&](QPoint at) {
                if (standing[at] >= 0 && standing[at] < standing[cell] - 2 * m_body.width)
                    distances[cell] = std::min(distances[cell], standing[at]);
            });
        });
        return distances;
    }

    bool place(const EntityType& type, std::optional<QPoint> cell)
    {
        if (!cell) {
            m_generation.warn(EndpointsGenerator::tr("There is no free cell within reach for "
                                                     "\"%1\" to stand on.")
                                  .arg(displayName(type.name)));
            return false;
        }
        m_generation.addObject(MapObject::entity(type.key, *cell));
        m_isPlace[*cell] = 0;
        return true;
    }

    Generation& m_generation;
    std::optional<SideGround> m_side;
    Body m_body;
    /// A mask of the positions where the character fits.
    Raster<quint8> m_positions;
    /// A mask of the candidate cells for the start and the exit.
    Raster<quint8> m_isPlace;
    QRegion m_farthestRooms;
};

} // namespace

GeneratorInfo EndpointsGenerator::info() const
{
    return {
        .id = "endpoints",
        .version = 2,
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Start and exit"),
        .description =
            tr("Puts the start and the exit a long walk apart, and keeps any placed by hand."),
        .theme = "cave",
        .parameters = {
            Parameter::share("distance", 95, tr("Distance"),
                             tr("The minimum distance to each end, as a percentage of the longest "
                                "walk. Lower values give more random places.")),
            Parameter::flag("keep_start", false, tr("Keep the start"),
                            tr("Leaves the start where an earlier step put it.")),
            Parameter::terrain("terrain", "", tr("Terrain"),
                               tr("The terrain that both stand on if they can. With none, any "
                                  "walkable ground with nothing on it is used."))
                .orNone(tr("Any bare ground"))
                .advanced(),
            Parameter::entity("start", "start", tr("Start"), tr("The entity type of the start."))
                .advanced(),
            Parameter::entity("exit", "exit", tr("Exit"), tr("The entity type of the exit."))
                .advanced(),
        }};
}

void EndpointsGenerator::generate(Generation& generation) const
{
    generation.progress(0);
    EndpointsRun(generation).run();
}

} // namespace mapwright
