#include "attempt.h"

#include "fitter.h"
#include "halls.h"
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

/// A room that needs a prefab gets space for it, and for corridors to run round it.
std::vector<QSize> hallSizesFor(const Task& task, const ShapePicker& picker, Random& random)
{
    const std::vector<std::vector<int>> ways = task.waysOfRooms();
    std::vector<QSize> sizes;
    for (int room = 0; room < std::ssize(task.rooms); ++room) {
        const RoomNeeds& needs = task.rooms[room];
        const bool needsPrefab = needs.demand != RoomNeeds::Demand::None && !needs.designs.empty();
        // It is a square, since the layout may be transposed.
        const QSize size = needsPrefab ? picker.sizeOf(room) : needs.plainSize;
        const int extra = needsPrefab ? (int(ways[room].size()) + 1) * (task.width + 1)
                                      : 1 + int(random.below(4));
        sizes.push_back(QSize(1, 1) * (std::max(size.width(), size.height()) + extra));
    }
    return sizes;
}

/// Returns the most compact of some layouts of halls.
Layout compactHalls(const Task& task, const ShapePicker& picker, Random& random)
{
    constexpr int samples = 6;
    const std::vector<QSize> sizes = hallSizesFor(task, picker, random);
    Layout best;
    qint64 bestCost = 0;
    for (int sample = 0; sample < samples; ++sample) {
        task.poll();
        Layout layout = layOutHalls(task, sizes, random);
        const QRect bounds = boundsOf(layout);
        qint64 cost =
            qint64{bounds.width()} * bounds.width() + qint64{bounds.height()} * bounds.height();
        for (const Corridor& corridor : layout.corridors)
            cost += qint64{corridor.length} * 40;
        if (sample == 0 || cost < bestCost) {
            best = std::move(layout);
            bestCost = cost;
        }
    }
    const bool isTransposed = boundsOf(best).height() > boundsOf(best).width();
    return movedHalls(std::move(best), isTransposed, {}, task.width);
}

/// Returns the free place for a rectangle that is nearest to the middle, if there is one.
std::optional<QPoint> freePlaceFor(QSize size, const TakenCells& space)
{
    const QRect origins = space.bounds().adjusted(0, 0, 1 - size.width(), 1 - size.height());
    const auto offCentre = [&](QPoint origin) {
        return (origin - origins.center()).manhattanLength();
    };
    std::optional<QPoint> best;
    forEachCell(origins, [&](QPoint origin) {
        if ((!best || offCentre(origin) < offCentre(*best)) && space.in({origin, size}) == 0)
            best = origin;
    });
    return best;
}

} // namespace

Attempt attemptHalls(const Task& task, Random& random, const StageObserver& observe)
{
    const TakenCells space(task.taken);
    ShapePicker picker(task, 0, random);
    const Layout halls = compactHalls(task, picker, random);
    const QSize size = boundsOf(halls).size();
    const bool isTransposed = !freePlaceFor(size, space);
    const std::optional<QPoint> place =
        freePlaceFor(isTransposed ? size.transposed() : size, space);
    if (!place)
        return {};
    Fitter fitter(task, space, picker, random);
    fitter.adopt(movedHalls(halls, isTransposed, *place, task.width));
    for (int round = 0; round < 2; ++round) {
        if (observe)
            observe(fitter.board().layout());
        fitter.polish();
    }
    return judged(task, picker, fitter.board().layout());
}

QSize sizeOfHalls(const Task& task, Random& random)
{
    return boundsOf(compactHalls(task, ShapePicker(task, 0, random), random)).size();
}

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

    Fitter fitter(task, space, picker, random);
    if (std::vector<int> culprits = fitter.start(sketch(task, space, options, random));
        !culprits.empty())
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
