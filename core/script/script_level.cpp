#include "core/script/script_level.h"

#include "core/base/tr.h"
#include "core/generate/toolkit/level_queries.h"

namespace mapwright::lua {

namespace {

constexpr int maxCaptionLength = 500;

int returnFlag(lua_State* state, bool flag)
{
    lua_pushboolean(state, int(flag));
    return 1;
}

/// The upvalues are the number of cells visited, the width and the height.
int nextCellOfLevel(lua_State* state)
{
    const lua_Integer index = lua_tointeger(state, lua_upvalueindex(1));
    const lua_Integer width = lua_tointeger(state, lua_upvalueindex(2));
    if (index >= width * lua_tointeger(state, lua_upvalueindex(3)))
        return 0;
    Sandbox::of(state).noteProgress();
    lua_pushinteger(state, index + 1);
    lua_replace(state, lua_upvalueindex(1));
    lua_pushinteger(state, index % width);
    lua_pushinteger(state, index / width);
    return 2;
}

} // namespace

ScriptLevel::ScriptLevel(Sandbox& sandbox, Generation& generation)
    : m_sandbox(sandbox), m_generation(generation), m_cells(generation.cells()),
      m_fixed(generation.fixed()), m_isWalkable(generation.legend().walkableTable()),
      m_objects(generation.objects()),
      // It is taken from a copy, so that it changes none of the script's random numbers.
      m_noiseSeed(Random(generation.random()).next())
{
    for (const Terrain& terrain : generation.legend().terrains)
        m_keys[terrain.id] = terrain.key.toStdString();
}

void ScriptLevel::push(lua_State* state)
{
    using Method = int (ScriptLevel::*)(lua_State*);
    static constexpr auto methods = std::to_array<std::pair<const char*, Method>>({
        {"get", &ScriptLevel::get},
        {"is", &ScriptLevel::is},
        {"set", &ScriptLevel::set},
        {"fill", &ScriptLevel::fill},
        {"is_free", &ScriptLevel::isFree},
        {"is_walkable", &ScriptLevel::isWalkable},
        {"count", &ScriptLevel::count},
        {"cells", &ScriptLevel::cells},
        {"frame", &ScriptLevel::frame},
        {"warn", &ScriptLevel::warn},
        {"progress", &ScriptLevel::progress},
        {"add", &ScriptLevel::add},
        {"entities", &ScriptLevel::entities},
        {"move", &ScriptLevel::move},
        {"remove", &ScriptLevel::remove},
        {"noise", &ScriptLevel::noise},
        {"line", &ScriptLevel::line},
        {"regions", &ScriptLevel::regions},
        {"distances", &ScriptLevel::distances},
        {"path", &ScriptLevel::path},
        {"footholds", &ScriptLevel::footholds},
        {"tunnel", &ScriptLevel::tunnel},
        {"connect", &ScriptLevel::connect},
    });
    lua_newtable(state);
    for (const auto& method : methods) {
        m_sandbox.define(method.first, [this, &method](lua_State* caller) {
            if (!lua_istable(caller, 1))
                throw Error(Tr::tr("write level:%1 with a colon").arg(method.first));
            return (this->*method.second)(caller);
        });
    }
    const Movement& movement = m_generation.movement();
    const bool isSideView = movement.isSideView();
    for (const auto& [name, value] :
         {std::pair<const char*, QVariant>{"width", m_cells.width()},
          {"height", m_cells.height()},
          {"side_view", isSideView},
          {"character_width", movement.width},
          {"character_height", isSideView ? movement.side.characterHeight : movement.width},
          {"jump_height", movement.side.jumpHeight},
          {"jump_length", movement.side.jumpLength}}) {
        pushVariant(state, value);
        lua_setfield(state, -2, name);
    }
}

TerrainId ScriptLevel::terrainNamed(const QString& key) const
{
    const Legend& legend = m_generation.legend();
    if (const Terrain* terrain = legend.standardTerrain(key))
        return terrain->id;
    QStringList keys;
    for (const Terrain& terrain : legend.terrains)
        keys.append(terrain.key);
    throw Error(Tr::tr("there is no terrain \"%1\"; the project has %2").arg(key, keys.join(", ")));
}

TerrainId ScriptLevel::terrainAt(lua_State* state, int index)
{
    if (lua_isnil(state, index))
        return 0;
    const std::string_view key = bytesAt(state, index);
    auto known = m_terrainIds.find(key);
    if (known == m_terrainIds.end())
        known = m_terrainIds.emplace(key, terrainNamed(textAt(state, index))).first;
    return known->second;
}

void ScriptLevel::put(QPoint cell, TerrainId terrain)
{
    if (m_fixed.valueOr(cell, Generation::Outside) != 0)
        return;
    const Cell placed = m_generation.legend().placed(terrain, m_cells[cell]);
    if (std::exchange(m_cells[cell], placed) != placed)
        m_sandbox.noteProgress();
}

void ScriptLevel::spendOnCells(int stepsPerCell)
{
    m_sandbox.spendOnLevel(stepsPerCell * std::ssize(m_cells.values()) + 16 * m_objects.size());
}

void ScriptLevel::countObstacle(const MapObject& object, int change)
{
    if (object.isEntity() && m_blockingTypes.contains(object.type))
        forEachCell(cellsOf(m_generation, object) & m_obstacles.bounds(),
                    [&](QPoint cell) { m_obstacles[cell] = quint16(m_obstacles[cell] + change); });
}

int ScriptLevel::get(lua_State* state)
{
    const std::string& key = m_keys[m_cells.valueOr(cellAt(state, 2), {}).top()];
    lua_pushstring(state, key.empty() ? nullptr : key.c_str());
    return 1;
}

int ScriptLevel::is(lua_State* state)
{
    const QPoint cell = cellAt(state, 2);
    const TerrainId terrain = terrainAt(state, 4);
    return returnFlag(state, m_cells.contains(cell) && m_cells[cell].top() == terrain);
}

int ScriptLevel::set(lua_State* state)
{
    const QPoint cell = cellAt(state, 2);
    put(cell, terrainAt(state, 4));
    return 0;
}

int ScriptLevel::fill(lua_State* state)
{
    const bool isWhole = lua_gettop(state) <= 2;
    QRect box = m_cells.bounds();
    if (!isWhole) {
        const QRect asked{cellAt(state, 2), QSize{coordinateAt(state, 4), coordinateAt(state, 5)}};
        box = asked.isEmpty() ? QRect() : box & asked;
    }
    const TerrainId terrain = terrainAt(state, isWhole ? 2 : 6);
    m_sandbox.spend(2 * qint64(box.width()) * box.height());
    forEachCell(box, [&](QPoint cell) { put(cell, terrain); });
    return 0;
}

int ScriptLevel::isFree(lua_State* state)
{
    return returnFlag(state, m_fixed.valueOr(cellAt(state, 2), Generation::Outside) == 0);
}

int ScriptLevel::isWalkable(lua_State* state)
{
    if (m_obstacles.bounds().isEmpty()) {
        spendOnCells(1);
        m_obstacles = Raster<quint16>(m_cells.bounds());
        m_blockingTypes = m_generation.legend().propKeys(true);
        for (const MapObject& object : std::as_const(m_objects))
            countObstacle(object, 1);
    }
    const QPoint cell = cellAt(state, 2);
    return returnFlag(state,
                      m_obstacles.valueOr(cell, 1) == 0 && m_isWalkable[m_cells[cell].top()]);
}

int ScriptLevel::count(lua_State* state)
{
    const QPoint middle = cellAt(state, 2);
    const TerrainId terrain = terrainAt(state, 4);
    const int radius = lua_isnoneornil(state, 5) ? 1 : std::max(coordinateAt(state, 5), 0);
    const QRect box =
        QRect(middle, middle).adjusted(-radius, -radius, radius, radius) & m_cells.bounds();
    m_sandbox.spend(qint64(box.width()) * box.height() / 2);
    int found = 0;
    forEachCell(
        box, [&](QPoint cell) { found += int(cell != middle && m_cells[cell].top() == terrain); });
    lua_pushinteger(state, found);
    return 1;
}

int ScriptLevel::cells(lua_State* state)
{
    for (const int value : {0, m_cells.width(), m_cells.height()})
        lua_pushinteger(state, value);
    lua_pushcclosure(state, nextCellOfLevel, 3);
    return 1;
}

int ScriptLevel::frame(lua_State* state)
{
    // Frames cost no steps, so that a script ends alike with and without them. Their memory is
    // limited instead.
    constexpr qint64 maxFrameBytes = qint64{256} << 20;
    constexpr qint64 minBytesPerFrame = maxFrameBytes / 2000;
    const QString caption = lua_isnoneornil(state, 2) ? QString() : textAt(state, 2);
    if (m_generation.wantsFrames() && m_frameBytes < maxFrameBytes) {
        m_frameBytes += std::max(minBytesPerFrame,
                                 qint64(m_cells.values().size_bytes()) +
                                     (m_objects.size() + m_addedCount) * qint64(sizeof(MapObject)));
        m_generation.addFrame(caption.left(maxCaptionLength));
    }
    return 0;
}

int ScriptLevel::warn(lua_State* state)
{
    constexpr int maxWarnings = 100;
    const QString message = textAt(state, 2).left(maxCaptionLength);
    std::optional<QPoint> cell;
    if (!lua_isnoneornil(state, 3) && m_cells.contains(cellAt(state, 3)))
        cell = cellAt(state, 3);
    if (m_warnings < maxWarnings && !message.isEmpty()) {
        ++m_warnings;
        m_generation.warn(message, cell);
    }
    return 0;
}

int ScriptLevel::progress(lua_State* state)
{
    m_sandbox.noteProgress();
    m_sandbox.spend(20);
    if (const double done = luaL_checknumber(state, 2); done > 0)
        m_generation.progress(done);
    return 0;
}

} // namespace mapwright::lua
