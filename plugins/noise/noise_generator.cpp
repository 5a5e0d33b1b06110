#include "noise_generator.h"

#include "core/generate/toolkit/partial_run.h"
#include "height_map.h"

namespace mapwright {

namespace {

/// One run of the generator. Each stage ends in a frame.
class NoiseStages {
public:
    explicit NoiseStages(Generation& generation)
        : m_generation(generation), m_cells(generation.cells()),
          m_plain(generation.legend().placed(generation.terrain("land"), {})),
          m_water(onLand("water")), m_heightMap(generation, generation.terrain("water"))
    {
    }

    void run()
    {
        flood();
        raise();
        m_generation.progress(0.65);
        const Field moisture = noise::fractalField(
            m_generation,
            {std::max(2, m_generation.integer("scale") / 2), m_generation.share("roughness")}, 0.65,
            0.9);
        runRivers();
        m_generation.progress(0.95);
        plant(moisture);
    }

private:
    using Field = noise::Field;

    Cell onLand(const QString& key) const
    {
        return m_generation.legend().placed(m_generation.terrain(key), m_plain);
    }

    /// Returns the field value that `share` of the cells are below.
    static int levelAmong(const std::vector<QPoint>& cells, const Field& field, Share share)
    {
        std::vector<int> values;
        values.reserve(cells.size());
        for (const QPoint cell : cells)
            values.push_back(field[cell]);
        return noise::levelAbove(std::move(values), share);
    }

    /// Returns 100% minus the sum of these parameters, and at least 0.
    Share allBut(std::initializer_list<const char*> keys) const
    {
        qint64 parts = Share::whole;
        for (const char* key : keys)
            parts -= m_generation.share(key).of(Share::whole);
        return Share(double(std::max<qint64>(parts, 0)) / 100);
    }

    void flood()
    {
        const Raster<quint8>& fixed = m_generation.fixed();
        forEachCell(m_cells.bounds(), [&](QPoint cell) {
            if (m_heightMap.isLand(cell))
                m_land.push_back(cell);
            if (fixed[cell] == 0)
                m_cells[cell] = m_heightMap.isLand(cell) ? m_plain : m_water;
        });
        m_generation.addFrame(
            NoiseGenerator::tr("The sea covers the lowest ground, and leaves %n cell(s) of land",
                               nullptr, int(m_land.size())));
    }

    void raise()
    {
        const Field& heights = m_heightMap.heights();
        const int hillLevel = levelAmong(m_land, heights, allBut({"hills", "mountains"}));
        const int mountainLevel = levelAmong(m_land, heights, allBut({"mountains"}));
        const Cell hills = onLand("hills_terrain");
        const Cell mountains = onLand("mountains_terrain");
        for (const QPoint cell : m_land) {
            if (heights[cell] >= hillLevel)
                m_cells[cell] = heights[cell] >= mountainLevel ? mountains : hills;
            else
                m_lowland.push_back(cell);
        }
        m_generation.addFrame(NoiseGenerator::tr("The highest land becomes hills and mountains"));
    }

    void runRivers()
    {
        const int wanted = countForRun(m_generation, m_generation.integer("rivers"));
        if (wanted == 0)
            return;
        const Field& heights = m_heightMap.heights();
        const int springLevel = levelAmong(m_land, heights, Share(70));
        std::vector<QPoint> springs = m_land;
        std::erase_if(springs, [&](QPoint cell) { return heights[cell] < springLevel; });
        constexpr qint64 attemptsEach = 40;
        const qint64 attempts = std::min<qint64>(std::ssize(springs), wanted * attemptsEach);
        m_generation.random().shuffle(springs, attempts);
        springs.resize(attempts);

        const auto isWet = [&](QPoint cell) { return m_cells[cell] == m_water; };
        int made = 0;
        while (made < wanted && !springs.empty()) {
            m_generation.progress(0.9);
            // Take the longest of a few candidates. This also keeps the rivers apart.
            constexpr int choices = 6;
            std::vector<QPoint> longest;
            for (int choice = 0; choice < choices && !springs.empty();
                 ++choice, springs.pop_back()) {
                std::vector<QPoint> course = m_heightMap.courseFrom(springs.back(), isWet);
                if (course.size() > longest.size())
                    longest = std::move(course);
            }
            constexpr std::size_t shortest = 5;
            if (longest.size() < shortest)
                continue;
            for (const QPoint cell : longest)
                m_cells[cell] = m_water;
            constexpr int maxFrames = 20;
            if (++made <= maxFrames)
                m_generation.addFrame(NoiseGenerator::tr("River %1 runs downhill for %n cell(s)",
                                                         nullptr, int(longest.size()))
                                          .arg(made));
        }
        if (made < wanted)
            m_generation.warn(NoiseGenerator::tr("The land has space for only %1 of %n river(s).",
                                                 nullptr, int(wanted))
                                  .arg(made));
    }

    void plant(const Field& moisture)
    {
        std::erase_if(m_lowland, [&](QPoint cell) { return m_cells[cell] != m_plain; });
        const int forestLevel = levelAmong(m_lowland, moisture, allBut({"forests"}));
        const int desertLevel = levelAmong(m_lowland, moisture, m_generation.share("deserts"));
        const Cell forest = onLand("forests_terrain");
        const Cell desert = onLand("deserts_terrain");
        for (const QPoint cell : m_lowland) {
            if (moisture[cell] >= forestLevel)
                m_cells[cell] = forest;
            else if (moisture[cell] < desertLevel)
                m_cells[cell] = desert;
        }
        m_generation.addFrame(NoiseGenerator::tr(
            "The wettest lowland grows forests, and the driest turns to desert"));
    }

    Generation& m_generation;
    Raster<Cell>& m_cells;
    Cell m_plain;
    Cell m_water;
    noise::HeightMap m_heightMap;
    std::vector<QPoint> m_land;
    std::vector<QPoint> m_lowland;
};

} // namespace

GeneratorInfo NoiseGenerator::info() const
{
    return {
        .id = "noise",
        .name = tr("Continents"),
        .description = tr("Seas, ranges, forests and rivers, from fields of height and moisture."),
        .defaultSize = {96, 64},
        .theme = "overworld",
        .parameters = {
            Parameter::integer(
                "scale", 22, 4, 4096, tr("Scale"),
                tr("About how many cells lie between one upland and the next valley.")),
            Parameter::share("roughness", 70, tr("Roughness"),
                             tr("How much fine detail the coasts, ranges and forests have.")),
            Parameter::share(
                "sea", 45, tr("Sea"),
                tr("The percentage of the map that lies under water, not counting rivers.")),
            Parameter::share("coast", 100, tr("Edge falloff"),
                             tr("How far the ground sinks towards the edges of the map. At "
                                "100% the sea goes all around.")),
            Parameter::share(
                "mountains", 9, tr("Mountains"),
                tr("The percentage of the land that becomes mountains, from the highest down.")),
            Parameter::share(
                "hills", 15, tr("Hills"),
                tr("The percentage of the land just below the mountains, which becomes hills.")),
            Parameter::share(
                "forests", 35, tr("Forests"),
                tr("The percentage of the lowland that grows trees, starting with the wettest.")),
            Parameter::share(
                "deserts", 8, tr("Deserts"),
                tr("The percentage of the lowland that becomes desert, starting with the driest.")),
            Parameter::integer(
                "rivers", 5, 0, 10000, tr("Rivers"),
                tr("How many rivers run from high ground to the sea or into another river.")),
            Parameter::terrain("land", "grass", tr("Land"), tr("The terrain of plain land."))
                .advanced(),
            Parameter::terrain("water", "water", tr("Water"),
                               tr("The terrain of the sea and the rivers."))
                .advanced(),
            Parameter::terrain("mountains_terrain", "mountains", tr("Mountain terrain"),
                               tr("The terrain used for mountains."))
                .advanced(),
            Parameter::terrain("hills_terrain", "hills", tr("Hill terrain"),
                               tr("The terrain used for hills."))
                .advanced(),
            Parameter::terrain("forests_terrain", "trees", tr("Forest terrain"),
                               tr("The terrain used for forests."))
                .advanced(),
            Parameter::terrain("deserts_terrain", "floor", tr("Desert terrain"),
                               tr("The terrain used for deserts."))
                .advanced(),
        }};
}

void NoiseGenerator::generate(Generation& generation) const
{
    NoiseStages(generation).run();
}

} // namespace mapwright
