#include "maze_generator.h"

#include "core/generate/toolkit/loop_progress.h"
#include "core/generate/toolkit/partial_run.h"
#include "lattice.h"

#include <QVarLengthArray>

namespace mapwright {

namespace {

/// One run of the generator. It uses the growing tree algorithm; a chamber counts as one junction.
class MazeGrowth {
public:
    explicit MazeGrowth(Generation& generation)
        : m_generation(generation), m_random(generation.random()), m_carver(generation),
          m_lattice(generation, m_carver), m_branching(generation.share("branching")),
          m_straightness(generation.share("straightness")), m_isJoined(m_lattice.bounds()),
          m_chamberAt(m_lattice.bounds(), -1), m_junctionCount(std::ssize(m_isJoined.values())),
          m_progress(generation, m_junctionCount, 0, 0.8)
    {
    }

    void run()
    {
        placeChambers();
        std::optional<QPoint> first;
        // Fixed cells may split the lattice, and each part needs its own tree.
        forEachCell(m_lattice.bounds(), [&](QPoint junction) {
            if (m_isJoined[junction] != 0 || !m_lattice.exists(junction))
                return;
            first = first.value_or(junction);
            growFrom(junction);
        });
        if (first)
            m_generation.addEntity(EntityType::Role::Start, m_lattice.cellsOf(*first).center());
        else
            m_generation.warn(
                MazeGenerator::tr("No corridor fits. Try narrower ones or a larger area."));
        m_generation.addFrame(MazeGenerator::tr("All %n junction(s) are reached, each by one way",
                                                nullptr, int(m_joinedCount)));
        openLoops();
        if (m_carver.joinAroundFixedCells(corridorWidth(m_generation)))
            m_generation.addFrame(
                MazeGenerator::tr("Tunnels lead around fixed cells and to their doors"));
    }

private:
    struct Tip {
        QPoint junction;
        /// The side that continues the corridor in a straight line.
        int ahead = 0;
    };
    using Sides = QVarLengthArray<int, 4>;

    void placeChambers()
    {
        const int wanted = countForRun(m_generation, m_generation.integer("chambers"));
        const int maximum = m_generation.integer("chamber_size");
        constexpr int attemptsEach = 30;
        for (int attempt = 0; attempt < wanted * attemptsEach && std::ssize(m_chambers) < wanted;
             ++attempt) {
            m_generation.progress(0);
            const int width = 2 + int(m_random.below(maximum - 1));
            const int height = 2 + int(m_random.below(maximum - 1));
            const QRect places = m_lattice.bounds().adjusted(0, 0, 1 - width, 1 - height);
            if (places.isEmpty())
                continue;
            const int left = int(m_random.below(places.width()));
            const int top = int(m_random.below(places.height()));
            tryChamber({left, top, width, height});
        }
        if (std::ssize(m_chambers) < wanted)
            m_generation.warn(MazeGenerator::tr("There is space for only %1 of %n chamber(s).",
                                                nullptr, int(wanted))
                                  .arg(m_chambers.size()));
        if (!m_chambers.empty())
            m_generation.addFrame(MazeGenerator::tr("%n chamber(s) are hollowed out", nullptr,
                                                    int(m_chambers.size())));
    }

    void tryChamber(const QRect& chamber)
    {
        const QRect cells =
            m_lattice.cellsOf(chamber.topLeft()) | m_lattice.cellsOf(chamber.bottomRight());
        bool isApart = true;
        forEachCell(chamber.adjusted(-1, -1, 1, 1), [&](QPoint junction) {
            isApart = isApart && m_chamberAt.valueOr(junction, -1) < 0;
        });
        if (!isApart || !m_carver.canDig(cells))
            return;
        forEachCell(chamber,
                    [&](QPoint junction) { m_chamberAt[junction] = int(m_chambers.size()); });
        m_chambers.push_back(chamber);
        m_lattice.openChamber(chamber);
        const QRect walls = cells.adjusted(-1, -1, 1, 1);
        m_generation.addObject({.shape = MapObject::Shape::Rectangle,
                                .type = roomObjectType,
                                .position = walls.topLeft(),
                                .size = walls.size()});
    }

    void growFrom(QPoint root)
    {
        m_carver.dig(m_lattice.cellsOf(root));
        join({root, 1});
        while (!m_tips.empty()) {
            if (m_random.chance(m_branching))
                std::swap(m_tips.back(), m_tips[m_random.below(std::ssize(m_tips))]);
            const Tip tip = m_tips.back();
            Sides sides = closedSides(tip.junction);
            sides.removeIf(
                [&](int side) { return m_isJoined[tip.junction + sideSteps[side]] != 0; });
            if (sides.isEmpty()) {
                m_tips.pop_back();
                continue;
            }
            const bool goesOn = sides.contains(tip.ahead) && m_random.chance(m_straightness);
            const int side = goesOn ? tip.ahead : m_random.pick(sides);
            m_lattice.open(tip.junction, side);
            join({tip.junction + sideSteps[side], side});
        }
    }

    void join(Tip tip)
    {
        const int chamber = m_chamberAt[tip.junction];
        const QRect junctions =
            chamber < 0 ? QRect(tip.junction, tip.junction) : m_chambers[chamber];
        forEachCell(junctions, [&](QPoint junction) {
            m_isJoined[junction] = 1;
            m_tips.push_back({junction, tip.ahead});
            m_progress.step();
            ++m_joinedCount;
        });
        constexpr int frames = 30;
        if (m_generation.wantsFrames() && m_joinedCount >= m_nextFrameAt) {
            m_nextFrameAt = m_joinedCount + m_junctionCount / frames + 1;
            m_generation.addFrame(
                MazeGenerator::tr("The corridors have reached %1 of %n junction(s)", nullptr,
                                  int(m_junctionCount))
                    .arg(m_joinedCount),
                {.arrows = {{m_lattice.cellsOf(tip.junction), sideSteps[tip.ahead]}}});
        }
    }

    Sides closedSides(QPoint junction) const
    {
        Sides sides;
        for (int side = 0; side < 4; ++side) {
            if (m_lattice.canOpen(junction, side))
                sides.append(side);
        }
        return sides;
    }

    void openLoops()
    {
        std::vector<QPoint> deadEnds;
        forEachCell(m_lattice.bounds(), [&](QPoint junction) {
            if (m_lattice.openSideCount(junction) == 1)
                deadEnds.push_back(junction);
        });
        const qint64 wanted = m_generation.share("loops").of(std::ssize(deadEnds));
        if (wanted == 0)
            return;
        m_random.shuffle(deadEnds, std::ssize(deadEnds));
        qint64 opened = 0;
        for (const QPoint junction : deadEnds) {
            if (opened >= wanted)
                break;
            const Sides sides = closedSides(junction);
            if (m_lattice.openSideCount(junction) != 1 || sides.isEmpty())
                continue;
            const int side = m_random.pick(sides);
            opened += m_lattice.openSideCount(junction + sideSteps[side]) == 1 ? 2 : 1;
            m_lattice.open(junction, side);
        }
        m_generation.addFrame(
            MazeGenerator::tr("Loops open %1 of %n dead end(s)", nullptr, int(deadEnds.size()))
                .arg(opened));
    }

    Generation& m_generation;
    Random& m_random;
    WallCarver m_carver;
    maze::Lattice m_lattice;
    Share m_branching;
    Share m_straightness;
    Raster<quint8> m_isJoined;
    Raster<int> m_chamberAt;
    std::vector<QRect> m_chambers;
    /// The junctions that may still have an unvisited neighbour.
    std::vector<Tip> m_tips;
    qint64 m_junctionCount;
    qint64 m_joinedCount = 0;
    qint64 m_nextFrameAt = 0;
    LoopProgress m_progress;
};

} // namespace

GeneratorInfo MazeGenerator::info() const
{
    constexpr int widest = 16;
    return {
        .id = "maze",
        .version = 2,
        .name = tr("Maze"),
        .description = tr("Winding corridors, with as many loops and chambers as you like."),
        .defaultSize = {41, 31},
        .theme = "dungeon",
        .parameters = {
            Parameter::integer("corridor_width", 1, 1, widest, tr("Corridor width"),
                               tr("The cells of floor across a corridor. It is never narrower "
                                  "than the character.")),
            Parameter::integer("wall_width", 1, 1, widest, tr("Wall width"),
                               tr("The cells of wall between two corridors.")),
            Parameter::share("loops", 0, tr("Loops"),
                             tr("The percentage of dead ends that are opened into loops. With "
                                "none, one way leads to each place.")),
            Parameter::share("branching", 10, tr("Branching"),
                             tr("The chance that a new corridor starts from an old junction. Low "
                                "values give long passages, and high values many short ones.")),
            Parameter::share(
                "straightness", 20, tr("Straightness"),
                tr("The chance that a corridor goes straight on where it could turn.")),
            Parameter::integer("chambers", 0, 0, 1000, tr("Chambers"),
                               tr("How many open rooms lie in the maze.")),
            Parameter::integer(
                "chamber_size", 3, 2, 20, tr("Chamber size"),
                tr("The maximum width and height of a chamber, counted in corridors."))
                .onlyIf("chambers")
                .advanced(),
            Parameter::terrain("wall", "wall", tr("Wall"), tr("The terrain of the walls."))
                .advanced(),
            Parameter::terrain("floor", "floor", tr("Floor"),
                               tr("The terrain of corridors and chambers."))
                .advanced(),
        }};
}

void MazeGenerator::generate(Generation& generation) const
{
    MazeGrowth(generation).run();
}

} // namespace mapwright
