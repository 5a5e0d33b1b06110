#include "sketch.h"

#include "embedding.h"
#include "springs.h"
#include "tutte.h"
#include <algorithm>
#include <cmath>

namespace mapwright::graph {

namespace {

using Bodies = std::vector<Springs::Body>;

/// Multiplies two points as complex numbers, which turns one by the other.
QPointF turnedBy(QPointF a, QPointF b)
{
    return {a.x() * b.x() - a.y() * b.y(), a.x() * b.y() + a.y() * b.x()};
}

QPointF unitOf(QPointF vector)
{
    const double length = std::sqrt(QPointF::dotProduct(vector, vector));
    return length > 1e-9 ? vector / length : QPointF(1, 0);
}

/// Turns the drawing so that its connections run along the axes as far as possible, and moves its
/// middle to the origin.
void alignWithAxes(Bodies& bodies, const std::vector<std::pair<int, int>>& edges)
{
    // Four times the angle is the same for all four directions.
    QPointF fourfold;
    for (const auto& [a, b] : edges) {
        const QPointF direction = unitOf(bodies[b].at - bodies[a].at);
        const QPointF twofold = turnedBy(direction, direction);
        fourfold += turnedBy(twofold, twofold);
    }
    const auto halved = [](QPointF angle) { return unitOf(unitOf(angle) + QPointF(1, 0)); };
    const QPointF angle = halved(halved(fourfold));
    QPointF middle;
    for (const Springs::Body& body : bodies)
        middle += body.at / double(bodies.size());
    for (Springs::Body& body : bodies) {
        body.at = turnedBy(body.at - middle, {angle.x(), -angle.y()});
        body.velocity = {};
    }
}

QRectF extentOf(const Bodies& bodies)
{
    QRectF bounds;
    for (const Springs::Body& body : bodies)
        bounds |=
            QRectF(body.at, body.at).adjusted(-body.radius, -body.radius, body.radius, body.radius);
    return bounds;
}

/// Returns the drawing in one of its eight orientations, moved to its pins or else to `centre`.
Bodies oriented(Bodies bodies, int orientation, QPointF centre)
{
    QPointF toPins;
    int pins = 0;
    for (Springs::Body& body : bodies) {
        body.at = {(orientation & 1) != 0 ? -body.at.x() : body.at.x(),
                   (orientation & 2) != 0 ? -body.at.y() : body.at.y()};
        body.at = (orientation & 4) != 0 ? body.at.transposed() : body.at;
        toPins += body.pin.value_or(body.at) - body.at;
        pins += int(body.pin.has_value());
    }
    const QPointF shift = pins > 0 ? toPins / pins : centre - extentOf(bodies).center();
    for (Springs::Body& body : bodies)
        body.at += shift;
    return bodies;
}

/// Returns a measure of how far the rooms are from their pins and from the free cells.
double misfitOf(const Bodies& bodies, const TakenCells& space)
{
    double misfit = 0;
    for (const Springs::Body& body : bodies) {
        const QRect square = grown({body.at.toPoint(), body.at.toPoint()}, int(body.radius));
        misfit += body.pin ? (*body.pin - body.at).manhattanLength()
                           : double(space.in(square)) / square.width();
    }
    return misfit;
}

void placeInSpace(Bodies& bodies, const TakenCells& space, QPointF centre, Random& random)
{
    constexpr int orientations = 8;
    constexpr int chanceCells = 12;
    Bodies best;
    double bestMisfit = 0;
    for (int orientation = 0; orientation < orientations; ++orientation) {
        Bodies tried = oriented(bodies, orientation, centre);
        const double misfit = misfitOf(tried, space) + double(random.below(chanceCells));
        if (best.empty() || misfit < bestMisfit) {
            best = std::move(tried);
            bestMisfit = misfit;
        }
    }
    bodies = std::move(best);
}

/// Spreads the rooms a little if there is space, so that they are not in each other's way while
/// they take their shapes.
void loosen(Bodies& bodies, const QRectF& space)
{
    constexpr double maxScale = 1.2;
    const QRectF bounds = extentOf(bodies);
    const double scale = std::clamp(
        std::min(space.width() / bounds.width(), space.height() / bounds.height()), 1.0, maxScale);
    for (Springs::Body& body : bodies)
        body.at = space.center() + (body.at - bounds.center()) * scale;
}

} // namespace

std::vector<QPoint> sketch(const Task& task, const TakenCells& space, const SketchOptions& options,
                           Random& random)
{
    const Embedding embedding = embed(task, options.embeddingTries, random);
    const std::vector<QPointF> drawing = drawWithoutCrossings(embedding);
    double area = 0;
    for (const double radius : options.radii)
        area += 4 * radius * radius;
    Bodies bodies;
    std::vector<std::pair<int, int>> edges;
    for (int room = 0; room < std::ssize(drawing); ++room) {
        const std::optional<PlacedRoom>& pin = task.rooms[room].pin;
        bodies.push_back({drawing[room] * std::sqrt(area) * 1.2, options.radii[room],
                          pin ? std::optional(QRectF(pin->rect()).center()) : std::nullopt});
        for (const int neighbour : embedding.around[room]) {
            if (room < neighbour)
                edges.emplace_back(room, neighbour);
        }
    }

    Springs springs(bodies, edges, task.width * 0.5);
    const auto settle = [&](const Springs::Forces& forces) {
        constexpr double atRest = 0.1;
        const int steps =
            40 + int(std::sqrt(area) / (task.width + 1)) + std::max(0, int(bodies.size()) - 50);
        for (int step = 0; step < steps && springs.step(forces) > atRest; ++step)
            task.poll();
    };
    const double gravity = 2 / std::sqrt(double(bodies.size()));
    settle({.gravity = gravity});
    alignWithAxes(bodies, edges);
    placeInSpace(bodies, space, options.centre, random);
    const QPointF centre = extentOf(bodies).center();
    // The places of several pins may contradict the embedding. The router sorts out what crosses.
    if (std::ranges::count_if(bodies,
                              [](const Springs::Body& body) { return body.pin.has_value(); }) > 1)
        settle({.space = &space, .centre = centre, .allowsCrossings = true});
    settle({.space = &space, .centre = centre, .gravity = gravity});
    if (space.isEmpty())
        loosen(bodies, space.bounds());

    std::vector<QPoint> middles;
    for (const Springs::Body& body : bodies)
        middles.push_back(body.pin.value_or(body.at).toPoint());
    return middles;
}

} // namespace mapwright::graph
