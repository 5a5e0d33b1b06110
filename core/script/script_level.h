#pragma once

#include "core/generate/generator.h"
#include "core/generate/toolkit/digger.h"
#include "core/script/values.h"

#include <map>
#include <string>

namespace mapwright::lua {

/// The `level` that a script's generate() gets. docs/scripts.md describes its methods. It must
/// outlive the run.
class ScriptLevel {
public:
    ScriptLevel(Sandbox& sandbox, Generation& generation);

    /// Pushes the table.
    void push(lua_State* state);

private:
    // Each of these is a method of the table, so its own arguments begin at index 2.

    // script_level.cpp
    int get(lua_State* state);
    int is(lua_State* state);
    int set(lua_State* state);
    int fill(lua_State* state);
    int isFree(lua_State* state);
    int isWalkable(lua_State* state);
    int count(lua_State* state);
    int cells(lua_State* state);
    int frame(lua_State* state);
    int warn(lua_State* state);
    int progress(lua_State* state);

    // script_entities.cpp
    int add(lua_State* state);
    int entities(lua_State* state);
    int move(lua_State* state);
    int remove(lua_State* state);

    // script_toolkit.cpp
    int noise(lua_State* state);
    int line(lua_State* state);
    int regions(lua_State* state);
    int distances(lua_State* state);
    int path(lua_State* state);
    int footholds(lua_State* state);
    int tunnel(lua_State* state);
    int connect(lua_State* state);

    /// These throw Error if the project has nothing under that key.
    TerrainId terrainNamed(const QString& key) const;
    const EntityType& entityTypeAt(lua_State* state, int index) const;
    /// Returns 0 for nil.
    TerrainId terrainAt(lua_State* state, int index);

    void put(QPoint cell, TerrainId terrain);
    void moveEntity(lua_State* state, std::optional<QPoint> cell);
    void countObstacle(const MapObject& object, int change);
    /// Counts work that visits the whole level.
    void spendOnCells(int stepsPerCell);
    /// Returns the positions at which the character fits, if it could fly.
    Raster<quint8> positions();
    TunnelStyle tunnelStyleAt(lua_State* state, int index) const;

    Sandbox& m_sandbox;
    Generation& m_generation;
    Raster<Cell>& m_cells;
    const Raster<quint8>& m_fixed;
    std::array<bool, 256> m_isWalkable;
    /// The keys of the terrains, by id.
    std::array<std::string, 256> m_keys;
    std::map<std::string, TerrainId, std::less<>> m_terrainIds;
    /// The objects from before the step. An entity that the script gets has its index in this list.
    QList<MapObject> m_objects;
    /// The number of blocking props on each cell, and their types. Both are empty until needed.
    Raster<quint16> m_obstacles;
    QSet<QString> m_blockingTypes;
    QHash<QPoint, int> m_addedPerCell;
    qint64 m_addedCount = 0;
    quint64 m_noiseSeed;
    qint64 m_frameBytes = 0;
    int m_warnings = 0;
};

} // namespace mapwright::lua
