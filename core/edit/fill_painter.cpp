#include "core/edit/fill_painter.h"

#include "core/autotile/wang_solver.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/movement/blocking_rules.h"

namespace mapwright {

namespace {

/// Returns the value for the terrain, or else for the floor or the wall, or else for any terrain
/// that is as walkable as this one.
template <typename Value>
Value styleFor(const Legend& legend, const Terrain& terrain, const QMap<QString, Value>& byKey)
{
    const Terrain* general =
        legend.terrainWith(terrain.walkable ? Terrain::Role::Floor : Terrain::Role::Wall);
    QStringList keys{terrain.key, general ? general->key : QString()};
    for (const Terrain& other : legend.terrains) {
        if (other.walkable == terrain.walkable)
            keys.append(other.key);
    }
    const auto found = std::ranges::find_if(
        std::as_const(keys), [&](const QString& key) { return byKey.contains(key); });
    return found == keys.cend() ? Value() : byKey[*found];
}

/// Calls `visit(QPoint point, int position)` for each point of the tile on `place` that the set
/// uses.
template <typename Visit>
void forEachPointOf(const WangTiles& set, QPoint place, const Visit& visit)
{
    for (int position = 0; position < std::ssize(ringSteps); ++position) {
        if (set.uses(position))
            visit(WangLattice::pointOf(place, position), position);
    }
}

QRect boundsOfUse(const Raster<quint8>& uses)
{
    QRect bounds;
    forEachCell(uses.bounds(), [&](QPoint cell) {
        if (uses[cell] == FillPainter::Drawn || uses[cell] == FillPainter::Imposed)
            bounds |= QRect(cell, cell);
    });
    return bounds;
}

} // namespace

FillPainter::FillPainter(const Definitions& definitions, const Level& level, const FillStyle& style)
    : m_definitions(definitions), m_level(level), m_isWalkable(definitions.legend.walkableTable())
{
    if (style.usesWangSet()) {
        const Tileset* tileset = findBy(definitions.tilesets, &Tileset::id, style.wang.tileset);
        if (!tileset ||
            std::ranges::max(style.wang.colours) >
                tileset->wangSets.value(style.wang.set).colours.size() ||
            style.wang.set >= tileset->wangSets.size())
            throw Error(Tr::tr("The Wang set that the recipe draws with has changed. Choose its "
                               "tiles again in the Generate menu."));
        m_set.emplace(*tileset, tileset->wangSets[style.wang.set]);
    }
    for (const Terrain& terrain : definitions.legend.terrains) {
        m_colours[terrain.id] = quint8(styleFor(definitions.legend, terrain, style.wang.colours));
        m_tiles[terrain.id] = styleFor(definitions.legend, terrain, style.tiles);
        if (!terrain.walkable && m_colours[terrain.id] != 0)
            m_wallColours.set(m_colours[terrain.id]);
        if (!terrain.walkable && !m_set && !m_tiles[terrain.id].isNull())
            m_wallTiles.insert(m_tiles[terrain.id].bits());
    }
}

void FillPainter::paint(Grid<TileRef>& tiles, const Grid<Cell>& terrain, const Raster<quint8>& uses,
                        const Raster<quint8>& walkable) const
{
    if (m_set) {
        paintWang(tiles, terrain, uses, walkable);
        return;
    }
    forEachCell(uses.bounds(), [&](QPoint cell) {
        if (uses[cell] == Drawn)
            tiles.set(cell, m_tiles[terrain.at(cell).top()]);
    });
}

void FillPainter::paintWang(Grid<TileRef>& tiles, const Grid<Cell>& terrain,
                            const Raster<quint8>& uses, const Raster<quint8>& walkable) const
{
    const QRect bounds = boundsOfUse(uses);
    if (bounds.isEmpty())
        return;
    const Terrain* floor = m_definitions.legend.terrainWith(Terrain::Role::Floor);
    const quint8 floorColour = floor ? m_colours[floor->id] : 0;
    WangSolver solver(*m_set, m_level, tiles, bounds, m_set->meet(0, floorColour));
    // Terrain needs an orthogonal or isometric level, where a cell is its own place.
    const auto forEachUsed = [&](Use use, const auto& visit) {
        forEachCell(bounds, [&](QPoint cell) {
            if (uses[cell] == use)
                visit(cell);
        });
    };
    forEachUsed(Drawn, [&](QPoint cell) { solver.allow(cell, 1); });
    forEachUsed(Imposed, [&](QPoint cell) { solver.allow(cell, WangSolver::reach); });
    solver.forbid([&](QPoint cell) { return uses.valueOr(cell, Fixed) >= Fixed; });

    forEachUsed(Imposed, [&](QPoint cell) {
        if (const std::optional<WangId> id = solver.idAt(cell))
            forEachPointOf(*m_set, cell, [&](QPoint point, int position) {
                solver.want(point, (*id)[position]);
            });
    });
    solver.solve();

    // A point that a tile outside shares keeps its colour, unless it would put a wall on the new
    // floor.
    const auto isShared = [&](QPoint point, bool onlyWithWall) {
        bool isFound = false;
        WangLattice::forEachTileAt(point, [&](QPoint cell, int) {
            isFound = isFound || (solver.idAt(cell) && uses[cell] != Drawn &&
                                  (!onlyWithWall || walkable[cell] == 0));
        });
        return isFound;
    };
    forEachUsed(Drawn, [&](QPoint cell) {
        const TerrainId top = terrain.at(cell).top();
        forEachPointOf(*m_set, cell, [&](QPoint point, int) {
            if (m_isWalkable[top] && (!isShared(point, false) || isShared(point, true)))
                solver.want(point, m_colours[top]);
        });
    });
    forEachUsed(Drawn, [&](QPoint cell) { solver.claim(cell, floorColour); });
    solver.solve();

    forEachUsed(Drawn, [&](QPoint cell) {
        forEachPointOf(*m_set, cell, [&](QPoint point, int) {
            if (isShared(point, false))
                solver.hold(point);
            else
                solver.want(point, m_colours[terrain.at(cell).top()]);
        });
    });
    solver.solve();

    // A variant of the floor, such as a cactus, may block by the game's own rules.
    const BlockingRules rules(m_definitions, m_level);
    solver.write(tiles, m_level.recipe.seed,
                 [&](TileRef tile) { return rules.blocks(tile) && !showsWall(tile); });
}

bool FillPainter::showsWall(TileRef tile) const
{
    const std::optional<WangId> id = m_set ? m_set->idOf(tile) : std::nullopt;
    return id ? std::ranges::any_of(*id, [this](quint8 colour) { return m_wallColours[colour]; })
              : m_wallTiles.contains(tile.bits());
}

QList<QPoint> FillPainter::wallsBeside(QPoint cell, TileRef tile) const
{
    QList<QPoint> cells;
    if (const std::optional<WangId> id = m_set ? m_set->idOf(tile) : std::nullopt) {
        forEachPointOf(*m_set, cell, [&](QPoint point, int position) {
            if (m_wallColours[(*id)[position]])
                WangLattice::forEachTileAt(point,
                                           [&](QPoint beside, int) { cells.append(beside); });
        });
    }
    return cells;
}

TileRef FillPainter::solidWall() const
{
    const Terrain* wall = m_definitions.legend.terrainWith(Terrain::Role::Wall);
    if (!wall || !m_set)
        return wall ? m_tiles[wall->id] : TileRef();
    WangId id{};
    forEachPointOf(*m_set, {}, [&](QPoint, int position) { id[position] = m_colours[wall->id]; });
    return m_set->nearest(id).value(0).tile;
}

} // namespace mapwright
