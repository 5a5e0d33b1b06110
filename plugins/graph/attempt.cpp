#include "attempt.h"

#include "fitter.h"
#include "sketch.h"
#include <algorithm>
#include <cmath>

namespace mapwright::graph {

namespace {

std::vector<double> radiiFor(const Task& task, const ShapePicker& picker)
{
    const std::vector<std::vector<int>> ways = task.waysOfRooms();
    std::vector<double> radii;
    for (int room = 0; room < std::ssize(task.rooms); ++room) {
        const QSize size = picker.sizeOf(room);
        // Corridors must run round a room that has more neighbours than sides.
        const int crowd = std::clamp(int(ways[room].size()) - 3, 0, 4);
        radii.push_back((size.width() + size.height()) / 4.0 +
                        (task.width + 1) * (0.5 + 0.4 * crowd));
    }
    return radii;
}

double areaOfSquares(const std::vector<double>& radii)
{
    double area = 0;
    for (const double radius : radii)
        area += 4 * radius * radius;
    return area;
}

/// Returns the middle of the level, or else a place with many free cells around it.
QPoint gatheringPoint(const TakenCells& space, int reach, Random& random)
{
    constexpr int samples = 12;
    const QRect& bounds = space.bounds();
    QPoint best = bounds.center();
    for (int sample = 0; sample < samples && !space.isEmpty(); ++sample) {
        const int x = int(random.below(bounds.width()));
        const QPoint tried = bounds.topLeft() + QPoint(x, int(random.below(bounds.height())));
        if (space.in(grown({tried, tried}, reach)) < space.in(grown({best, best}, reach)))
            best = tried;
    }
    return best;
}

Attempt judged(const Task& task, const ShapePicker& picker, Layout layout)
{
    Attempt attempt;
    for (int room = 0; room < std::ssize(layout.rooms); ++room) {
        const Shape& shape = *layout.rooms[room].shape;
        if (!picker.allows(room, shape))
            attempt.culprits.push_back(room);
        else if (task.rooms[room].demand == RoomNeeds::Demand::Wish && !shape.design &&
                 !task.rooms[room].pin)
            ++attempt.unmetWishes;
        else if (!task.rooms[room].pin)
            attempt.cost += picker.costOf(room, shape);
    }
    for (const Corridor& corridor : layout.corridors)
        attempt.cost += costOfCorridor(corridor.length, corridor.bends,
                                       std::min(corridor.length, task.width + 3));
    attempt.cost /= double(layout.rooms.size());
    if (attempt.culprits.empty())
        attempt.layout = std::move(layout);
    return attempt;
}

} // namespace

Attempt attemptLayout(const Task& task, int number, Random& random, const StageObserver& observe)
{
    const TakenCells space(task.taken);
    ShapePicker picker(task, std::min(number / 3, 6), random);
    SketchOptions options{radiiFor(task, picker), {}, number % 4 == 3 ? 1 : 6};
    const double area = areaOfSquares(options.radii);
    const double free = double(std::ssize(task.taken.values()) - space.in(space.bounds()));
    constexpr double maxFill = 0.8;
    const double scale = std::min(1 + 0.1 * (number % 4), std::sqrt(maxFill * free / area));
    for (double& radius : options.radii)
        radius = std::max(radius * scale, task.width + 2.0);
    options.centre = gatheringPoint(space, int(std::sqrt(area) * 0.6), random);

    Fitter fitter(task, space, picker, sketch(task, space, options, random), random);
    if (std::vector<int> culprits = fitter.start(); !culprits.empty())
        return {.culprits = std::move(culprits)};
    const auto show = [&] {
        if (observe)
            observe(fitter.board().layout());
    };
    show();
    fitter.shapeRooms();
    show();
    fitter.polish();
    fitter.polish();
    return judged(task, picker, fitter.board().layout());
}

double expectedArea(const Task& task)
{
    Random random(0);
    return areaOfSquares(radiiFor(task, ShapePicker(task, 0, random)));
}

} // namespace mapwright::graph
