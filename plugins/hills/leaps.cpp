#include "leaps.h"

#include "core/movement/side_reach.h"

namespace mapwright::hills {

namespace {

bool crosses(const Movement& movement, int gap, int rise)
{
    const int bank = movement.width + 1;
    const int ground = movement.side.jumpHeight + movement.side.characterHeight + rise + 1;
    Raster<SideKind> cells(QSize(2 * bank + gap, ground + 1));
    const QRect low(0, ground, bank, 1);
    const QRect high(bank + gap, ground - rise, bank, rise + 1);
    forEachCell(QRegion(low) + high, [&](QPoint cell) { cells[cell] = SideKind::Solid; });

    const SideReach reach(cells, movement);
    const QPoint from(0, ground - 1);
    const QPoint to(high.left(), high.top() - 1);
    return reach.contains(reach.reachedFrom(reach.runAt(from)), to) &&
           reach.contains(reach.reachedFrom(reach.runAt(to)), from);
}

} // namespace

Leaps::Leaps(const QList<Movement>& movements)
{
    const SideRules& weakest = movements.first().side;
    int gap = weakest.jumpLength;
    for (int rise = 0; rise <= weakest.jumpHeight; ++rise) {
        while (gap > 0 && !std::ranges::all_of(movements, [&](const Movement& movement) {
                   return crosses(movement, gap, rise);
               }))
            --gap;
        m_gaps.push_back(gap);
    }
}

} // namespace mapwright::hills
