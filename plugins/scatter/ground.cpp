#include "plugins/scatter/ground.h"

#include "plugins/common/distances.h"

namespace mapwright::scatter {

using common::ringSteps;

Ground::Ground(Generation& generation) : m_open(common::walkableMask(generation)) {}

bool Ground::canBeSkirted(QPoint cell) const
{
    const auto isOpenAt = [&](int index) { return isOpen(cell + ringSteps[index % 8]); };
    // Each group of joined sides has one last side, going clockwise, unless it is a full ring.
    int groups = 0;
    for (int side = 0; side < 8; side += 2)
        groups += int(isOpenAt(side) && !(isOpenAt(side + 1) && isOpenAt(side + 2)));
    return groups <= 1;
}

bool Ground::isDeadEnd(QPoint cell) const
{
    return std::ranges::any_of(sideSteps, [&](QPoint ahead) { return endsPassage(cell, ahead); });
}

bool Ground::endsPassage(QPoint cell, QPoint ahead) const
{
    constexpr int widest = 3;
    if (isOpen(cell + ahead))
        return false;
    const QPoint across = ahead.transposed();
    const auto reach = [&](QPoint step) {
        int count = 0;
        while (count < widest && isOpen(cell + step * (count + 1)))
            ++count;
        return count;
    };
    const int before = reach(-across);
    const int after = reach(across);
    if (before + after >= widest || before != (before + after) / 2)
        return false;
    for (int place = -before; place <= after; ++place) {
        if (isOpen(cell + across * place + ahead) || !isOpen(cell + across * place - ahead))
            return false;
    }
    // A passage is at least as long as it is wide.
    for (int back = 1; back <= before + after; ++back) {
        for (int place = -before - 1; place <= after + 1; ++place) {
            if (isOpen(cell + across * place - ahead * back) !=
                (place >= -before && place <= after))
                return false;
        }
    }
    return true;
}

bool Ground::isCorner(QPoint cell) const
{
    const auto isClosedAcross = [&](QPoint step) {
        return !isOpen(cell + step) || !isOpen(cell - step);
    };
    return isClosedAcross({1, 0}) && isClosedAcross({0, 1});
}

bool Ground::isByWall(QPoint cell) const
{
    return !std::ranges::all_of(sideSteps, [&](QPoint step) { return isOpen(cell + step); });
}

bool Ground::isInTheOpen(QPoint cell) const
{
    return std::ranges::all_of(ringSteps, [&](QPoint step) { return isOpen(cell + step); });
}

} // namespace mapwright::scatter
