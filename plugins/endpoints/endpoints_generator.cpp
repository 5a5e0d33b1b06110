#include "plugins/endpoints/endpoints_generator.h"

#include "core/generate/patches.h"

#include <queue>

namespace mapwright {

namespace {

/// One run of the generator.
class Placing {
public:
    explicit Placing(Generation& generation)
        : m_generation(generation), m_walkable(generation.cells().bounds()),
          m_isPlace(m_walkable.bounds())
    {
        const auto walkable = generation.legend().walkableTable();
        const TerrainId wanted = generation.terrain("terrain");
        const Raster<Cell>& cells = generation.cells();
        forEachCell(cells.bounds(), [&](QPoint at) {
            const Cell cell = cells[at];
            m_walkable[at] = quint8(walkable[cell.top()]);
            const bool suits = wanted != 0 ? cell.top() == wanted : cell.feature == 0;
            m_isPlace[at] = quint8(m_walkable[at] != 0 && suits && generation.takesObject(at));
        });
    }

    void run()
    {
        const EntityType& startType = *m_generation.entityType("start");
        const EntityType& exitType = *m_generation.entityType("exit");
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
        const Raster<int> distances = distancesFrom(*start);
        exit = farOff(distances, m_isPlace, m_generation.share("distance"));
        if (place(exitType, exit))
            m_generation.addFrame(EndpointsGenerator::tr("The exit is %1 steps from the start")
                                      .arg(distances[*exit]));
    }

private:
    /// In the largest area that needs no key, so that it is never behind a locked door.
    std::optional<QPoint> chooseStart(std::optional<QPoint> exit)
    {
        Raster<quint8> open = m_walkable;
        for (const MapObject& object : m_generation.objects()) {
            if (m_generation.legend().roleOf(object.type) == EntityType::Role::LockedDoor)
                open[object.cell()] = 0;
        }
        Raster<int> distances = exit ? distancesFrom(*exit) : Raster<int>(open.bounds());
        const Patches areas(open);
        std::vector<qint64> placeCounts(areas.count());
        forEachCell(open.bounds(), [&](QPoint cell) {
            if (m_isPlace[cell] != 0 && distances[cell] >= 0)
                ++placeCounts[areas.numbers[cell]];
        });
        const auto roomiest = std::ranges::max_element(placeCounts);
        if (roomiest == placeCounts.end() || *roomiest == 0)
            return std::nullopt;
        const auto area = int(roomiest - placeCounts.begin());
        Raster<quint8> places = m_isPlace;
        forEachCell(places.bounds(),
                    [&](QPoint cell) { places[cell] &= quint8(areas.numbers[cell] == area); });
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
        int greatest = 0;
        forEachCell(places.bounds(), [&](QPoint cell) {
            greatest = places[cell] != 0 ? std::max(greatest, distances[cell]) : greatest;
        });
        const qint64 least = share.of(greatest);
        std::optional<QPoint> chosen;
        qint64 seen = 0;
        forEachCell(places.bounds(), [&](QPoint cell) {
            if (places[cell] != 0 && distances[cell] >= least &&
                m_generation.random().below(++seen) == 0)
                chosen = cell;
        });
        return chosen;
    }

    /// In steps, with every door open; -1 where there is no way.
    Raster<int> distancesFrom(QPoint origin) const
    {
        Raster<int> distances(m_walkable.bounds(), -1);
        distances[origin] = 0;
        for (std::queue<QPoint> waiting({origin}); !waiting.empty(); waiting.pop()) {
            for (const QPoint step : sideSteps) {
                const QPoint next = waiting.front() + step;
                if (m_walkable.valueOr(next, 0) != 0 && distances[next] < 0) {
                    distances[next] = distances[waiting.front()] + 1;
                    waiting.push(next);
                }
            }
        }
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
    Raster<quint8> m_walkable;
    /// Where the start or the exit may stand.
    Raster<quint8> m_isPlace;
};

} // namespace

GeneratorInfo EndpointsGenerator::info() const
{
    return {
        .id = "endpoints",
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Start and exit"),
        .description =
            tr("Puts the start and the exit a long walk apart, and keeps any placed by hand."),
        .theme = "cave",
        .parameters = {
            Parameter::share("distance", 95, tr("Distance"),
                             tr("Each end is at least this share of the longest walk away. Less "
                                "leaves more to chance.")),
            Parameter::flag("keep_start", false, tr("Keep the start"),
                            tr("Leaves the start where an earlier step put it.")),
            Parameter::terrain("terrain", "", tr("Terrain"),
                               tr("The terrain that both must stand on. With none, any walkable "
                                  "ground with nothing on it will do."))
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
    Placing(generation).run();
}

} // namespace mapwright
