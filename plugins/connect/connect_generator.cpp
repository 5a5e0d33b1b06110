#include "connect_generator.h"

#include "core/generate/toolkit/digger.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/grid/regions.h"
#include "doorways.h"

#include <QHash>

namespace mapwright {

namespace {

/// Connects the positions where a body fits. A wide character needs two runs: one connects the
/// floor, and one widens the passages that are too narrow.
class ConnectRun {
public:
    ConnectRun(Generation& generation, Body body)
        : m_generation(generation), m_body(body),
          m_digger(generation,
                   {generation.terrain("tunnel"), generation.terrain("bridge"),
                    generation.terrain("wall"),
                    std::max(generation.integer("width"), passageWidth(generation)),
                    generation.share("wander"), body},
                   generation.cells().bounds())
    {
    }

    void run()
    {
        uncoverEntities();
        Raster<int> numbers = findRegions();
        const auto count = int(m_regions.size());
        m_generation.addFrame(
            isWidening()
                ? ConnectGenerator::tr("The character fits into %n region(s)", nullptr, count)
                : ConnectGenerator::tr("The level has %n walkable region(s)", nullptr, count));
        if (!isWidening())
            fillPockets();
        const int groupCount = groupRegions();
        progress(0.2);

        Network plan{{}, std::vector<int>(groupCount)};
        if (groupCount > 1) {
            for (int& number : numbers.values())
                number = number < 0 ? -1 : m_regions[number].group;
            Raster<TunnelCost> costs = m_digger.tunnelCosts();
            avoidProps(costs, numbers);
            plan = cheapestLinks(costs, std::move(numbers), groupCount,
                                 {isWidening() ? Share(0) : m_generation.share("loops")},
                                 [this](double done) { progress(0.2 + 0.6 * done); });
        }
        dig(plan);
        wallIn();

        if (m_body.width == passageWidth(m_generation))
            warnOfSealedRegions(plan);
    }

private:
    struct Region {
        QPoint first;
        qint64 cellCount = 0;
        /// A cell of the region that is in the step's area, if any.
        std::optional<QPoint> inArea;
        /// True if the region has a fixed cell or an entity.
        bool isHeld = false;
        bool isFilled = false;
        QStringList teleporters;
        /// The group index. Regions that are linked by teleporters are in the same group.
        int group = -1;
    };

    bool isWidening() const { return m_body.width > 1; }

    /// Fills `m_regions`, and returns the number of each position's region.
    Raster<int> findRegions()
    {
        const Raster<quint8> positions = findPositions();
        const Regions regions(positions);
        Raster<int> numbers = regions.numbers();
        progress(0.1);
        describe(regions, numbers, positions);
        return numbers;
    }

    Raster<quint8> findPositions() const
    {
        if (!isWidening())
            return m_digger.walkable();
        Raster<quint8> walkable = walkableMask(m_generation);
        forEachCell(walkable.bounds(),
                    [&](QPoint cell) { walkable[cell] |= quint8(m_digger.isItemWay(cell)); });
        return m_generation.movementModel().centredPositions(walkable);
    }

    /// Keeps tunnels from ending at a blocking prop or leading through one.
    void avoidProps(Raster<TunnelCost>& costs, Raster<int>& groups) const
    {
        const QSet<QString> obstacles = m_generation.legend().propKeys(true);
        for (const MapObject& object : m_generation.objects()) {
            if (!object.isEntity() || !obstacles.contains(object.type))
                continue;
            forEachCell(m_body.positionsOver(object.cells()) & costs.bounds(), [&](QPoint at) {
                costs[at] = {};
                groups[at] = -1;
            });
        }
    }

    void progress(double done)
    {
        m_generation.progress(passageWidth(m_generation) == 1 ? done
                                                              : (done + int(isWidening())) / 2);
    }

    /// Digs out blocked entities: a hand-placed entity stays even if a reroll puts wall under it.
    void uncoverEntities()
    {
        const Raster<quint8> positions = isWidening() ? findPositions() : Raster<quint8>();
        for (const MapObject& object : m_generation.objects()) {
            const QPoint cell = object.cell();
            if (!needsReaching(m_generation.legend(), object))
                continue;
            if (isWidening() && !m_body.standOn(cell, positions))
                m_digger.clearSpaceAt(cell);
            else if (m_digger.isFree(cell) && !m_digger.isWalkable(cell))
                m_digger.dig({cell});
        }
    }

    void describe(const Regions& regions, const Raster<int>& numbers,
                  const Raster<quint8>& positions)
    {
        for (const Regions::Region& region : regions.all())
            m_regions.push_back({region.first, region.cellCount});
        const Raster<quint8>& fixed = m_generation.fixed();
        forEachCell(fixed.bounds(), [&](QPoint cell) {
            if (numbers[cell] < 0)
                return;
            Region& region = m_regions[numbers[cell]];
            region.isHeld |= fixed[cell] != 0;
            if (!region.inArea && (fixed[cell] & (Generation::Outside | Generation::Sealed)) == 0)
                region.inArea = cell;
        });
        m_main = regions.largest();
        for (const MapObject& object : m_generation.objects()) {
            const std::optional<QPoint> position = m_body.standOn(object.cell(), positions);
            if (!position || !needsReaching(m_generation.legend(), object))
                continue;
            const int number = numbers[*position];
            m_regions[number].isHeld = true;
            if (m_generation.legend().roleOf(object.type) == EntityType::Role::Teleporter)
                m_regions[number].teleporters.append(object.type);
        }
    }

    void fillPockets()
    {
        const int smallest = m_generation.integer("pocket");
        int filled = 0;
        for (int number = 0; Region & region : m_regions) {
            if (number++ != m_main && !region.isHeld && region.cellCount < smallest)
                region.isFilled = m_digger.fillPocket(region.first);
            filled += int(region.isFilled);
        }
        if (filled > 0)
            m_generation.addFrame(ConnectGenerator::tr("Filled %n pocket(s) of fewer than %1 cells",
                                                       nullptr, int(filled))
                                      .arg(smallest));
    }

    int groupRegions()
    {
        int count = 0;
        QHash<QString, int> byTeleporter;
        for (Region& region : m_regions) {
            for (const QString& type : std::as_const(region.teleporters))
                region.group = byTeleporter.value(type, region.group);
            if (region.group < 0 && !region.isFilled)
                region.group = count++;
            for (const QString& type : std::as_const(region.teleporters))
                byTeleporter.insert(type, region.group);
        }
        return count;
    }

    void dig(const Network& plan)
    {
        constexpr qsizetype maxFrames = 100;
        const qsizetype count = std::ssize(plan.links);
        const qsizetype perFrame = count / maxFrames + 1;
        FrameMarks marks;
        QRect changed;
        for (qsizetype dug = 0; const Link& tunnel : plan.links) {
            changed |= m_digger.dig(tunnel.cells);
            progress(0.8 + 0.2 * double(++dug) / double(count));
            if (!m_generation.wantsFrames() || (dug % perFrame != 0 && dug < count))
                continue;
            for (const QPoint cell : tunnel.cells)
                marks.kept += QRect(cell, cell);
            m_generation.addFrame(ConnectGenerator::tr("Tunnel %1 of %2").arg(dug).arg(count),
                                  std::exchange(marks, {}), std::exchange(changed, {}));
        }
    }

    /// Adds walls next to floor that borders on empty cells. This happens where one step's area
    /// cuts through the floor of another.
    void wallIn()
    {
        const Raster<Cell>& cells = m_generation.cells();
        if (std::ranges::none_of(cells.values(), &Cell::isEmpty))
            return;
        std::vector<QPoint> edges;
        forEachCell(cells.bounds(), [&](QPoint cell) {
            const auto isVoid = [&](QPoint step) {
                return m_digger.isFree(cell + step) && cells[cell + step].isEmpty();
            };
            if (m_digger.isWalkable(cell) && std::ranges::any_of(sideSteps, isVoid))
                edges.push_back(cell);
        });
        for (const QPoint cell : edges)
            m_digger.line(cell);
    }

    void warnOfSealedRegions(const Network& plan)
    {
        constexpr int maxWarnings = 20;
        QList<int> known;
        if (m_main >= 0)
            known.append(plan.parts[m_regions[m_main].group]);
        for (const Region& region : m_regions) {
            if (region.isFilled || !region.inArea || known.size() > maxWarnings ||
                known.contains(plan.parts[region.group]))
                continue;
            known.append(plan.parts[region.group]);
            m_generation.warn(
                ConnectGenerator::tr("No tunnel can reach this region without cutting paint or "
                                     "locks, or leaving the step's area. Leave a gap around it."),
                region.inArea);
        }
    }

    Generation& m_generation;
    Body m_body;
    Digger m_digger;
    std::vector<Region> m_regions;
    /// The largest region, or -1.
    int m_main = -1;
};

} // namespace

GeneratorInfo ConnectGenerator::info() const
{
    return {
        .id = "connect",
        .version = 2,
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Connect"),
        .description = tr("Joins all regions with tunnels and bridges, around paint and locks."),
        .theme = "cave",
        .parameters = {
            Parameter::integer("width", 1, 1, 16, tr("Width"),
                               tr("How many cells wide tunnels and bridges are. They are never "
                                  "narrower than the character.")),
            Parameter::share("loops", 0, tr("Loops"),
                             tr("The percentage of the tunnels between neighbouring regions that "
                                "are dug although they are not needed.")),
            Parameter::share("wander", 70, tr("Wander"),
                             tr("How much tunnels curve. At 0 they are straight corridors.")),
            Parameter::integer("pocket", 6, 0, 10000, tr("Minimum region size"),
                               tr("Regions of fewer cells are filled in, unless they hold an "
                                  "entity, paint or a lock.")),
            Parameter::terrain("tunnel", "", tr("Tunnel"),
                               tr("The terrain of tunnels. With none, each continues the ground "
                                  "that it starts from."))
                .orNone(tr("The ground beside it"))
                .advanced(),
            Parameter::terrain("bridge", "bridge", tr("Bridge"),
                               tr("A feature that is laid over its own ground, such as water, in "
                                  "place of digging."))
                .orNone(tr("None"))
                .advanced(),
            Parameter::terrain("wall", "wall", tr("Wall"),
                               tr("The terrain that lines tunnels and floor beside empty cells."))
                .orNone(tr("None"))
                .advanced(),
        }};
}

void ConnectGenerator::generate(Generation& generation) const
{
    generation.progress(0);
    if (const TerrainId floor = generation.terrain("tunnel");
        floor != 0 && !generation.legend().terrain(floor)->walkable)
        throw GenerationError(tr("the terrain of its tunnels cannot be walked on"));
    generation.promise(Generation::Promise::Connected);
    ConnectRun(generation, {}).run();
    if (const int width = passageWidth(generation); width > 1) {
        const Raster<Cell> before = generation.cells();
        ConnectRun(generation, {width}).run();
        connecting::fitDoors(generation, before);
    }
}

} // namespace mapwright
