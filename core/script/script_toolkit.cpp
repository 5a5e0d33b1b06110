#include "core/script/script_level.h"

#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/side_ground.h"
#include "core/grid/flood.h"
#include "core/grid/regions.h"
#include "core/grid/shapes.h"

#include <numeric>

namespace mapwright::lua {

namespace {

constexpr int stepsPerDugCell = 40;

/// The upvalues are the distances, the width and the height.
int distanceToCell(lua_State* state)
{
    const QPoint cell = cellAt(state, 1);
    const auto width = int(lua_tointeger(state, lua_upvalueindex(2)));
    const auto height = int(lua_tointeger(state, lua_upvalueindex(3)));
    const auto* distances = static_cast<const int*>(lua_touserdata(state, lua_upvalueindex(1)));
    const int distance = QRect(0, 0, width, height).contains(cell)
                             ? distances[cell.y() * width + cell.x()]
                             : unreached;
    if (distance == unreached)
        lua_pushnil(state);
    else
        lua_pushinteger(state, distance);
    return 1;
}

} // namespace

int ScriptLevel::noise(lua_State* state)
{
    constexpr int maxSize = 4096;
    // SmoothNoise takes no negative coordinates.
    constexpr QPoint offset(1 << 21, 1 << 21);
    const QPoint cell = cellAt(state, 2) - m_generation.fullBounds().topLeft();
    const int size = lua_isnoneornil(state, 4) ? 8 : std::clamp(coordinateAt(state, 4), 1, maxSize);
    const quint64 seed = Random::hash(m_noiseSeed, quint64(luaL_optinteger(state, 5, 1)));
    m_sandbox.spend(20);
    lua_pushnumber(state, double(SmoothNoise(seed, size).at(cell + offset)) / SmoothNoise::range);
    return 1;
}

int ScriptLevel::line(lua_State* state)
{
    const QPoint from = cellAt(state, 2);
    const QPoint to = cellAt(state, 4);
    m_sandbox.spend((to - from).manhattanLength());
    pushCells(state, shapes::line(from, to));
    return 1;
}

int ScriptLevel::regions(lua_State* state)
{
    spendOnCells(4);
    Raster<quint8> mask = walkableMask(m_generation);
    if (!lua_isnoneornil(state, 2))
        std::ranges::transform(
            m_cells.values(), mask.values().begin(),
            [terrain = terrainAt(state, 2)](Cell cell) { return cell.top() == terrain; });
    const Regions found(mask, m_generation.movementModel().floorConnectivity());
    std::vector<std::vector<QPoint>> lists(found.all().size());
    for (int y = 0; y < mask.height(); ++y) {
        for (const Regions::Run& run : found.row(y)) {
            for (int x = run.left; x < run.end; ++x)
                lists[run.region].emplace_back(x, y);
        }
    }
    std::ranges::stable_sort(lists, std::greater(), [](const auto& list) { return list.size(); });
    lua_createtable(state, found.count(), 0);
    for (lua_Integer index = 0; const std::vector<QPoint>& list : lists) {
        pushCells(state, list);
        lua_rawseti(state, -2, ++index);
    }
    return 1;
}

Raster<quint8> ScriptLevel::positions()
{
    spendOnCells(6);
    return m_generation.movementModel().centredPositions(walkableMask(m_generation));
}

int ScriptLevel::distances(lua_State* state)
{
    const QPoint from = cellAt(state, 2);
    spendOnCells(1);
    Raster<int> found(m_cells.bounds(), unreached);
    if (m_cells.contains(from) && m_generation.movement().isSideView()) {
        spendOnCells(400);
        found = SideGround(m_generation).distancesFrom(from);
    } else if (m_cells.contains(from)) {
        const Raster<quint8> open = positions();
        if (const std::optional<QPoint> first = bodyOf(m_generation).standOn(from, open))
            found = m_generation.movementModel().distancesFrom({*first}, open);
    }
    std::ranges::copy(found.values(),
                      static_cast<int*>(lua_newuserdatauv(state, found.values().size_bytes(), 0)));
    lua_pushinteger(state, found.width());
    lua_pushinteger(state, found.height());
    lua_pushcclosure(state, distanceToCell, 3);
    return 1;
}

int ScriptLevel::path(lua_State* state)
{
    const std::array ends{cellAt(state, 2), cellAt(state, 4)};
    const Raster<quint8> open = positions();
    const std::optional<QPoint> from = bodyOf(m_generation).standOn(ends[0], open);
    const std::optional<QPoint> to = bodyOf(m_generation).standOn(ends[1], open);
    const MovementModel& model = m_generation.movementModel();
    const Raster<int> remaining = from && to ? model.distancesFrom({*to}, open) : Raster<int>();
    if (!from || remaining.valueOr(*from, unreached) == unreached) {
        lua_pushnil(state);
        return 1;
    }
    Grid<quint8> openGrid(open.size());
    openGrid.write(open);
    std::vector<QPoint> route{*from};
    for (int left = remaining[*from]; left > 0; --left) {
        const MovementModel::Targets targets = model.movesFrom({openGrid}, route.back());
        route.push_back(
            *std::ranges::min_element(targets, {}, [&](QPoint cell) { return remaining[cell]; }));
    }
    pushCells(state, route);
    return 1;
}

int ScriptLevel::footholds(lua_State* state)
{
    spendOnCells(20);
    const SideGround ground(m_generation);
    std::vector<QPoint> found;
    forEachCell(m_cells.bounds(), [&](QPoint cell) {
        if (ground.isGround(cell))
            found.push_back(cell);
    });
    pushCells(state, found);
    return 1;
}

TunnelStyle ScriptLevel::tunnelStyleAt(lua_State* state, int index) const
{
    constexpr int maxWidth = 16;
    const Options options(state, index, {"floor", "width", "wander"});
    const Legend& legend = m_generation.legend();
    const QString floor = options.text("floor");
    const Terrain* wall = legend.terrainWith(Terrain::Role::Wall);
    return {floor.isEmpty() ? TerrainId{0} : terrainNamed(floor), Digger::defaultBridge(legend),
            wall ? wall->id : TerrainId{0},
            std::max(options.integer("width", 1, 1, maxWidth), passageWidth(m_generation)),
            Share(options.integer("wander", 0, 0, 100))};
}

int ScriptLevel::tunnel(lua_State* state)
{
    const std::array ends{cellAt(state, 2), cellAt(state, 4)};
    const TunnelStyle style = tunnelStyleAt(state, 6);
    const auto digWithin = [&](const QRect& box) {
        m_sandbox.spendOnLevel(1000 + stepsPerDugCell * qint64(box.width()) * box.height());
        Digger digger(m_generation, style, box);
        const Raster<TunnelCost> costs = digger.tunnelCosts();
        if (costs.valueOr(ends[0], {}).cost == 0 || costs.valueOr(ends[1], {}).cost == 0)
            return false;
        std::vector<QPoint> route{ends[0]};
        if (ends[0] != ends[1]) {
            Raster<int> groups(box, -1);
            groups[ends[0]] = 0;
            groups[ends[1]] = 1;
            const Network network = cheapestLinks(costs, std::move(groups), 2, {},
                                                  [this](double) { m_generation.progress(0); });
            if (network.links.empty())
                return false;
            route = network.links.front().cells;
        }
        digger.dig(route);
        return true;
    };
    // Most tunnels are short, so the cells near their ends are searched first.
    constexpr int margin = 16;
    const QRect nearby =
        QRect::span(ends[0], ends[1]).adjusted(-margin, -margin, margin, margin) & m_cells.bounds();
    const bool isInside = m_cells.contains(ends[0]) && m_cells.contains(ends[1]);
    lua_pushboolean(state, int(isInside && (digWithin(nearby) || (nearby != m_cells.bounds() &&
                                                                  digWithin(m_cells.bounds())))));
    return 1;
}

int ScriptLevel::connect(lua_State* state)
{
    const TunnelStyle style = tunnelStyleAt(state, 2);
    spendOnCells(stepsPerDugCell);
    Digger digger(m_generation, style, m_cells.bounds());
    const Network network = linkRegions(digger.tunnelCosts(), digger.walkable(),
                                        [this](double) { m_generation.progress(0); });
    for (const Link& link : network.links) {
        m_sandbox.spend(std::ssize(link.cells) * style.width * style.width);
        digger.dig(link.cells);
    }
    lua_pushinteger(state, std::ssize(network.links));
    return 1;
}

} // namespace mapwright::lua
