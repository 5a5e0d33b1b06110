#include "locked_completion.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/grid/steps.h"
#include "shape.h"
#include <QSet>
#include <algorithm>
#include <utility>

namespace mapwright::graph {

namespace {

template <typename Test>
bool isAnyCell(const QRect& cells, const Test& test)
{
    bool found = false;
    forEachCell(cells, [&](QPoint cell) { found = found || test(cell); });
    return found;
}

/// Returns `queue` and the points that are reached from it through those that pass, nearest first.
template <typename Test>
std::vector<QPoint> flooded(std::vector<QPoint> queue, const Test& passes)
{
    QSet<QPoint> seen(queue.begin(), queue.end());
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const QPoint step : sideSteps) {
            if (const QPoint at = queue[next] + step; !seen.contains(at) && passes(at))
                seen.insert(queue.emplace_back(at));
        }
    }
    return queue;
}

/// A *square* is the cells on which the character stands.
class Completion {
public:
    Completion(const Generation& generation, const std::vector<QPoint>& floor,
               const std::vector<const MapObject*>& rooms,
               const QHash<QPoint, const MapObject*>& gates)
        : m_fixed(generation.fixed()), m_width(passageWidth(generation)), m_locked(floor),
          m_rooms(rooms), m_gates(gates), m_floor(floor.begin(), floor.end())
    {
    }

    QRegion run()
    {
        for (const MapObject* room : m_rooms)
            completeRoom(grown(room->cells(), -1));
        widenPassages();
        joinNooks();
        return m_added;
    }

private:
    QRect squareAt(QPoint corner) const { return {corner, QSize(m_width, m_width)}; }
    /// Returns the top left corners of the squares that overlap `cells`.
    QRect cornersOver(const QRect& cells) const
    {
        return cells.adjusted(1 - m_width, 1 - m_width, 0, 0);
    }

    bool isFree(QPoint cell) const
    {
        return grown(m_fixed.bounds(), -1).contains(cell) && m_fixed[cell] == 0;
    }
    bool hasFloor(const QRect& cells) const
    {
        return isAnyCell(cells, [this](QPoint cell) { return m_floor.contains(cell); });
    }
    bool isFloor(const QRect& cells) const
    {
        return !isAnyCell(cells, [this](QPoint cell) { return !m_floor.contains(cell); });
    }
    bool isNarrow(QPoint cell) const
    {
        return !isAnyCell(cornersOver({cell, cell}),
                          [this](QPoint corner) { return isFloor(squareAt(corner)); });
    }

    void add(const QRect& cells)
    {
        forEachCell(cells, [this](QPoint cell) {
            if (!m_floor.contains(cell)) {
                m_floor.insert(cell);
                m_added += QRect(cell, cell);
            }
        });
    }

    /// A room need not fill its rectangle. Its free cells become floor only where the character can
    /// get from its locked floor.
    void completeRoom(const QRect& inside)
    {
        const auto fits = [&](QPoint corner) {
            return !isAnyCell(squareAt(corner), [&](QPoint cell) {
                return !m_floor.contains(cell) && !(inside.contains(cell) && isFree(cell));
            });
        };
        // The squares to begin with are those that have the most locked floor.
        std::vector<QPoint> firsts;
        int most = 0;
        forEachCell(cornersOver(inside), [&](QPoint corner) {
            int locked = 0;
            forEachCell(squareAt(corner),
                        [&](QPoint cell) { locked += int(m_floor.contains(cell)); });
            if (locked < most || !fits(corner))
                return;
            if (std::exchange(most, locked) < locked)
                firsts.clear();
            firsts.push_back(corner);
        });
        for (const QPoint corner : flooded(
                 firsts, [&](QPoint at) { return cornersOver(inside).contains(at) && fits(at); }))
            add(squareAt(corner));
    }

    /// Returns true if the cells can be floor without opening a room's wall or a way around a gate.
    bool canBeFloor(const QRect& cells) const
    {
        const auto isInTheWay = [&](QPoint cell) {
            const auto isBesideGate = [&](QPoint step) {
                const MapObject* gate = m_gates.value(cell + step);
                return gate && gate->cells().contains(cell + step * 2) && !m_gates.contains(cell);
            };
            return !m_floor.contains(cell) &&
                   (!isFree(cell) || std::ranges::any_of(sideSteps, isBesideGate));
        };
        const auto opensWall = [&](const MapObject* room) {
            const auto isWall = [&](QPoint cell) {
                return !grown(room->cells(), -1).contains(cell);
            };
            const QRect part = cells & room->cells();
            return isAnyCell(part, isWall) && !isAnyCell(part, [&](QPoint cell) {
                       return isWall(cell) && m_floor.contains(cell);
                   });
        };
        return !isAnyCell(cells, isInTheWay) && std::ranges::none_of(m_rooms, opensWall);
    }

    void widenPassages()
    {
        std::vector<QRect> squares;
        for (const QPoint cell : m_locked) {
            const auto isInRoom = [&](const MapObject* room) {
                return grown(room->cells(), -1).contains(cell);
            };
            if (!isNarrow(cell) || std::ranges::any_of(m_rooms, isInRoom))
                continue;
            forEachCell(cornersOver(grown({cell, cell}, 1)), [&](QPoint corner) {
                if (const QRect square = squareAt(corner); hasFloor(square) && canBeFloor(square))
                    squares.push_back(square);
            });
        }
        for (const QRect& square : squares)
            add(square);
    }

    /// Floor on which the character cannot stand must be a nook of floor on which it can.
    void joinNooks()
    {
        QSet<QPoint> done;
        for (const QPoint first : m_locked) {
            if (done.contains(first) || !isNarrow(first))
                continue;
            const std::vector<QPoint> piece =
                flooded({first}, [this](QPoint cell) { return m_floor.contains(cell); });
            done += QSet<QPoint>(piece.begin(), piece.end());
            if (std::ranges::all_of(piece, [this](QPoint cell) { return isNarrow(cell); }) &&
                !linkToWideFloor(piece))
                addSquareBeside(piece);
        }
    }

    /// Returns false if no wide floor is near.
    bool linkToWideFloor(const std::vector<QPoint>& nook)
    {
        const int reach = 2 * m_width + 2;
        const std::vector<QPoint> cells = flooded(nook, [&](QPoint cell) {
            return (cell - nook.front()).manhattanLength() <= reach + std::ssize(nook) &&
                   canBeFloor({cell, cell});
        });
        auto at = std::ranges::find_if(
            cells, [this](QPoint cell) { return m_floor.contains(cell) && !isNarrow(cell); });
        if (at == cells.end())
            return false;
        while (at - cells.begin() >= std::ssize(nook)) {
            add({*at, *at});
            at = std::ranges::find_if(
                cells, [to = *at](QPoint cell) { return (cell - to).manhattanLength() == 1; });
        }
        return true;
    }

    void addSquareBeside(const std::vector<QPoint>& nook)
    {
        for (const QPoint cell : nook) {
            for (const QPoint step : sideSteps) {
                if (isAnyCell(cornersOver({cell + step, cell + step}), [this](QPoint corner) {
                        const bool fits = canBeFloor(squareAt(corner));
                        add(fits ? squareAt(corner) : QRect());
                        return fits;
                    }))
                    return;
            }
        }
    }

    const Raster<quint8>& m_fixed;
    int m_width;
    const std::vector<QPoint>& m_locked;
    const std::vector<const MapObject*>& m_rooms;
    const QHash<QPoint, const MapObject*>& m_gates;
    QSet<QPoint> m_floor;
    QRegion m_added;
};

} // namespace

QRegion completionOf(const Generation& generation, const std::vector<QPoint>& floor,
                     const std::vector<const MapObject*>& rooms,
                     const QHash<QPoint, const MapObject*>& gates)
{
    return Completion(generation, floor, rooms, gates).run();
}

} // namespace mapwright::graph
