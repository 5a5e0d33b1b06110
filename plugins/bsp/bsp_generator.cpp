#include "bsp_generator.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/loop_progress.h"
#include "corridors.h"
#include "furnishing.h"

namespace mapwright {

namespace {

/// One run of the generator. Each stage ends in a frame.
class BspStages {
public:
    explicit BspStages(Generation& generation)
        : m_generation(generation), m_random(generation.random()), m_carver(generation),
          m_plan(bsp::makePlan(generation, m_carver))
    {
    }

    void run()
    {
        if (m_generation.wantsFrames())
            showDivisions();
        digRooms();
        digCorridors();
        if (m_carver.joinAroundFixedCells(m_plan.corridorWidth))
            m_generation.addFrame(
                BspGenerator::tr("Tunnels lead around fixed cells and to their doors"));
        if (m_rooms.empty()) {
            m_generation.warn(
                BspGenerator::tr("No room fits. Try smaller rooms or a larger area."));
            return;
        }
        furnish();
    }

private:
    int depthCount() const
    {
        int count = 0;
        for (const bsp::Division& division : m_plan.divisions)
            count = std::max(count, division.depth + 1);
        return count;
    }

    /// Adds frames that show the parts as floor, and then restores the cells.
    void showDivisions()
    {
        Raster<Cell>& cells = m_generation.cells();
        const Raster<Cell> solid = cells;
        const auto show = [&](const QRect& rect, Cell cell) {
            forEachCell(rect, [&](QPoint at) { cells[at] = cell; });
        };
        show(cells.bounds().adjusted(1, 1, -1, -1), m_carver.floor());
        m_generation.addFrame(BspGenerator::tr("The whole map is one part"));
        int parts = 1;
        for (int depth = 0, count = depthCount(); depth < count; ++depth) {
            m_generation.progress(0.3);
            for (const bsp::Division& division : m_plan.divisions) {
                if (division.depth == depth) {
                    show(division.street, m_carver.wall());
                    ++parts;
                }
            }
            m_generation.addFrame(
                BspGenerator::tr("Parts too large for one room are divided, which makes %1")
                    .arg(parts));
        }
        cells = solid;
    }

    void digRooms()
    {
        LoopProgress progress(m_generation, std::ssize(m_plan.plots), 0.3, 0.5);
        for (const bsp::Plot& plot : m_plan.plots) {
            progress.step();
            if (plot.room.isEmpty())
                continue;
            m_carver.dig(plot.room);
            m_rooms.push_back(plot.room);
        }
        m_generation.addFrame(BspGenerator::tr("The parts that have space get %n room(s)", nullptr,
                                               int(m_rooms.size())));
    }

    void digCorridors()
    {
        LoopProgress progress(m_generation, std::ssize(m_plan.divisions), 0.5, 0.8);
        std::vector<bsp::Corridor> spare;
        for (int depth = depthCount() - 1; depth >= 0; --depth) {
            for (const bsp::Division& division : m_plan.divisions) {
                if (division.depth != depth)
                    continue;
                progress.step();
                const auto corridors = bsp::corridorsAcross(division, m_plan, m_carver, m_random);
                if (corridors.empty())
                    continue;
                dig(corridors.front());
                spare.insert(spare.end(), corridors.begin() + 1, corridors.end());
            }
            m_generation.addFrame(
                BspGenerator::tr("A corridor joins the halves of each division at depth %1")
                    .arg(depth + 1));
        }
        const qint64 loops = m_generation.share("loops").of(std::ssize(spare));
        m_random.shuffle(spare, loops);
        for (const bsp::Corridor& corridor : std::span(spare).first(loops))
            dig(corridor);
        if (loops > 0) {
            m_generation.addFrame(
                BspGenerator::tr("Loops join %1 of %n other pair(s) of neighbours", nullptr,
                                 int(spare.size()))
                    .arg(loops));
        }
    }

    void dig(const bsp::Corridor& corridor)
    {
        for (const QRect& leg : corridor.legs)
            m_carver.dig(leg);
        m_doorways.insert(m_doorways.end(), corridor.doorways.begin(), corridor.doorways.end());
    }

    Cell onFloor(const QString& key) const
    {
        return m_generation.legend().placed(m_generation.terrain(key), m_carver.floor());
    }

    void furnish()
    {
        const Share doors = m_generation.share("doors");
        const Cell door = onFloor("door");
        for (const QRect& doorway : m_doorways) {
            if (m_random.chance(doors))
                bsp::placeDoor(m_generation, m_carver, doorway.topLeft(), door);
        }

        const Share pillars = m_generation.share("pillars");
        const Share pools = m_generation.share("pools");
        const Share rounded = m_generation.share("rounded");
        const Cell water = onFloor("water");
        const QRect entrance = m_random.pick(m_rooms);
        LoopProgress progress(m_generation, std::ssize(m_rooms), 0.95, 1);
        for (const QRect& room : m_rooms) {
            progress.step();
            if (room != entrance && m_random.chance(pillars)) {
                bsp::addPillars(m_carver, room, passageWidth(m_generation));
            } else {
                if (room != entrance && m_random.chance(pools))
                    bsp::addPool(m_carver, room, water, passageWidth(m_generation));
                if (m_random.chance(rounded))
                    bsp::cutCorners(m_generation, m_carver, room);
            }
            const QRect walls = room.adjusted(-1, -1, 1, 1);
            m_generation.addObject({.shape = MapObject::Shape::Rectangle,
                                    .type = roomObjectType,
                                    .position = walls.topLeft(),
                                    .size = walls.size()});
        }
        m_generation.addEntity(EntityType::Role::Start, entrance.center());
        m_generation.addFrame(BspGenerator::tr("Doors, pillars, pools and the start are put in"));
    }

    Generation& m_generation;
    Random& m_random;
    WallCarver m_carver;
    bsp::Plan m_plan;
    std::vector<QRect> m_rooms;
    std::vector<QRect> m_doorways;
};

} // namespace

GeneratorInfo BspGenerator::info() const
{
    constexpr int maxSide = 200;
    return {
        .id = "bsp",
        .version = 2,
        .name = tr("Partition"),
        .description =
            tr("Halls and corridors that fill the map, from dividing it again and again."),
        .defaultSize = {64, 44},
        .theme = "dungeon",
        .parameters = {
            Parameter::integer("least_room", 4, 4, maxSide, tr("Minimum room size"),
                               tr("The minimum length of a room's side, in floor cells. Wide "
                                  "corridors raise it to twice their width plus 2.")),
            Parameter::integer("greatest_room", 13, 4, maxSide, tr("Maximum room size"),
                               tr("The maximum length of a room's side, in floor cells. Larger "
                                  "parts of the map are divided.")),
            Parameter::share("fullness", 60, tr("Fullness"),
                             tr("The minimum percentage of its part's width and height that a room "
                                "fills. Lower values give longer corridors.")),
            Parameter::integer("corridor_width", 1, 1, 8, tr("Corridor width"),
                               tr("In cells, and never less than the character's width. Only "
                                  "corridors one cell wide get doors.")),
            Parameter::share("loops", 15, tr("Loops"),
                             tr("The percentage of neighbouring rooms that get a corridor although "
                                "they are joined already.")),
            Parameter::share("doors", 70, tr("Doors"),
                             tr("The chance of a door where a corridor meets a room.")),
            Parameter::share("pillars", 25, tr("Pillars"),
                             tr("The chance that a large room has rows of pillars.")),
            Parameter::share("pools", 15, tr("Pools"),
                             tr("The chance that a large room without pillars has a pool.")),
            Parameter::share(
                "rounded", 25, tr("Cut corners"),
                tr("The chance that a room without pillars has its corners filled in."))
                .advanced(),
            Parameter::terrain("wall", "wall", tr("Wall"), tr("The terrain of walls and pillars."))
                .advanced(),
            Parameter::terrain("floor", "floor", tr("Floor"),
                               tr("The terrain of rooms and corridors."))
                .advanced(),
            Parameter::terrain("door", "door", tr("Door"), tr("The terrain of doors.")).advanced(),
            Parameter::terrain("water", "water", tr("Water"), tr("The terrain of pools."))
                .advanced(),
        }};
}

void BspGenerator::generate(Generation& generation) const
{
    BspStages(generation).run();
}

} // namespace mapwright
