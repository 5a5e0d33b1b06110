#include "springs.h"

#include "shape.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace mapwright::graph {

namespace {

constexpr double maxSpeed = 3;
/// Beyond this many rooms, a drawing needs stronger forces to settle in time.
constexpr std::size_t manyBodies = 50;
constexpr double tiny = 1e-9;

double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

/// Returns the length by which two squares or two discs are apart.
double spanOf(QPointF vector, bool areSquares)
{
    return areSquares ? std::max(std::abs(vector.x()), std::abs(vector.y())) : lengthOf(vector);
}

} // namespace

Springs::Springs(std::vector<Body>& bodies, std::vector<std::pair<int, int>> edges, double lane)
    : m_bodies(bodies), m_edges(std::move(edges)), m_lane(lane), m_sorted(bodies.size()),
      m_maxRadius(std::ranges::max(bodies, {}, &Body::radius).radius)
{
    std::iota(m_sorted.begin(), m_sorted.end(), 0);
}

double Springs::step(const Forces& forces)
{
    const double momentum = m_bodies.size() > manyBodies ? 0.9 : 0.8;
    m_pushes.assign(m_bodies.size(), {});
    m_weights.assign(m_bodies.size(), 1);
    std::ranges::sort(m_sorted, {},
                      [&](int body) { return std::pair(m_bodies[body].at.x(), body); });
    pullNeighbours(forces.space != nullptr);
    separateBodies(forces.space != nullptr);
    clearEdges();
    for (int index = 0; index < std::ssize(m_bodies); ++index) {
        Body& body = m_bodies[index];
        const QPointF inwards = forces.centre - body.at;
        m_pushes[index] += inwards * (forces.gravity / (lengthOf(inwards) + body.radius));
        if (forces.space)
            keepToSpace(index, *forces.space);
        body.velocity = forces.space && body.pin
                            ? *body.pin - body.at
                            : body.velocity * momentum + m_pushes[index] / m_weights[index];
        body.velocity *= std::min(1.0, maxSpeed / (lengthOf(body.velocity) + tiny));
    }
    if (!forces.allowsCrossings)
        preventCrossings();
    double longest = 0;
    for (Body& body : m_bodies) {
        body.at += body.velocity;
        longest = std::max(longest, body.velocity.manhattanLength());
    }
    return longest;
}

void Springs::push(int body, QPointF by, double weight)
{
    m_pushes[body] += by * weight;
    m_weights[body] += weight;
}

void Springs::pullNeighbours(bool areSquares)
{
    const double maxStretch = m_bodies.size() > manyBodies ? 30 : 6;
    constexpr double alignment = 0.3;
    for (const auto& [a, b] : m_edges) {
        const QPointF apart = m_bodies[b].at - m_bodies[a].at;
        const double stretch = spanOf(apart, areSquares) - m_bodies[a].radius - m_bodies[b].radius;
        QPointF pull = apart * (std::clamp(stretch, 0.0, maxStretch) / (lengthOf(apart) + tiny));
        if (areSquares) {
            const QPointF aside = std::abs(apart.x()) < std::abs(apart.y()) ? QPointF(apart.x(), 0)
                                                                            : QPointF(0, apart.y());
            pull +=
                aside * (alignment * std::min(1.0, maxStretch / (aside.manhattanLength() + tiny)));
        }
        push(a, pull / 2, 1);
        push(b, -pull / 2, 1);
    }
}

void Springs::separateBodies(bool areSquares)
{
    constexpr double weight = 4;
    for (auto first = m_sorted.begin(); first != m_sorted.end(); ++first) {
        const Body& a = m_bodies[*first];
        for (auto second = first + 1; second != m_sorted.end(); ++second) {
            const Body& b = m_bodies[*second];
            const QPointF apart = b.at - a.at;
            if (apart.x() > a.radius + m_maxRadius)
                break;
            if (std::abs(apart.y()) > a.radius + b.radius)
                continue;
            if (const double depth = a.radius + b.radius - spanOf(apart, areSquares); depth > 0) {
                const QPointF away = apart * (depth / 2 / (lengthOf(apart) + tiny));
                push(*first, -away, weight);
                push(*second, away, weight);
            }
        }
    }
}

void Springs::clearEdges()
{
    m_contacts.clear();
    const double reach = std::max(m_maxRadius + m_lane, 2 * maxSpeed + 1);
    for (int edge = 0; edge < std::ssize(m_edges); ++edge) {
        const auto [a, b] = m_edges[edge];
        const auto [left, right] = std::minmax({m_bodies[a].at.x(), m_bodies[b].at.x()});
        const auto [top, bottom] = std::minmax({m_bodies[a].at.y(), m_bodies[b].at.y()});
        auto next = std::ranges::lower_bound(m_sorted, left - reach, {},
                                             [&](int body) { return m_bodies[body].at.x(); });
        for (; next != m_sorted.end() && m_bodies[*next].at.x() < right + reach; ++next) {
            const double y = m_bodies[*next].at.y();
            if (y > top - reach && y < bottom + reach && *next != a && *next != b)
                clearEdge(*next, edge);
        }
    }
}

void Springs::clearEdge(int body, int edge)
{
    constexpr double weight = 4;
    constexpr double minDistance = 0.05;
    const auto [a, b] = m_edges[edge];
    const QPointF line = m_bodies[b].at - m_bodies[a].at;
    const QPointF offset = m_bodies[body].at - m_bodies[a].at;
    const double along = std::clamp(
        QPointF::dotProduct(offset, line) / (QPointF::dotProduct(line, line) + tiny), 0.0, 1.0);
    const QPointF away = offset - line * along;
    const double distance = lengthOf(away);
    const QPointF normal = away / (distance + tiny);
    if (distance < 2 * maxSpeed + 1)
        m_contacts.push_back({body, edge, normal, std::max(0.0, distance - minDistance) * 0.45});
    if (const double depth = m_bodies[body].radius + m_lane - distance; depth > 0) {
        push(body, normal * (depth / 2), weight);
        push(a, -normal * (depth / 2), weight * (1 - along));
        push(b, -normal * (depth / 2), weight * along);
    }
}

void Springs::keepToSpace(int body, const TakenCells& space)
{
    constexpr double weight = 6;
    const QPointF at = m_bodies[body].at;
    const double radius = m_bodies[body].radius;
    const QRectF bounds = space.bounds();
    const QPointF inwards(std::max(0.0, bounds.left() + radius - at.x()) -
                              std::max(0.0, at.x() + radius - bounds.right()),
                          std::max(0.0, bounds.top() + radius - at.y()) -
                              std::max(0.0, at.y() + radius - bounds.bottom()));
    if (!inwards.isNull()) {
        push(body, inwards, weight);
        return;
    }
    // Deep in taken cells, only a larger square shows where the free ones are.
    for (int half = int(radius); !space.isEmpty() && half < space.bounds().width(); half *= 2) {
        const QRect square = grown({at.toPoint(), at.toPoint()}, half);
        const auto slope = [&](QPoint step) {
            return space.in(square.translated(-step)) - space.in(square.translated(step));
        };
        const int taken = space.in(square);
        const QPointF downhill(slope({1, 0}), slope({0, 1}));
        if (taken > 0 && !downhill.isNull())
            push(body,
                 downhill * (std::min(radius, double(taken) / square.width()) / lengthOf(downhill)),
                 weight);
        if (taken == 0 || !downhill.isNull())
            return;
    }
}

void Springs::preventCrossings()
{
    const auto forEachLimit = [&](const auto& apply) {
        for (const Contact& contact : m_contacts) {
            apply(m_bodies[contact.body].velocity, -contact.normal, contact.slack);
            apply(m_bodies[m_edges[contact.edge].first].velocity, contact.normal, contact.slack);
            apply(m_bodies[m_edges[contact.edge].second].velocity, contact.normal, contact.slack);
        }
    };
    // Sliding along one limit can break another, but slowing down cannot.
    forEachLimit([](QPointF& velocity, QPointF towards, double slack) {
        velocity -= towards * std::max(0.0, QPointF::dotProduct(velocity, towards) - slack);
    });
    forEachLimit([](QPointF& velocity, QPointF towards, double slack) {
        if (const double approach = QPointF::dotProduct(velocity, towards); approach > slack + tiny)
            velocity *= slack / approach;
    });
}

} // namespace mapwright::graph
