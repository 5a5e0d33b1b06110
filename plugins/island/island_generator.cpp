#include "island_generator.h"

#include "core/base/lookup.h"
#include "land.h"
#include "picking.h"

namespace mapwright {

namespace {

/// One run of the generator. Each stage ends in a frame.
class IslandStages {
public:
    explicit IslandStages(Generation& generation)
        : m_generation(generation), m_land(generation),
          m_passes(generation.integer("erosion_passes")),
          m_clustering{generation.share("clustering"), generation.integer("cluster_size")}
    {
    }

    void run()
    {
        shape();
        m_land.flood(pickShare(m_land.plainInland(), "lakes"));
        endPick(
            IslandGenerator::tr("Lakes cover %1 of %n inland cell(s)", nullptr, m_candidateCount));
        for (int pass = 1; pass <= m_passes; ++pass) {
            m_land.flood(pickShare(m_land.coast(), "erosion"));
            endStage(IslandGenerator::tr("Erosion pass %2 of %3 floods %1 of %n coast cell(s)",
                                         nullptr, m_candidateCount)
                         .arg(m_pickedCount)
                         .arg(pass)
                         .arg(m_passes));
        }
        placeCastle();
        cover("trees");
        endPick(IslandGenerator::tr("Trees grow on %1 of %n plain inland cell(s)", nullptr,
                                    m_candidateCount));
        cover("hills");
        endPick(IslandGenerator::tr("Hills rise on %1 of %n plain inland cell(s)", nullptr,
                                    m_candidateCount));
        cover("mountains");
        endPick(IslandGenerator::tr("Mountains rise on %1 of %n plain inland cell(s)", nullptr,
                                    m_candidateCount));
        placeSettlements("towns", "town");
        endPick(IslandGenerator::tr("Towns stand on %1 of %n plain inland cell(s)", nullptr,
                                    m_candidateCount));
        placeSettlements("monsters", "monster");
        endPick(IslandGenerator::tr("Monsters roam %1 of %n plain inland cell(s)", nullptr,
                                    m_candidateCount));
    }

private:
    static constexpr int stagesBesideErosion = 8;

    void shape()
    {
        if (!m_generation.flag("rounded")) {
            endStage(IslandGenerator::tr("The whole map starts as land"));
            return;
        }
        m_land.flood(m_land.outsideOval(m_generation.random().next(), m_generation.share("bays")));
        endStage(IslandGenerator::tr("The land starts as an oval with bays"));
    }

    void placeCastle()
    {
        if (findBy(m_generation.objects(), &MapObject::type, m_generation.choice("castle"))) {
            endStage(IslandGenerator::tr("The castle stays where it is"));
            return;
        }
        const island::Land::Cells inland = m_land.plainInland();
        if (inland.empty()) {
            m_generation.warn(IslandGenerator::tr("There is no castle, because no inland cell is "
                                                  "left. Try less erosion or a larger level."));
            endStage(IslandGenerator::tr("No inland cell is left for a castle"));
            return;
        }
        m_land.placeSettlements({m_generation.random().pick(inland)},
                                m_generation.choice("castle"));
        endStage(IslandGenerator::tr("The castle is built on an inland cell"));
    }

    void cover(const QString& key)
    {
        m_land.cover(pickShare(m_land.plainInland(), key, m_clustering),
                     m_generation.terrain(key + "_terrain"));
    }

    void placeSettlements(const QString& key, const QString& typeParameter)
    {
        m_land.placeSettlements(pickShare(m_land.plainInland(), key),
                                m_generation.choice(typeParameter));
    }

    island::Land::Cells pickShare(island::Land::Cells candidates, const QString& key,
                                  island::Clustering clustering = {})
    {
        m_generation.progress((m_stagesDone + 0.5) / (stagesBesideErosion + m_passes));
        m_candidateCount = int(candidates.size());
        m_pickedCount = m_generation.share(key).of(m_candidateCount);
        return island::pick(std::move(candidates), m_pickedCount, m_generation.random(),
                            clustering);
    }

    /// Ends a stage whose caption has a place for the number of cells from the last pickShare().
    void endPick(const QString& caption) { endStage(caption.arg(m_pickedCount)); }

    void endStage(const QString& caption)
    {
        m_generation.addFrame(caption);
        m_generation.progress(double(++m_stagesDone) / (stagesBesideErosion + m_passes));
    }

    Generation& m_generation;
    island::Land m_land;
    int m_passes;
    island::Clustering m_clustering;
    int m_stagesDone = 0;
    int m_candidateCount = 0;
    qint64 m_pickedCount = 0;
};

} // namespace

GeneratorInfo IslandGenerator::info() const
{
    return {
        .id = "island",
        .name = tr("Island"),
        .description = tr("An eroded coast around forests, hills, towns and a castle."),
        .defaultSize = {48, 36},
        .theme = "overworld",
        .parameters =
            {
                Parameter::flag("rounded", false, tr("Rounded"),
                                tr("Starts from an oval with bays instead of the whole map.")),
                Parameter::share(
                    "lakes", 2, tr("Lakes"),
                    tr("The percentage of inland cells that become water before erosion.")),
                Parameter::share("erosion", 50, tr("Erosion"),
                                 tr("The percentage of coast cells, lake shores included, that "
                                    "each pass turns into water."))
                    .onlyIf("erosion_passes"),
                Parameter::integer("erosion_passes", 2, 0, 100, tr("Erosion passes"),
                                   tr("How many times the coast is eroded.")),
                Parameter::share("trees", 30, tr("Trees"),
                                 tr("The percentage of plain inland cells that get trees.")),
                Parameter::share(
                    "hills", 20, tr("Hills"),
                    tr("The percentage of the inland cells still plain that get hills.")),
                Parameter::share(
                    "mountains", 10, tr("Mountains"),
                    tr("The percentage of the inland cells still plain that get mountains.")),
                Parameter::share(
                    "towns", 2, tr("Towns"),
                    tr("The percentage of the inland cells still plain that get a town.")),
                Parameter::share(
                    "monsters", 3, tr("Monsters"),
                    tr("The percentage of the inland cells still plain that get a monster.")),
                Parameter::share(
                    "clustering", 0, tr("Clustering"),
                    tr("How strongly trees, hills and mountains gather into forests and "
                       "ranges. Their numbers stay the same.")),
                Parameter::integer("cluster_size", 7, 2, 1000, tr("Cluster size"),
                                   tr("About how many cells a forest or a range is across."))
                    .onlyIf("clustering")
                    .advanced(),
                Parameter::share("bays", 30, tr("Bay depth"),
                                 tr("How far bays may cut into a rounded island, as a percentage "
                                    "of its radius."))
                    .onlyIf("rounded")
                    .advanced(),
                Parameter::terrain("land", "grass", tr("Land"), tr("The terrain of plain land."))
                    .advanced(),
                Parameter::terrain("water", "water", tr("Water"),
                                   tr("The terrain of sea and lakes."))
                    .advanced(),
                Parameter::terrain("trees_terrain", "trees", tr("Tree terrain"),
                                   tr("The terrain used for trees."))
                    .advanced(),
                Parameter::terrain("hills_terrain", "hills", tr("Hill terrain"),
                                   tr("The terrain used for hills."))
                    .advanced(),
                Parameter::terrain("mountains_terrain", "mountains", tr("Mountain terrain"),
                                   tr("The terrain used for mountains."))
                    .advanced(),
                Parameter::entity("castle", "castle", tr("Castle"),
                                  tr("The entity type of the castle."))
                    .orNone(tr("None"))
                    .advanced(),
                Parameter::entity("town", "town", tr("Town"), tr("The entity type of the towns."))
                    .orNone(tr("None"))
                    .advanced(),
                Parameter::entity("monster", "monster", tr("Monster"),
                                  tr("The entity type of the monsters."))
                    .orNone(tr("None"))
                    .advanced(),

            },
        .showcase = {
            {"rounded", true}, {"clustering", 85.0}, {"lakes", 0.3}, {"erosion_passes", 1}}};
}

void IslandGenerator::generate(Generation& generation) const
{
    IslandStages(generation).run();
}

} // namespace mapwright
