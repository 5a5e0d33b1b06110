#include "roads_generator.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/loop_progress.h"
#include "core/grid/smooth_noise.h"
#include "core/grid/tunnels.h"

namespace mapwright {

namespace {

/// One run of the generator.
class RoadsRun {
public:
    explicit RoadsRun(Generation& generation)
        : m_generation(generation), m_legend(generation.legend()), m_cells(generation.cells()),
          m_isWalkable(m_legend.walkableTable()), m_road(generation.terrain("road")),
          m_bridge(generation.terrain("bridge")), m_water(generation.terrain("water"))
    {
    }

    void run()
    {
        m_tunnelCosts = groundCosts();
        Raster<int> groups(m_cells.bounds(), unreached);
        std::vector<QPoint> sites;
        for (const MapObject& object : m_generation.objects()) {
            const QPoint cell = object.cell();
            if (isSite(object) && m_isWalkable[m_cells[cell].top()] && groups[cell] == unreached) {
                groups[cell] = int(sites.size());
                sites.push_back(cell);
            }
        }
        if (sites.size() < 2) {
            m_generation.warn(RoadsGenerator::tr(
                "There are no roads, because there are not two places to link."));
            m_generation.addFrame(RoadsGenerator::tr("There is nothing to link"));
            return;
        }
        Network network =
            cheapestLinks(m_tunnelCosts, std::move(groups), int(sites.size()),
                          {m_generation.share("loops"), m_generation.integer("longest_bridge")},
                          [this](double done) { m_generation.progress(0.2 + 0.4 * done); });
        std::ranges::stable_sort(network.links, {}, &Link::isLoop);
        build(network.links);
        warnOfUnconnectedSites(sites, network.parts);
    }

private:
    bool isSite(const MapObject& object) const
    {
        const EntityType::Role role = m_legend.roleOf(object.type);
        const bool isEnd = role == EntityType::Role::Start || role == EntityType::Role::Exit;
        return object.isEntity() && (object.type == m_generation.choice("castle") ||
                                     object.type == m_generation.choice("town") ||
                                     (m_generation.flag("endpoints") && isEnd));
    }

    Raster<TunnelCost> groundCosts()
    {
        const int plain = m_generation.integer("plain_cost");
        const int rough = m_generation.integer("rough_cost");
        const auto bridge = quint8(m_bridge == 0 ? 0 : m_generation.integer("bridge_cost"));
        const Share winding = m_generation.share("winding");
        const bool winds = winding.of(Share::whole) > 0;
        const SmoothNoise costNoise(m_generation.random().next(), 4);
        const Raster<quint8>& fixed = m_generation.fixed();
        LoopProgress progress(m_generation, std::ssize(m_cells.values()), 0, 0.2);

        Raster<TunnelCost> tunnelCosts(m_cells.bounds());
        forEachCell(m_cells.bounds(), [&](QPoint at) {
            progress.step();
            const Cell cell = m_cells[at];
            if (isPaved(cell)) {
                tunnelCosts[at].cost = 1;
            } else if (m_isWalkable[cell.top()]) {
                // Add up to four times the cost of plain ground. The total stays below 256.
                const qint64 detour =
                    winds ? winding.of(4 * plain * costNoise.at(at)) / SmoothNoise::range : 0;
                tunnelCosts[at].cost = quint8((cell.feature != 0 ? rough : plain) + detour);
            } else if (cell.top() == m_water && fixed[at] == 0) {
                tunnelCosts[at] = {bridge, TunnelCost::Bend::Never};
            }
        });
        return tunnelCosts;
    }

    bool isPaved(Cell cell) const
    {
        return m_isWalkable[cell.top()] && (cell.top() == m_road || cell.top() == m_bridge);
    }

    /// Searches again for the path in its surroundings, so that it uses the roads built in the
    /// meantime instead of running beside them.
    std::vector<QPoint> merged(const std::vector<QPoint>& path, double done)
    {
        constexpr int margin = 2;
        QRect box;
        for (const QPoint cell : path)
            box |= QRect(cell, cell);
        box = box.adjusted(-margin, -margin, margin, margin) & m_tunnelCosts.bounds();
        Raster<TunnelCost> tunnelCosts(box);
        forEachCell(box, [&](QPoint cell) { tunnelCosts[cell] = m_tunnelCosts[cell]; });
        Raster<int> ends(box, unreached);
        ends[path.front()] = 0;
        ends[path.back()] = 1;
        return cheapestLinks(tunnelCosts, std::move(ends), 2,
                             {.maxSpan = m_generation.integer("longest_bridge")},
                             [&](double) { m_generation.progress(done); })
            .links.front()
            .cells;
    }

    /// Builds a bridge as wide as the character.
    void buildBridge(QPoint position)
    {
        forEachCell(bodyOf(m_generation).at(position) & m_cells.bounds(), [&](QPoint at) {
            if (m_cells[at].top() == m_water && m_generation.fixed()[at] == 0)
                m_cells[at] = m_legend.placed(m_bridge, m_cells[at]);
        });
    }

    void build(const std::vector<Link>& links)
    {
        constexpr std::size_t maxFrames = 60;
        const Raster<quint8>& fixed = m_generation.fixed();
        // New roads cost more to follow than old roads. Otherwise no loop would ever be built.
        const auto paved = quint8(std::max(1, m_generation.integer("plain_cost") * 3 / 4));
        for (std::size_t index = 0; index < links.size(); ++index) {
            const Link& link = links[index];
            for (const QPoint at :
                 merged(link.cells, 0.6 + 0.4 * double(index) / double(links.size()))) {
                Cell& cell = m_cells[at];
                if (fixed[at] != 0 || isPaved(cell))
                    continue;
                if (m_isWalkable[cell.top()])
                    cell = m_legend.placed(m_road, cell);
                else
                    buildBridge(at);
                m_tunnelCosts[at].cost = std::min(m_tunnelCosts[at].cost, paved);
            }
            if (m_generation.wantsFrames() && (index < maxFrames || index + 1 == links.size())) {
                const QString caption =
                    link.isLoop ? RoadsGenerator::tr("Road %1 of %2 closes a loop")
                                : RoadsGenerator::tr(
                                      "Road %1 of %2 is the cheapest that joins something new");
                m_generation.addFrame(caption.arg(index + 1).arg(links.size()));
            }
        }
        if (links.empty())
            m_generation.addFrame(RoadsGenerator::tr("No road can be built"));
    }

    void warnOfUnconnectedSites(const std::vector<QPoint>& sites, const std::vector<int>& parts)
    {
        std::vector<qint64> sizes(parts.size());
        for (const int part : parts)
            ++sizes[part];
        const auto largest = std::ranges::max_element(sizes);
        const auto unconnected =
            std::ranges::find_if(parts, [&](int part) { return part != largest - sizes.begin(); });
        if (unconnected == parts.end())
            return;
        m_generation.warn(RoadsGenerator::tr("%n of %1 places lie off the main roads, beyond "
                                             "blocking terrain or water too wide to bridge.",
                                             nullptr, int(std::ssize(sites) - *largest))
                              .arg(sites.size()),
                          sites[unconnected - parts.begin()]);
    }

    Generation& m_generation;
    const Legend& m_legend;
    Raster<Cell>& m_cells;
    std::array<bool, 256> m_isWalkable;
    TerrainId m_road;
    TerrainId m_bridge;
    TerrainId m_water;
    Raster<TunnelCost> m_tunnelCosts;
};

} // namespace

GeneratorInfo RoadsGenerator::info() const
{
    constexpr int maxCost = 100;
    return {
        .id = "roads",
        .version = 2,
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Roads"),
        .description = tr("Links the castle and the towns by the cheapest roads and bridges."),
        .theme = "overworld",
        .parameters = {
            Parameter::share("loops", 15, tr("Loops"),
                             tr("The percentage of neighbouring places that get a road although "
                                "they are linked already, nearest first.")),
            Parameter::share("winding", 50, tr("Winding"),
                             tr("How much roads curve. At 0 they take the straightest path.")),
            Parameter::integer(
                "longest_bridge", 6, 0, 1000, tr("Maximum bridge length"),
                tr("The maximum length of a bridge, in cells. Bridges are straight."))
                .onlyIf("bridge"),
            Parameter::flag("endpoints", false, tr("Link start and exit"),
                            tr("Leads roads to the start and the exit too.")),
            Parameter::integer(
                "plain_cost", 4, 1, 30, tr("Cost of plain ground"),
                tr("What a cell of road costs on bare ground. One that is there already costs 1."))
                .advanced(),
            Parameter::integer(
                "rough_cost", 12, 1, maxCost, tr("Cost of rough ground"),
                tr("What a cell of road costs through trees, hills or any other feature."))
                .advanced(),
            Parameter::integer("bridge_cost", 30, 1, maxCost, tr("Cost of a bridge"),
                               tr("What a cell of bridge costs."))
                .onlyIf("bridge")
                .advanced(),
            Parameter::entity("castle", "castle", tr("Castle"), tr("One type of entity to link."))
                .orNone(tr("None"))
                .advanced(),
            Parameter::entity("town", "town", tr("Town"), tr("Another type of entity to link."))
                .orNone(tr("None"))
                .advanced(),
            Parameter::terrain("road", "road", tr("Road"), tr("The terrain of the roads."))
                .advanced(),
            Parameter::terrain("bridge", "bridge", tr("Bridge"), tr("The terrain of the bridges."))
                .orNone(tr("No bridges"))
                .advanced(),
            Parameter::terrain("water", "water", tr("Water"),
                               tr("The terrain that bridges may span."))
                .advanced(),
        }};
}

void RoadsGenerator::generate(Generation& generation) const
{
    if (generation.movement().isSideView()) {
        generation.warn(
            tr("There are no roads in side view. The step \"Make climbable\" joins places "
               "with platforms and ladders."));
        generation.addFrame(tr("There are no roads in side view"));
        return;
    }
    RoadsRun(generation).run();
}

} // namespace mapwright
