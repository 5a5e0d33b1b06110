#include "core/generate/passage_search.h"

#include "core/generate/toolkit/digger.h"
#include "core/grid/smooth_noise.h"
#include <QHash>
#include <queue>
#include <tuple>

namespace mapwright {

namespace {

/// Returns the ground that the legend's bridge spans, or 0.
TerrainId bridgedGround(const Legend& legend)
{
    const Terrain* bridge = legend.terrain(Digger::defaultBridge(legend));
    return bridge ? bridge->ground : 0;
}

/// Dijkstra's search over positions. Each position remembers the part of the level that the passage
/// to it has touched.
class PassageSearch {
public:
    PassageSearch(const Legend& legend, const Level& level, const FloorPlan& plan, int zone)
        : m_plan(plan), m_zone(zone), m_bridged(bridgedGround(legend)),
          m_cutsCorners(level.rules.movement.diagonal && level.rules.movement.cutsCorners),
          m_hardness(level.recipe.seed, 4)
    {
    }

    std::vector<QPoint> run(const QList<QPoint>& sources)
    {
        for (const QPoint source : sources)
            offer(source, {.from = source});
        while (!m_queue.empty()) {
            const auto [cost, y, x] = m_queue.top();
            m_queue.pop();
            const QPoint at(x, y);
            const Visit visit = m_visits.value(at);
            if (cost != visit.cost)
                continue;
            if (isEnd(at))
                return pathTo(at);
            for (const QPoint step : sideSteps) {
                const bool bends = visit.from != at && at - visit.from != step;
                offer(at + step, {cost + (bends ? bendCost : 0), at, visit.touched});
            }
        }
        return {};
    }

private:
    static constexpr int bendCost = 5;

    struct Visit {
        qint64 cost = 0;
        QPoint from;
        FloorPlan::Part touched;
    };
    using Entry = std::tuple<qint64, int, int>;

    bool isEnd(QPoint at) const
    {
        return m_plan.isJoined(at) && m_plan.isMainFloor(at) && !m_plan.partAt(at).isNull();
    }

    void offer(QPoint at, Visit visit)
    {
        const QRect body = m_plan.body().at(at);
        if (!m_plan.bounds().contains(body))
            return;
        const bool isSource = visit.from == at;
        bool isPossible = true;
        bool digs = false;
        forEachCell(body, [&](QPoint cell) {
            const bool isFloor = m_plan.has(cell, FloorPlan::Floor);
            isPossible = isPossible && (isSource || !m_plan.has(cell, FloorPlan::Warp)) &&
                         (isFloor ? touch(cell, visit) : m_plan.has(cell, FloorPlan::Free));
            digs = digs || !isFloor;
            visit.cost += isFloor ? 1 : diggingCost(cell, isSource);
        });
        if (!isPossible || (digs && !touchAround(body, visit)))
            return;
        if (const auto known = m_visits.constFind(at);
            known != m_visits.cend() && known->cost <= visit.cost)
            return;
        m_visits.insert(at, visit);
        m_queue.emplace(visit.cost, at.y(), at.x());
    }

    /// Returns false if the passage may not touch the cell.
    bool touch(QPoint cell, Visit& visit) const
    {
        if (!m_plan.isMainFloor(cell) || m_plan.has(cell, FloorPlan::Warp))
            return !m_plan.has(cell, FloorPlan::Sealed);
        const FloorPlan::Part part = m_plan.partAt(cell);
        if (part.isNull() || (m_zone >= 0 && part.zone != m_zone) ||
            (!visit.touched.isNull() && visit.touched != part))
            return false;
        visit.touched = part;
        return true;
    }

    bool touchAround(const QRect& body, Visit& visit) const
    {
        const QRect tall = body.adjusted(0, -1, 0, 1);
        const QRect wide = body.adjusted(-1, 0, 1, 0);
        bool isAllowed = true;
        forEachCell(tall | wide, [&](QPoint cell) {
            if (m_cutsCorners || tall.contains(cell) || wide.contains(cell))
                isAllowed = isAllowed && touch(cell, visit);
        });
        return isAllowed;
    }

    int diggingCost(QPoint cell, bool isSource) const
    {
        // Along the edge, a passage would have no wall.
        if (!isSource && !m_plan.bounds().adjusted(1, 1, -1, -1).contains(cell))
            return 200;
        const Cell here = m_plan.cellAt(cell);
        if (here.isEmpty())
            return 4;
        if (here.ground == m_bridged)
            return 30;
        return m_plan.hasRooms() ? 20 : 8 + 40 * m_hardness.at(cell) / SmoothNoise::range;
    }

    std::vector<QPoint> pathTo(QPoint end) const
    {
        std::vector<QPoint> path{end};
        while (m_visits.value(path.back()).from != path.back())
            path.push_back(m_visits.value(path.back()).from);
        std::ranges::reverse(path);
        return path;
    }

    const FloorPlan& m_plan;
    int m_zone;
    TerrainId m_bridged;
    bool m_cutsCorners;
    SmoothNoise m_hardness;
    QHash<QPoint, Visit> m_visits;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

/// Returns what a cell becomes in a passage that leads to the cell `end`.
Cell openedCell(const Legend& legend, Cell cell, Cell end)
{
    if (legend.isWalkable(cell))
        return cell;
    if (!cell.isEmpty() && cell.ground == bridgedGround(legend))
        return {cell.ground, Digger::defaultBridge(legend)};
    for (const TerrainId ground : {cell.ground, end.ground}) {
        if (legend.isWalkable({ground}))
            return {ground};
    }
    const Terrain* floor = legend.terrainWith(Terrain::Role::Floor);
    return floor ? Cell{floor->id} : end;
}

} // namespace

std::vector<QPoint> findPassage(const Legend& legend, const Level& level, const FloorPlan& plan,
                                const QList<QPoint>& sources, int zone)
{
    return PassageSearch(legend, level, plan, zone).run(sources);
}

Patch digPassage(const Legend& legend, const FloorPlan& plan, const MapContent& base,
                 const std::vector<QPoint>& passage)
{
    QRegion dug;
    for (const QPoint at : passage) {
        forEachCell(plan.body().at(at), [&](QPoint cell) {
            if (!plan.has(cell, FloorPlan::Floor))
                dug += QRect(cell, cell);
        });
    }
    MapContent after = base;
    const Terrain* wall = legend.terrainWith(Terrain::Role::Wall);
    forEachCell(dug, [&](QPoint cell) {
        after.cells.set(cell, openedCell(legend, plan.cellAt(cell), plan.cellAt(passage.back())));
        for (const QPoint step : ringSteps) {
            if (const QPoint beside = cell + step; wall && plan.has(beside, FloorPlan::Free) &&
                                                   plan.cellAt(beside).isEmpty() &&
                                                   !dug.contains(beside))
                after.cells.set(beside, legend.placed(wall->id, {}));
        }
    });
    const QSet<QString> props = legend.propKeys();
    after.objects.removeIf([&](const MapObject& object) {
        return object.isEntity() && props.contains(object.type) && dug.intersects(object.cells());
    });

    return passagePatch(base, after, passage.front());
}

Patch passagePatch(const MapContent& base, const MapContent& after, QPoint first)
{
    Patch patch = Patch::between(base, after);
    patch.cells.prepend({first, after.cells.at(first)});
    QList<Patch::CellChange> before = patch.cells;
    for (Patch::CellChange& change : before)
        change.cell = base.cells.at(change.at);
    patch.cells = before + patch.cells;
    return patch;
}

bool isPassage(const Patch& patch)
{
    const qsizetype half = patch.cells.size() / 2;
    return half > 0 && patch.cells.size() == 2 * half &&
           patch.cells.first().at == patch.cells[half].at;
}

} // namespace mapwright
