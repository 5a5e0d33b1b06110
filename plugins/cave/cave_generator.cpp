#include "cave_generator.h"

#include "automaton.h"
#include "core/grid/mask.h"

namespace mapwright {

namespace {

struct CaveCells {
    Cell floor;
    Cell wall;
};

/// Opens the cave in front of a walkable locked cell, so that no path ends at the edge of the lock.
/// A small area in front of a narrow opening always stays floor.
void extendOpening(QPoint opening, const Raster<quint8>& fixed,
                   const std::function<bool(QPoint)>& isFixedWall, cave::Automaton& automaton)
{
    constexpr int depth = 3;
    const QRect inner = fixed.bounds().adjusted(1, 1, -1, -1);
    for (const QPoint step : sideSteps) {
        const QPoint side = step.transposed();
        const bool isNarrow = isFixedWall(opening + side) && isFixedWall(opening - side);
        for (int distance = 1; distance <= depth; ++distance) {
            const QPoint ahead = opening + step * distance;
            if (!inner.contains(ahead) || fixed[ahead] != 0)
                break;
            automaton.startOpen(ahead);
            for (const QPoint near : {ahead, ahead + side, ahead - side}) {
                if (isNarrow && distance < depth && inner.contains(near) && fixed[near] == 0)
                    automaton.pin(near, false);
            }
        }
    }
}

/// Pins the fixed cells. A cell of any other terrain counts as wall if it blocks.
void pinFixedCells(Generation& generation, CaveCells kinds, cave::Automaton& automaton)
{
    auto isOpen = generation.legend().walkableTable();
    isOpen[kinds.floor.top()] = true;
    isOpen[kinds.wall.top()] = false;
    const Raster<Cell>& cells = generation.cells();
    const Raster<quint8>& fixed = generation.fixed();
    const std::function<bool(QPoint)> isFixedWall = [&](QPoint at) {
        return fixed.valueOr(at, 0) != 0 && !isOpen[cells[at].top()];
    };
    forEachMarked(fixed, fixed.bounds(), [&](QPoint at) {
        automaton.pin(at, isFixedWall(at));
        if (!isFixedWall(at) && (fixed[at] & Generation::Locked) != 0)
            extendOpening(at, fixed, isFixedWall, automaton);
    });
}

void placeCaveStart(Generation& generation, const cave::Automaton& automaton)
{
    const Raster<quint8>& fixed = generation.fixed();
    for (int x = 0; x < fixed.width(); ++x) {
        for (int y = 0; y < fixed.height(); ++y) {
            if (!automaton.isWall({x, y}) && fixed[{x, y}] == 0) {
                generation.addEntity(EntityType::Role::Start, {x, y});
                return;
            }
        }
    }
    generation.warn(CaveGenerator::tr("The cave has no floor to put the start on. Try fewer walls "
                                      "or a larger level."));
}

} // namespace

GeneratorInfo CaveGenerator::info() const
{
    constexpr int maxPasses = 100;
    return {
        .id = "cave",
        .name = tr("Cave"),
        .description = tr("Winding caverns, smoothed out of random noise."),
        .defaultSize = {30, 30},
        .theme = "cave",
        .parameters = {
            Parameter::share(
                "fill", 40, tr("Walls"),
                tr("The chance that a cell starts as wall. More gives tighter caves.")),
            Parameter::integer("open_passes", 4, 0, maxPasses, tr("Opening passes"),
                               tr("Passes that smooth the walls and also break up wide halls.")),
            Parameter::integer("smooth_passes", 3, 0, maxPasses, tr("Smoothing passes"),
                               tr("Final passes that only smooth the walls.")),
            Parameter::integer("keep_near", cave::standardOpening.keepNear, 0, 9,
                               tr("Wall stays at"),
                               tr("A wall stays if at least this many of its 8 neighbours are "
                                  "walls."))
                .advanced(),
            Parameter::integer("grow_near", cave::standardOpening.growNear, 0, 9,
                               tr("Wall grows at"),
                               tr("Floor becomes wall if at least this many of its 8 neighbours "
                                  "are walls."))
                .advanced(),
            Parameter::integer("grow_far", *cave::standardOpening.growFar, 0, 24,
                               tr("Hall splits at"),
                               tr("In an opening pass, floor also becomes wall if at most this "
                                  "many cells of its 5×5 block are walls."))
                .onlyIf("open_passes")
                .advanced(),
            Parameter::flag("start", true, tr("Start"),
                            tr("Whether the cave holds a start. One that is entered from another "
                               "level needs none."))
                .advanced(),
            Parameter::terrain("wall", "wall", tr("Wall"), tr("The terrain of the walls."))
                .advanced(),
            Parameter::terrain("floor", "floor", tr("Floor"), tr("The terrain between the walls."))
                .advanced(),
        }};
}

void CaveGenerator::generate(Generation& generation) const
{
    const Cell floor = generation.legend().placed(generation.terrain("floor"), {});
    const CaveCells kinds{floor, generation.legend().placed(generation.terrain("wall"), floor)};
    const int openPasses = generation.integer("open_passes");
    const int smoothPasses = generation.integer("smooth_passes");
    const int passes = openPasses + smoothPasses;
    const cave::Rule smoothing{generation.integer("keep_near"), generation.integer("grow_near")};
    const cave::Rule opening{smoothing.keepNear, smoothing.growNear,
                             generation.integer("grow_far")};

    const QSize size = generation.cells().size();
    cave::Automaton automaton(size);
    pinFixedCells(generation, kinds, automaton);

    const auto caption = [&](int pass) {
        if (pass == 0)
            return tr("Noise: each cell is wall with a chance of %1%")
                .arg(generation.parameter("fill").toDouble());
        if (pass <= openPasses)
            return tr("Opening pass %1 of %2: walls clump, and wide halls are broken up")
                .arg(pass)
                .arg(openPasses);
        return tr("Smoothing pass %1 of %2: single walls disappear, and small gaps fill in")
            .arg(pass - openPasses)
            .arg(smoothPasses);
    };

    for (int pass = 0; pass <= passes; ++pass) {
        const auto progress = [&](int y) {
            generation.progress((pass + double(y) / size.height()) / (passes + 1));
        };
        if (pass == 0)
            automaton.fillWithNoise(generation.random(), generation.share("fill"), progress);
        else
            automaton.pass(pass <= openPasses ? opening : smoothing, progress);

        if (pass == passes && generation.flag("start"))
            placeCaveStart(generation, automaton);
        if (pass == passes || generation.wantsFrames())
            automaton.draw(kinds.floor, kinds.wall, generation.cells());
        if (generation.wantsFrames())
            generation.addFrame(caption(pass));
    }
}

} // namespace mapwright
