#include "site.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace mapwright::graph {

namespace {

int cellsInBoth(const QRect& a, const QRect& b)
{
    return std::max(0, std::min(a.right(), b.right()) - std::max(a.left(), b.left()) + 1) *
           std::max(0, std::min(a.bottom(), b.bottom()) - std::max(a.top(), b.top()) + 1);
}

/// Guesses the cost of the corridor between two ports, as if there were only their rooms.
double guessCorridor(const Port& a, const Port& b, int width, int wanted)
{
    constexpr int detour = 6;
    const QPoint apart = b.outside(width) - a.outside(width);
    const int aheadOfA = QPoint::dotProduct(apart, a.facing);
    const int aheadOfB = -QPoint::dotProduct(apart, b.facing);
    const int turns = int(aheadOfA < 0) + int(aheadOfB < 0);
    int bends = 1;
    if (a.facing == -b.facing)
        bends = apart.manhattanLength() == aheadOfA ? 0 : 2;
    else if (a.facing == b.facing)
        bends = 2;
    return costOfCorridor(apart.manhattanLength() + width + turns * detour, bends + turns, wanted);
}

/// The values of one coordinate of a room's origin that are worth trying.
struct Stops {
    std::vector<int> x;
    std::vector<int> y;
};

/// Adds the origins at which `port` faces `opposite` across a straight corridor.
void addFacing(const Site& site, const Site::Way& way, const Port& opposite, const Port& port,
               QPoint ideal, std::vector<QPoint>& origins, Stops& stops)
{
    const QPoint touching = opposite.cell + opposite.facing - port.cell;
    for (const int gap : {0, site.width, site.width + 2, way.wantedLength, site.width + 7})
        origins.push_back(touching + opposite.facing * gap);
    if (opposite.facing.x() == 0)
        origins.emplace_back(stops.x.emplace_back(touching.x()), ideal.y());
    else
        origins.emplace_back(ideal.x(), stops.y.emplace_back(touching.y()));
}

/// Returns the origins at which a port of `shape` is in line with a port of a neighbour.
std::vector<QPoint> alignedOrigins(const Site& site, const Shape& shape, QPoint ideal)
{
    constexpr std::size_t maxAnchors = 3;
    std::vector<QPoint> origins;
    std::vector<Stops> stops(std::min(maxAnchors, site.ways.size()));
    for (std::size_t anchor = 0; anchor < stops.size(); ++anchor) {
        for (const Port& opposite : site.ways[anchor].ports) {
            for (const Port& port : shape.ports) {
                // A plain room has too many ports to try them all.
                if (port.facing == -opposite.facing && (shape.design || port.cost % 3 == 0))
                    addFacing(site, site.ways[anchor], opposite, port, ideal, origins,
                              stops[anchor]);
            }
        }
    }
    for (const Stops& first : stops) {
        for (const Stops& second : stops) {
            for (const int x : std::span(first.x).first(&first == &second ? 0 : first.x.size()))
                for (const int y : second.y)
                    origins.emplace_back(x, y);
        }
    }
    return origins;
}

/// Gives each connection the best port that is left, and adds what that costs.
class PortChoice {
public:
    PortChoice(const Site& site, const Shape& shape, QPoint origin)
        : m_site(site), m_shape(shape), m_origin(origin)
    {
    }

    /// Returns nothing if no port is left.
    std::optional<double> choose(const Site::Way& way, std::vector<Port>& used) const
    {
        std::optional<double> best;
        Port chosen;
        for (const Port& own : m_shape.ports) {
            const Port port = own.moved(m_origin);
            const double cost = costOf(port, way, best.value_or(unusable));
            if (cost < best.value_or(unusable) &&
                std::ranges::none_of(used, [&](const Port& other) {
                    return (other.cell - port.cell).manhattanLength() <= m_site.width;
                })) {
                best = cost;
                chosen = port;
            }
        }
        used.push_back(chosen);
        return best;
    }

private:
    static constexpr double unusable = 1e9;

    bool isOpen(const Port& port) const
    {
        const QRect outside(port.outside(m_site.width), QSize(m_site.width, m_site.width));
        return m_site.space->in(outside) == 0 &&
               std::ranges::none_of(m_site.rooms,
                                    [&](const QRect& room) { return overlap(room, outside); });
    }

    double costOf(const Port& port, const Site::Way& way, double toBeat) const
    {
        const double ownCost = double(port.cost) / Port::costOfCell;
        double best = unusable;
        if (way.ports.empty()) {
            const QPoint apart = way.other.center() - port.cell;
            const int ahead = QPoint::dotProduct(apart, port.facing);
            best =
                0.3 * (gapBetween({port.cell, port.cell}, way.other) + std::max(0, 4 - 2 * ahead));
        }
        for (const Port& opposite : way.ports) {
            if (port.cell + port.facing == opposite.cell && port.facing == -opposite.facing)
                return costOfCorridor(0, 0, way.wantedLength) + ownCost +
                       double(opposite.cost) / Port::costOfCell;
            if ((port.cell - opposite.cell).manhattanLength() < toBeat + way.wantedLength + 2)
                best =
                    std::min(best, guessCorridor(port, opposite, m_site.width, way.wantedLength) +
                                       double(opposite.cost) / Port::costOfCell);
        }
        best += ownCost;
        return best < toBeat && isOpen(port) ? best : unusable;
    }

    const Site& m_site;
    const Shape& m_shape;
    QPoint m_origin;
};

} // namespace

double costOfCorridor(int length, int bends, int wanted)
{
    // The square shares a long way out among several corridors.
    const int excess = std::max(0, length - wanted);
    return excess + excess * excess / 50.0 + 0.7 * std::max(0, wanted - length) + 2.0 * bends;
}

std::vector<Site::Candidate> Site::candidates(const std::vector<ShapeRef>& shapes,
                                              double maxCost) const
{
    constexpr double margin = 16;
    std::vector<Candidate> found;
    for (const ShapeRef& shape : shapes) {
        const QPoint half(shape->size.width() / 2, shape->size.height() / 2);
        std::vector<QPoint> origins = alignedOrigins(*this, *shape, target - half);
        for (const QPoint middle : {target, present}) {
            for (const int y : {0, -3, 3})
                for (const int x : {0, -3, 3})
                    origins.push_back(middle - half + QPoint(x, y));
        }
        const auto rank = [&](QPoint origin) {
            return std::tuple((origin + half - target).manhattanLength(), origin.x(), origin.y());
        };
        std::ranges::sort(origins, {}, rank);
        origins.erase(std::unique(origins.begin(), origins.end()), origins.end());
        for (const QPoint origin : origins) {
            if (const std::optional<Candidate> candidate = judge(shape, origin, maxCost)) {
                found.push_back(*candidate);
                maxCost = std::min(maxCost, candidate->cost + margin);
            }
        }
    }
    std::ranges::stable_sort(found, {}, &Candidate::cost);
    return found;
}

std::optional<Site::Candidate> Site::judge(const ShapeRef& shape, QPoint origin,
                                           double maxCost) const
{
    const QRect rect(origin, shape->size);
    double fixedCost = pull * (rect.center() - target).manhattanLength();
    double atLeast = fixedCost;
    for (const Way& way : ways)
        atLeast +=
            way.ports.empty() ? 0 : std::max(0, gapBetween(rect, way.other) - way.wantedLength);
    if (atLeast > maxCost || cellsInBoth(rect, window) != rect.width() * rect.height() ||
        std::ranges::any_of(rooms, [&](const QRect& room) { return overlap(room, rect); }) ||
        space->in(rect) > 0)
        return std::nullopt;

    double guessed = 0;
    for (const Claim& claim : claims)
        fixedCost += claim.costPerCell * cellsInBoth(rect, claim.cells);
    for (const Claim& part : corridors)
        guessed += part.costPerCell * cellsInBoth(rect, part.cells);
    const PortChoice choice(*this, *shape, origin);
    std::vector<Port> used;
    used.reserve(ways.size());
    for (const Way& way : ways) {
        const std::optional<double> cost =
            fixedCost + guessed > maxCost ? std::nullopt : choice.choose(way, used);
        if (!cost)
            return std::nullopt;
        (way.ports.empty() ? fixedCost : guessed) += *cost;
    }
    if (fixedCost + guessed > maxCost)
        return std::nullopt;
    return Candidate{{shape, origin}, fixedCost, fixedCost + guessed};
}

} // namespace mapwright::graph
