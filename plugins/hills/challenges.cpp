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
    const bool isOnPillars = hazard != Hazard::Water && brief.chance(40);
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

/// A hill with a passage through it. Its secret lies on top.
void buildTunnel(Stretch& stretch, const Brief& brief)
{
    const int from = stretch.height();
    const int room = brief.headroom() + std::min(brief.leaps.highestLedge(), 2) - 1;
    const int roof = from + room + 2;
    stretch.ground(4);
    const int mouth = stretch.width();
    stretch.ground(brief.floor(3));
    for (int beat = 0; beat < brief.beats - 1; ++beat) {
        if (beat % 2 == 0)
            addGap(stretch, std::min(brief.gap(0), 2), Hazard::Spikes, from);
        addGuardedGround(stretch, brief, brief.floor(4));
    }
    const int length = stretch.width() - mouth;
    stretch.ground(3);

    stretch.fill({mouth, from + room, length, 2}, SideKind::Solid);
    for (const int x : {mouth, mouth + length - 2})
        stretch.fill({x, from + brief.headroom(), 2, room - brief.headroom()}, SideKind::Solid);
    const int shoulder = brief.between(2, 3);
    stretch.ledge(mouth + shoulder, roof + 1, length - shoulder - brief.between(2, 3),
                  SideKind::Solid);
    if (brief.hasSecret) {
        addClimb(stretch, brief, mouth - 3, from, roof);
        stretch.add("treasure", {mouth + length - 1, roof});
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
        Motif{"pits", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Pits"), 4, buildPits},
        Motif{"stones", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Stepping stones"), 4,
              buildStones},
        Motif{"terraces", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Terraces"), 2,
              buildTerraces},
        Motif{"hurdles", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "Hurdles"), 2,
              buildHurdles},
        Motif{"cliff", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "A cliff"), 3, buildCliff},
        Motif{"tunnel", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "A tunnel"), 2, buildTunnel},
        Motif{"lake", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "A lake"), 2, buildLake}};
    return all;
}

const Motif& rest()
{
    static constexpr Motif motif{"rest", QT_TRANSLATE_NOOP("mapwright::HillsGenerator", "A rest"),
                                 1, buildRest};
    return motif;
}

} // namespace mapwright::hills
