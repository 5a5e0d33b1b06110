#include "endpoints_generator.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/grid/regions.h"

namespace mapwright {

namespace {

/// One run of the generator.
class EndpointsRun {
public:
    explicit EndpointsRun(Generation& generation)
        : m_generation(generation), m_body(bodyOf(generation)),
          m_positions(generation.movementModel().centredPositions(walkableMask(generation))),
          m_isPlace(m_positions.bounds())
    {
        // Without room for both on the terrain that is asked for, any ground is better than none.
        if (markPlaces(generation.terrain("terrain")) < 2)
            markPlaces(0);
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
            if (isEnd &&
                (m_generation.isKept(object) || (isStart && m_generation.flag("keep_start"))))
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
        const Raster<int> distances = withShortcutsByTouch(distancesFrom(*start));
        exit = farOff(distances, m_isPlace, m_generation.share("distance"));
        if (!exit) {
            markFreePlaces();
            m_isPlace[*start] = 0;
            exit = farOff(distances, m_isPlace, m_generation.share("distance"));
        }
        if (place(exitType, exit))
            m_generation.addFrame(EndpointsGenerator::tr("The exit is %1 steps from the start")
                                      .arg(distances[*exit]));
    }

private:
    /// Returns how many there are. With a terrain of 0 they are on bare ground.
    qint64 markPlaces(TerrainId terrain)
    {
        qint64 count = 0;
        const Raster<Cell>& cells = m_generation.cells();
        forEachCell(cells.bounds(), [&](QPoint at) {
            const bool suits = terrain != 0 ? cells[at].top() == terrain : cells[at].feature == 0;
            m_isPlace[at] = quint8(m_positions[at] != 0 && suits && m_generation.takesObject(at));
            count += m_isPlace[at];
        });
        return count;
    }

    /// Any bare ground that holds no entity, for when the start cannot reach the chosen terrain.
    void markFreePlaces()
    {
        markPlaces(0);
        for (const MapObject& object : m_generation.objects()) {
            if (object.isEntity())
                m_isPlace[object.cell()] = 0;
        }
    }

    /// In the largest area that needs no key, so that it is never behind a locked door.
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
        const Raster<int> areaAt = areas.numbers();
        std::vector<qint64> placeCounts(areas.count());
        std::vector<qint64> allPlaceCounts(areas.count());
        forEachCell(open.bounds(), [&](QPoint cell) {
            if (m_isPlace[cell] != 0 && open[cell] != 0) {
                ++allPlaceCounts[areaAt[cell]];
                placeCounts[areaAt[cell]] += int(distances[cell] >= 0);
            }
        });
        if (placeCounts.empty() || std::ranges::max(allPlaceCounts) == 0)
            return std::nullopt;
        const auto roomiest = std::ranges::max_element(placeCounts);
        // An exit that is sealed into a small room must not take the start in with it.
        if (*roomiest * 10 < std::ranges::max(allPlaceCounts))
            return chooseStart(std::nullopt);

        const auto area = int(roomiest - placeCounts.begin());
        Raster<quint8> places = m_isPlace;
        forEachCell(places.bounds(),
                    [&](QPoint cell) { places[cell] &= quint8(areaAt[cell] == area); });
        m_generation.progress(0.3);
        // What is farthest from anywhere is an end of one of the longest walks.
        if (!exit)
            distances = distancesFrom(farOff(distances, places, Share(0)).value_or(QPoint()));
        m_generation.progress(0.5);
        return farOff(distances, places, m_generation.share("distance"));
    }

    /// Any one of the places that are at least that share of the greatest distance away.
    std::optional<QPoint> farOff(const Raster<int>& distances, const Raster<quint8>& places,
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

    /// In steps, with every door open; -1 where there is no way.
    Raster<int> distancesFrom(QPoint origin) const
    {
        return m_generation.movementModel().distancesFrom(
            {m_body.standOn(origin, m_positions).value_or(origin)}, m_positions);
    }

    /// A wide character can touch a cell through a gap long before it can stand there.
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
    Body m_body;
    /// Where the character fits.
    Raster<quint8> m_positions;
    /// Where the start or the exit may stand.
    Raster<quint8> m_isPlace;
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
