#include "challenges.h"

#include "secrets.h"

#include <QCoreApplication>

namespace mapwright::hills {

namespace {

/// What a missed jump ends in.
enum class Hazard { Water, Spikes, Chasm };

Hazard pickHazard(const Brief& brief)
{
    if (brief.swims && brief.chance(brief.graded(55, 5)))
        return Hazard::Water;
    return brief.chance(brief.graded(65, 40)) ? Hazard::Spikes : Hazard::Chasm;
}

/// Appends a gap. Its water or its spikes are right below the height `rim`.
void addGap(Stretch& stretch, int cells, Hazard hazard, int rim)
{
    const int x = stretch.width();
    if (hazard == Hazard::Chasm) {
        stretch.chasm(cells);
    } else {
        const int depth = hazard == Hazard::Water ? 2 : 1;
        stretch.hollow(cells, stretch.height() - rim + depth);
        stretch.fill({x, rim - depth, cells, depth},
                     hazard == Hazard::Water ? SideKind::Water : SideKind::Deadly);
    }
}

/// Appends ground that may have a monster on it, if that leaves room to land.
void addGuardedGround(Stretch& stretch, const Brief& brief, int cells)
{
    if (cells >= 4 && brief.random.chance(brief.monsters))
        stretch.add("monster", {stretch.width() + cells / 2, stretch.height()});
    stretch.ground(cells);
}

/// Gaps at an even pace. The banks stay level, or climb or fall by a step each time.
void buildPits(Stretch& stretch, const Brief& brief)
{
    const int from = stretch.height();
    const Hazard hazard = pickHazard(brief);
    const bool slopes =
        hazard != Hazard::Water && brief.leaps.highestLedge() > 0 && brief.chance(50);
    const int rise = slopes ? brief.trend : 0;
    const int bank = brief.floor(brief.graded(4, 2) + brief.between(0, 1));
    const int sunk = hazard == Hazard::Spikes ? brief.between(0, 1) : 0;
    stretch.ground(brief.floor(3));
    for (int beat = 0; beat < brief.beats; ++beat) {
        addGap(stretch, brief.gap(beat, rise), hazard, stretch.height() + std::min(rise, 0) - sunk);
        stretch.rise(rise);
        if (beat + 1 < brief.beats)
            stretch.ground(bank);
    }
    addGuardedGround(stretch, brief, brief.floor(5));
    if (brief.hasSecret)
        addHighRoute(stretch, brief, from);
}

/// One wide gap, with platforms or pillars in a pattern.
void buildStones(Stretch& stretch, const Brief& brief)
{
    const int from = stretch.height();
    const Hazard hazard = pickHazard(brief);
    const bool isOnPillars = hazard != Hazard::Water && brief.chance(35);
    const bool isOnIslets = hazard == Hazard::Chasm && brief.chance(50);
    const int step = brief.leaps.highestLedge() > 0 ? brief.between(1, brief.ledge(0)) : 0;
    const int stone = brief.floor(brief.graded(3, 2));
    const bool isArch = brief.chance(50);
    stretch.ground(brief.floor(3));

    int top = from;
    for (int beat = 0; beat <= brief.beats; ++beat) {
        const int steps = isArch ? std::min(beat + 1, brief.beats - beat) : 1 - beat % 2;
        const int next = beat < brief.beats ? from + step * steps : from;
        const int gap = brief.gap(beat, next - top);
        const int x = stretch.width() + gap;
        top = next;
        addGap(stretch, gap + (beat < brief.beats ? stone : 0), hazard, from - 1);
        if (beat == brief.beats)
            break;
        stretch.ledge(x, top, stone);
        if (isOnPillars)
            stretch.fill({x, 0, stone, top}, SideKind::Solid);
        else if (isOnIslets)
            stretch.fill({x, top - 2, stone, 2}, SideKind::Solid);
        if (beat == brief.beats / 2 && isArch)
            stretch.add("treasure", {x + stone / 2, top});
    }
    addGuardedGround(stretch, brief, brief.floor(4));
}

void buildTerraces(Stretch& stretch, const Brief& brief)
{
    const int tread = brief.floor(brief.between(3, 5));
    stretch.ground(2);
    for (int beat = 0; beat < brief.beats; ++beat) {
        stretch.rise(brief.trend * brief.ledge(beat));
        if (beat % 2 == 1)
            addGuardedGround(stretch, brief, tread + 1);
        else
            stretch.ground(tread);
    }
}

/// Walls to jump over. Monsters or spikes are in the yards between them.
void buildHurdles(Stretch& stretch, const Brief& brief)
{
    const int from = stretch.height();
    const int yard = brief.floor(brief.between(4, 6));
    const bool hasSpikes = brief.chance(brief.graded(10, 70));
    stretch.ground(brief.floor(3));
    for (int beat = 0; beat < brief.beats; ++beat) {
        if (beat % 2 == 0 && beat > 0 && hasSpikes)
            addGap(stretch, brief.gap(beat), Hazard::Spikes, from + 1);
        else if (beat > 0)
            addGuardedGround(stretch, brief, yard);
        const int height = hasSpikes ? brief.ledge(1) : brief.ledge(beat);
        stretch.rise(height);
        stretch.ground(brief.floor(2));
        stretch.rise(-height);
    }
    stretch.ground(brief.floor(3));
    if (brief.hasSecret)
        addHighRoute(stretch, brief, from);
}

/// A wall that is too high for one jump. Its secret is a cave at its foot.
void buildCliff(Stretch& stretch, const Brief& brief)
{
    const int height =
        std::max(brief.leaps.highestLedge() + 2, brief.body.height() + 3) + brief.between(0, 2);
    const int top = brief.floor(brief.between(7, 9));
    const int foot = brief.floor(brief.between(5, 6));
    const int low = stretch.height() - (brief.trend > 0 ? 0 : height);
    addGuardedGround(stretch, brief, brief.trend > 0 ? foot : top);
    const int face = stretch.width();
    stretch.rise(brief.trend * height);
    addGuardedGround(stretch, brief, brief.trend > 0 ? top : foot);

    const int outside = brief.trend > 0 ? face - 1 : face;
    if (brief.chance(50))
        stretch.fill({outside, low, 1, height}, SideKind::Ladder);
    else
        addClimb(stretch, brief, brief.trend > 0 ? face - 3 : face, low, low + height);
    if (brief.hasSecret)
        addAlcove(stretch, brief, {outside + brief.trend, low}, brief.trend, top - 2);
}

/// An island in the sky. Spikes and monsters are under it, and its secret is on top.
void buildIsland(Stretch& stretch, const Brief& brief)
{
    constexpr int thickness = 3;
    const int from = stretch.height();
    const int top =
        from + brief.body.height() + std::min(brief.leaps.highestLedge(), 2) + thickness;
    stretch.ground(4);
    const int left = stretch.width();
    stretch.ground(brief.floor(2));
    for (int beat = 0; beat < std::min(brief.beats, 3); ++beat) {
        addGap(stretch, std::min(brief.gap(beat), 2), Hazard::Spikes, from);
        if (beat == 0)
            addGuardedGround(stretch, brief, brief.floor(4));
        else
            stretch.ground(brief.floor(3));
    }
    const int length = stretch.width() - left - 1;
    stretch.ground(2);

    stretch.ledge(left, top, length, SideKind::Solid);
    for (int row = 1, first = left, last = left + length - 1; row < thickness; ++row) {
        first += brief.between(1, row + 1);
        last -= brief.between(1, row + 1);
        stretch.fill({first, top - 1 - row, last - first + 1, 1}, SideKind::Solid);
    }
    if (brief.hasSecret) {
        addClimb(stretch, brief, left - 3, from, top);
        stretch.add("treasure", {left + length - 2, top});
    }
}

/// Round hills in a row, each higher than the one before. Monsters wait in the dips.
void buildMounds(Stretch& stretch, const Brief& brief)
{
    stretch.ground(1);
    for (int beat = 0; beat < std::min(brief.beats - 1, 2); ++beat) {
        const int steps = 2 + beat;
        for (int step = 1; step <= steps; ++step) {
            stretch.rise(step == 2 ? brief.ledge(beat) : 1);
            stretch.ground(brief.floor(step == steps ? brief.between(3, 4) : brief.between(1, 2)));
        }
        for (int step = 1; step < steps; ++step) {
            stretch.rise(step == 1 ? -brief.ledge(beat) : -1);
            stretch.ground(brief.floor(brief.between(1, 2)));
        }
        stretch.rise(-1);
        addGuardedGround(stretch, brief, brief.floor(4));
    }
}

/// Water to swim through, or to cross on a broken bridge. Its secret lies on the bed.
void buildLake(Stretch& stretch, const Brief& brief)
{
    const int from = stretch.height();
    const int plank = brief.floor(brief.graded(3, 2));
    const int gap = brief.gap(1);
    const int planks = brief.beats;
    const int length = planks * plank + (planks - 1) * gap;
    const int deepest = std::clamp(from - 2, 2, brief.between(3, 5));
    stretch.ground(2);
    const int shore = stretch.width();
    for (int x = 0; x < length; ++x) {
        const int depth = std::min({2 + x * 2 / 3, 2 + (length - 1 - x) * 2 / 3, deepest + 1});
        stretch.hollow(1, depth);
        stretch.fill({shore + x, from - depth, 1, depth - 1}, SideKind::Water);
    }
    stretch.ground(3);
    for (int index = 0; index < planks; ++index)
        stretch.ledge(shore + index * (plank + gap), from, plank);
    if (brief.hasSecret && brief.swims)
        stretch.add("treasure", {shore + length / 2, stretch.lowest()});
}

void buildRest(Stretch& stretch, const Brief& brief)
{
    const int step = brief.leaps.highestLedge() > 0 ? brief.trend : 0;
    stretch.ground(brief.between(1, 2));
    stretch.rise(brief.chance(70) ? step : 0);
    const int x = stretch.width();
    const int length = brief.floor(brief.between(6, 8));
    stretch.ground(length);
    if (brief.hasSecret)
        addCellar(stretch, brief, x + 1, length - 2);
    stretch.rise(brief.chance(50) ? step : 0);
    stretch.ground(1);
}

} // namespace

std::span<const Motif> challenges()
{
    static constexpr std::array all{
        Motif{"pits", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Pits"), 3, 8, buildPits},
        Motif{"stones", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Stepping stones"), 3, 8,
              buildStones},
        Motif{"terraces", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Terraces"), 3, 1,
              buildTerraces},
        Motif{"hurdles", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Hurdles"), 2, 3,
              buildHurdles},
        Motif{"cliff", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "A cliff"), 3, 3, buildCliff},
        Motif{"island", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "An island in the sky"), 1,
              2, buildIsland},
        Motif{"mounds", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Mounds"), 3, 1,
              buildMounds},
        Motif{"lake", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "A lake"), 3, 1, buildLake}};
    return all;
}

const Motif& rest()
{
    static constexpr Motif motif{"rest", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "A rest"),
                                 1, 1, buildRest};
    return motif;
}

} // namespace mapwright::hills
