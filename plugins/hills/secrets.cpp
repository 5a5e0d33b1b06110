#include "secrets.h"

namespace mapwright::hills {

void addClimb(Stretch& stretch, const Brief& brief, int x, int from, int to)
{
    const int step = brief.leaps.highestLedge();
    stretch.ledge(x, to, 3);
    if (step < 2 || to - from > 3 * step) {
        stretch.fill({x + 1, from, 1, to - from}, SideKind::Ladder);
        return;
    }
    for (int top = to - step, side = 0; top > from; top -= step, side = 1 - side)
        stretch.ledge(x + side, top, 2);
}

void addHighRoute(Stretch& stretch, const Brief& brief, int from)
{
    const int top =
        stretch.highest() + brief.body.height() + std::max(brief.leaps.highestLedge(), 2) + 1;
    const int island = brief.floor(3);
    const int plank = brief.floor(brief.graded(3, 2));
    addClimb(stretch, brief, 0, from, top);

    int x = 3;
    int lift = 0;
    const int widest = brief.gap(1);
    for (; x + 2 * widest + plank + island <= stretch.width(); x += plank) {
        const int next = brief.leaps.highestLedge() > 1 ? 1 - lift : 0;
        x += brief.gap(1, next - lift);
        lift = next;
        stretch.ledge(x, top + lift, plank);
    }
    x += widest;
    stretch.ledge(x, top + lift, island, SideKind::Solid);
    stretch.fill({x + 1, top + lift - 2, island - 2, 1}, SideKind::Solid);
    stretch.add("treasure", {x + island / 2, top + lift});
}

void addAlcove(Stretch& stretch, const Brief& brief, QPoint mouth, int direction, int length)
{
    const int low = brief.body.height();
    for (int step = 0; step < length; ++step)
        stretch.cave({mouth.x() + direction * step, mouth.y(), 1, step < 2 ? low : low + 1});
    stretch.add("treasure", mouth + QPoint(direction * (length - 1), 0));
}

void addCellar(Stretch& stretch, const Brief& brief, int x, int length)
{
    const int ground = stretch.height();
    const int room = std::max(brief.body.height(), 2);
    const int floor = ground - 2 - room;
    const bool isHatchLeft = brief.chance(50);
    const int hatch = isHatchLeft ? x : x + length - brief.body.width();
    stretch.cave({x, floor, length, room});
    stretch.cave({hatch, floor, brief.body.width(), ground - floor});
    stretch.fill({hatch, floor, 1, ground - floor - 1}, SideKind::Ladder);
    stretch.ledge(hatch, ground, brief.body.width());
    stretch.add("treasure", {isHatchLeft ? x + length - 1 : x, floor});
}

} // namespace mapwright::hills
