#include "core/repair/climb_search.h"

#include <QSet>

namespace mapwright {

ClimbSearch::ClimbSearch(LeapTable& table, Prices prices, StopToken stop)
    : m_table(table), m_prices(std::move(prices)), m_stop(std::move(stop)),
      m_width(table.cells().width()), m_visits(3 * table.cells().values().size()),
      m_knownPrices(m_prices ? m_visits.size() : 0, -1)
{
}

QList<QPoint> ClimbSearch::footholdsFrom(LeapTable& table, const QList<QPoint>& sources,
                                         const StopToken& stop)
{
    ClimbSearch search(table, {}, stop);
    for (const QPoint source : sources)
        search.addSource(source);
    QList<QPoint> footholds;
    search.next([&](QPoint at) {
        if (table.terrain().isFoothold(at))
            footholds.append(at);
        return false;
    });
    return footholds;
}

int ClimbSearch::indexOf(Perch perch) const
{
    return 3 * (perch.at.y() * m_width + perch.at.x()) + perch.kind;
}

Perch ClimbSearch::perchAt(int index) const
{
    return {Perch::Kind(index % 3), {index / 3 % m_width, index / 3 / m_width}};
}

int ClimbSearch::priceOf(QPoint cell, Piece piece)
{
    if (!m_table.cells().contains(cell))
        return 0;
    int& price = m_knownPrices[indexOf({Perch::Position, cell}) + int(piece)];
    if (price < 0)
        price = piece == Piece::Platform && m_table.positionsOn(cell).isEmpty()
                    ? 0
                    : m_prices(cell, piece);
    return price;
}

void ClimbSearch::restart()
{
    for (const int index : std::exchange(m_visited, {}))
        m_visits[index] = {};
    m_queue = {};
}

void ClimbSearch::addSource(QPoint position)
{
    offer({Perch::Position, position}, 0, -1);
}

bool ClimbSearch::hasVisited(QPoint position) const
{
    const auto isVisited = [this](Perch perch) {
        return m_table.cells().contains(perch.at) && m_visits[indexOf(perch)].cost != unvisited;
    };
    const QPoint under = position + QPoint(0, m_table.terrain().body().height);
    return m_table.terrain().fits(position) &&
           (isVisited({Perch::Position, position}) || isVisited({Perch::Platform, under}) ||
            isVisited({Perch::Ladder, under}));
}

void ClimbSearch::offer(Perch perch, qint64 cost, int parent)
{
    const int index = indexOf(perch);
    Visit& visit = m_visits[index];
    if (cost >= visit.cost)
        return;
    if (visit.cost == unvisited)
        m_visited.push_back(index);
    visit = {cost, parent};
    m_queue.emplace(cost, index);
}

void ClimbSearch::offerLadders(Perch from, qint64 cost, int parent)
{
    const SideTerrain& terrain = m_table.terrain();
    const Body body = terrain.body();
    QRect positions = m_table.positionsOn(from.at);
    QRect feet(from.at - QPoint(0, 1), QSize(1, 1));
    if (from.kind == Perch::Position) {
        const bool stands = (terrain.at(from.at) &
                             (SideTerrain::Ground | SideTerrain::Ledge | SideTerrain::Water)) != 0;
        positions = stands ? QRect(from.at, from.at) : QRect();
        feet = {from.at + QPoint(0, body.height - 1), QSize(body.width, 1)};
    }
    forEachCell(positions.isEmpty() ? QRect() : feet, [&](QPoint cell) {
        const QRect above = m_table.positionsOn(cell);
        const bool continues =
            from.kind == Perch::Ladder ||
            m_table.cells().valueOr(cell + QPoint(0, 1), SideKind::Air) == SideKind::Ladder;
        const int price = priceOf(cell, continues ? Piece::LadderRung : Piece::LadderFoot);
        if (price > 0 && !above.isEmpty() && above.translated(0, 1).intersects(positions) &&
            m_table.mayStep(above.topLeft() + QPoint(0, 1), above.topLeft()))
            offer({Perch::Ladder, cell}, cost + price, parent);
    });
}

void ClimbSearch::expand(int index)
{
    const Perch from = perchAt(index);
    const qint64 cost = m_visits[index].cost;
    const SideTerrain& terrain = m_table.terrain();
    const Body body = terrain.body();
    const auto strainTo = [&](QPoint to) {
        const int columns = std::min(std::abs(to.x() - from.at.x()), 10);
        return columns * columns;
    };
    const auto landOn = [&](QPoint at) {
        offer({Perch::Position, at}, cost + (from.kind == Perch::Position ? 0 : strainTo(at)),
              index);
    };

    const LeapTable::Leaps& leaps = m_table.leapsFrom(from);
    std::ranges::for_each(leaps.landings, landOn);
    for (const QRect& row : leaps.falls) {
        const std::span<const quint8> bits = terrain.row(row.y());
        const int left = row.left();
        const int right = row.right();
        const int y = row.y();
        for (int x = left; x <= right; ++x) {
            if ((bits[x] & SideTerrain::Ledge) != 0)
                landOn({x, y});
        }
        for (int x = left; m_prices && x < right + body.width; ++x) {
            const QPoint cell(x, y + body.height);
            if (const int price = priceOf(cell, Piece::Platform); price > 0)
                offer({Perch::Platform, cell}, cost + price + strainTo(cell), index);
        }
    }
    if (m_prices)
        offerLadders(from, cost, index);
}

std::optional<QPoint> ClimbSearch::goalAt(Perch perch, const PositionTest& isGoal)
{
    std::optional<QPoint> goal;
    const auto test = [&](QPoint at) {
        if (!goal && isGoal(at))
            goal = at;
    };
    forEachCell(perch.kind == Perch::Position ? QRect(perch.at, perch.at)
                                              : m_table.positionsOn(perch.at),
                test);
    std::ranges::for_each(m_table.leapsFrom(perch).passed, test);
    return goal;
}

std::optional<ClimbSearch::Climb> ClimbSearch::next(const PositionTest& isGoal)
{
    for (int taken = 0; !m_queue.empty(); ++taken) {
        const auto [cost, index] = m_queue.top();
        const bool isCurrent = cost == m_visits[index].cost;
        // The perch stays in the queue, because it may lead to further goals.
        if (const auto goal = isCurrent ? goalAt(perchAt(index), isGoal) : std::nullopt) {
            Climb climb{{}, *goal};
            for (int at = index; at >= 0; at = m_visits[at].parent)
                climb.perches.prepend(perchAt(at));
            return climb;
        }
        m_queue.pop();
        if (isCurrent)
            expand(index);
        if (taken % 256 == 0)
            m_stop.check();
    }
    return std::nullopt;
}

QList<qsizetype> ClimbSearch::leadTo(const QList<QRegion>& targets, const Builder& build)
{
    Raster<int> waiting(m_table.cells().bounds());
    QMultiHash<QPoint, qsizetype> targetsAt;
    QList<qsizetype> left;
    for (const QRegion& target : targets) {
        forEachCell(target & waiting.bounds(), [&](QPoint at) {
            ++waiting[at];
            targetsAt.insert(at, left.size());
        });
        left.append(left.size());
    }
    while (!left.isEmpty()) {
        const std::optional<Climb> climb = next([&](QPoint at) { return waiting[at] > 0; });
        if (!climb)
            break;
        build(*climb);
        for (const Perch perch : climb->perches)
            offer(perch, 0, -1);
        for (const qsizetype target : targetsAt.values(climb->goal)) {
            if (left.removeOne(target))
                forEachCell(targets[target] & waiting.bounds(), [&](QPoint at) { --waiting[at]; });
        }
    }
    return left;
}

QList<QPoint> ClimbSearch::leadOut(QList<QPoint> footholds, const PositionTest& isSafe,
                                   const Builder& build)
{
    // The deepest go first, because the character can often drop from the others to them.
    std::ranges::stable_sort(footholds, std::greater(), &QPoint::y);
    Raster<quint8> hasWayOut(m_table.cells().bounds());
    QSet<QPoint> hopeless;
    QList<QPoint> left;
    for (const QPoint foothold : std::as_const(footholds)) {
        restart();
        if (!hopeless.contains(foothold))
            addSource(foothold);
        const auto climb = next([&](QPoint at) { return hasWayOut[at] != 0 || isSafe(at); });
        if (!climb) {
            left.append(foothold);
            std::ranges::for_each(footholds, [&](QPoint other) {
                if (!m_visited.empty() && hasVisited(other))
                    hopeless.insert(other);
            });
            continue;
        }
        build(*climb);
        for (const Perch perch : climb->perches) {
            if (perch.kind == Perch::Position)
                hasWayOut[perch.at] = 1;
        }
    }
    return left;
}

} // namespace mapwright
