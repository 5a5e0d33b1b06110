#include "core/edit/in_place_run.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/grid/shapes.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

Cell groundWith(const Legend& legend, Terrain::Role role, bool isWalkable)
{
    const Terrain* preferred = legend.terrainWith(role);
    Cell found;
    for (const Terrain& terrain : legend.terrains) {
        if (terrain.walkable == isWalkable && !terrain.isFeature() &&
            (found.isEmpty() || &terrain == preferred))
            found = {terrain.id};
    }
    return found;
}

QRegion areaOfSteps(const Level& level)
{
    QRegion area;
    for (const Step& step : level.recipe.steps) {
        if (step.enabled)
            area += step.area.value_or(level.bounds());
    }
    return area & level.bounds();
}

TileRef mostCommonTile(const Grid<TileRef>& grid)
{
    QHash<quint32, qint64> counts;
    TileRef best;
    const Raster<TileRef> tiles = grid.read(grid.usedBounds());
    for (const TileRef tile : tiles.values()) {
        if (!tile.isNull() && ++counts[tile.bits()] > counts.value(best.bits()))
            best = tile;
    }
    return best;
}

} // namespace

InPlaceRun::InPlaceRun(Definitions definitions, Level level)
    : m_definitions(std::move(definitions)), m_level(std::move(level)), m_fill(*m_level.fill),
      m_painter(m_definitions, m_level, m_fill.style), m_area(areaOfSteps(m_level)),
      m_edited(m_level.size), m_uses(m_level.size), m_bare(m_level),
      m_floor(groundWith(m_definitions.legend, Terrain::Role::Floor, true)),
      m_wall(groundWith(m_definitions.legend, Terrain::Role::Wall, false))
{
    if (!m_level.content<TileLayer>(m_fill.style.layer))
        throw Error(Tr::tr(
            "The layer that the recipe draws on is gone. Choose another in the Generate menu."));
    findCollisionLayer();
    findHandWork();
    removeGenerated();
    keepWhatOthersBlock();
    m_walkable = walkableCells(m_definitions, m_bare);
}

void InPlaceRun::findCollisionLayer()
{
    const BlockingRules rules(m_definitions, m_level);
    const QPointF offset = m_level.placedLayer(m_fill.style.layer).offset;
    for (const PlacedLayer& placed : m_level.placedLayers()) {
        const int id = placed.layer->id;
        // A team often locks this layer against stray strokes, so a lock does not rule it out.
        if (!rules.blocksAllOn(id) || id == m_fill.style.layer || placed.offset != offset)
            continue;
        if (placed.layer->as<TileLayer>() && m_marksLayer == 0)
            m_marksLayer = id;
        if (placed.layer->as<ObjectLayer>() && m_wallLayer == 0)
            m_wallLayer = id;
    }
    if (m_marksLayer != 0 || rules.blocks(m_fill.style.layer, m_painter.solidWall()))
        m_wallLayer = 0;
}

void InPlaceRun::findHandWork()
{
    forEachCell(m_level.locks.usedBounds(), [&](QPoint cell) {
        if (m_level.locks.at(cell) != 0)
            m_uses[cell] = FillPainter::Imposed;
    });
    for (const FilledLayer& filled : m_fill.layers) {
        const auto* layer = m_level.content<TileLayer>(filled.layer);
        forEachCell(layer ? filled.covered.usedBounds() : QRect(), [&](QPoint cell) {
            if (filled.isHandWork(cell, layer->tiles.at(cell))) {
                m_edited.set(cell, 1);
                m_uses[cell] = FillPainter::Imposed;
            }
        });
    }
}

void InPlaceRun::removeGenerated()
{
    for (const FilledLayer& filled : m_fill.layers) {
        auto* layer = m_bare.content<TileLayer>(filled.layer);
        forEachCell(layer ? filled.covered.usedBounds() : QRect(), [&](QPoint cell) {
            if (filled.covered.at(cell) != 0 && m_uses[cell] != FillPainter::Imposed)
                layer->tiles.set(cell, filled.original.at(cell));
        });
    }
    forEachLayer(m_bare.layers, [this](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        if (objects && layer.id != m_bare.baseLayers.entities &&
            layer.id != m_bare.baseLayers.shapes)
            objects->base = {};
    });
}

void InPlaceRun::keepWhatOthersBlock()
{
    // A mark belongs to the art that is replaced, unless a layer above has a tile there.
    Level others = m_bare;
    others.rules.conventions.emptyCell = Conventions::EmptyCell::Open;
    others.content<TileLayer>(m_fill.style.layer)->tiles = Grid<TileRef>(m_level.size);
    QList<const Grid<TileRef>*> above;
    bool isAbove = false;
    forEachLayer(m_level.layers, [&](const Layer& layer) {
        if (isAbove && layer.as<TileLayer>() && layer.id != m_marksLayer)
            above.append(&tilesOf(layer.id));
        isAbove |= layer.id == m_fill.style.layer;
    });
    if (auto* marks = others.content<TileLayer>(m_marksLayer)) {
        forEachCell(m_area, [&](QPoint cell) {
            if (std::ranges::all_of(std::as_const(above), [&](const Grid<TileRef>* tiles) {
                    return tiles->at(cell).isNull();
                }))
                marks->tiles.set(cell, {});
        });
    }
    const Raster<quint8> walkable = walkableCells(m_definitions, others);
    forEachCell(m_area, [&](QPoint cell) {
        if (walkable[cell] == 0 && m_uses[cell] == FillPainter::Beside)
            m_uses[cell] = FillPainter::Fixed;
    });
}

Cell InPlaceRun::bareTerrainAt(QPoint cell) const
{
    return m_walkable[cell] != 0 ? m_floor : m_wall;
}

Level InPlaceRun::terrainLevel() const
{
    Level level = m_bare;
    level.fill.reset();
    level.rules.blocking = {};
    level.rules.conventions = {.entities = m_level.rules.conventions.entities,
                               .goal = m_level.rules.conventions.goal};

    Grid<Cell> start(level.size);
    TerrainLayer terrain(level.size);
    forEachCell(level.bounds(), [&](QPoint cell) { terrain.paint.set(cell, bareTerrainAt(cell)); });
    forEachCell(m_area, [&](QPoint cell) {
        const bool isLocked = m_level.locks.at(cell) != 0 && m_edited.at(cell) == 0;
        const Cell earlier = m_fill.base.at(cell);
        terrain.base.set(cell, earlier.isEmpty() ? bareTerrainAt(cell) : earlier);
        if (m_uses[cell] == FillPainter::Beside || isLocked)
            terrain.paint.set(cell, Cell::untouched());
        // The steps start from the map as it was, so that an edit does not change what a seed
        // gives.
        start.set(cell, m_uses[cell] == FillPainter::Imposed && !earlier.isEmpty()
                            ? m_level.generation.history.start.value_or(MapContent()).cells.at(cell)
                            : bareTerrainAt(cell));
    });
    forEachCell(m_area, [&](QPoint cell) {
        if (m_uses[cell] == FillPainter::Beside)
            return;
        for (const QPoint beside : m_painter.wallsBeside(
                 cell, m_bare.content<TileLayer>(m_fill.style.layer)->tiles.at(cell))) {
            if (m_uses.valueOr(beside, FillPainter::Fixed) == FillPainter::Beside)
                terrain.paint.set(beside, m_wall);
        }
    });
    level.generation.history.start = MapContent{start};

    // The terrain takes the place of the art's layer, with its offset and its lock.
    forEachLayer(level.layers, [&](Layer& layer) {
        if (layer.as<TileLayer>())
            layer.content = layer.id == m_fill.style.layer ? Layer::Content(terrain) : GroupLayer();
    });
    level.baseLayers.terrain = m_fill.style.layer;
    return level;
}

Grid<Cell> InPlaceRun::partToDraw(const Grid<Cell>& cells, const QRegion& shaped) const
{
    Grid<Cell> part(m_level.size);
    forEachCell(m_area, [&](QPoint at) {
        const Cell cell = cells.at(at).isEmpty() ? m_wall : cells.at(at);
        if (cell != bareTerrainAt(at) || shapes::covers(shaped, at))
            part.set(at, cell);
    });
    return part;
}

FillResult InPlaceRun::draw(const Grid<Cell>& base) const
{
    Raster<quint8> uses = m_uses;
    forEachCell(m_area, [&](QPoint cell) {
        if (uses[cell] == FillPainter::Beside && !base.at(cell).isEmpty())
            uses[cell] = FillPainter::Drawn;
    });
    const int artLayer = m_fill.style.layer;
    Grid<TileRef> art = m_bare.content<TileLayer>(artLayer)->tiles;
    m_painter.paint(art, base, uses, m_walkable);

    FillResult result{.fill = {m_fill.style, base}, .wallLayer = m_wallLayer};
    const auto redraw = [&](int layerId, const Grid<TileRef>& after) {
        result.redraws.append({layerId, tilesOf(layerId), after});
        result.fill.layers.append(recordOf(layerId, after));
    };
    redraw(artLayer, art);
    if (m_marksLayer != 0)
        redraw(m_marksLayer, marksFor(art, uses));
    else if (m_wallLayer != 0)
        result.walls = wallsFor(art, base);
    else
        result.doWallsBlock =
            BlockingRules(m_definitions, m_level).blocks(artLayer, m_painter.solidWall());

    for (const FilledLayer& earlier : m_fill.layers) {
        if (const auto* bare = m_bare.content<TileLayer>(earlier.layer);
            bare && !findBy(result.fill.layers, &FilledLayer::layer, earlier.layer))
            result.redraws.append({earlier.layer, tilesOf(earlier.layer), bare->tiles});
    }
    return result;
}

FilledLayer InPlaceRun::recordOf(int layerId, const Grid<TileRef>& after) const
{
    FilledLayer record = FilledLayer::blank(layerId, m_level.size);
    const FilledLayer* found = findBy(m_fill.layers, &FilledLayer::layer, layerId);
    const FilledLayer earlier = found ? *found : record;
    const Grid<TileRef>& bare = m_bare.content<TileLayer>(layerId)->tiles;
    const auto cover = [&](QPoint cell) {
        record.covered.set(cell, 1);
        record.original.set(cell, earlier.covered.at(cell) != 0 ? earlier.original.at(cell)
                                                                : bare.at(cell));
        record.generated.set(cell, after.at(cell));
        record.edited.set(cell, m_edited.at(cell));
    };
    forEachCell(m_area, cover);
    for (const QRect& changed : after.differences(bare) + QList{earlier.covered.usedBounds()}) {
        forEachCell(changed, [&](QPoint cell) {
            if (after.at(cell) != bare.at(cell) ||
                (earlier.covered.at(cell) != 0 && m_uses[cell] == FillPainter::Imposed))
                cover(cell);
        });
    }
    return record;
}

Grid<TileRef> InPlaceRun::marksFor(const Grid<TileRef>& art, const Raster<quint8>& uses) const
{
    Grid<TileRef> marks = m_bare.content<TileLayer>(m_marksLayer)->tiles;
    const TileRef usual = mostCommonTile(marks);
    const TileRef mark = usual.isNull() ? m_painter.solidWall() : usual;
    forEachCell(m_area, [&](QPoint cell) {
        if (uses[cell] == FillPainter::Drawn)
            marks.set(cell, m_painter.showsWall(art.at(cell)) ? mark : TileRef());
    });
    return marks;
}

QList<MapObject> InPlaceRun::wallsFor(const Grid<TileRef>& art, const Grid<Cell>& base) const
{
    Raster<quint8> isWall(m_area.boundingRect());
    forEachCell(m_area, [&](QPoint cell) {
        isWall[cell] = quint8(!base.at(cell).isEmpty() && m_uses[cell] != FillPainter::Fixed &&
                              m_painter.showsWall(art.at(cell)));
    });
    // The game may look for the class that the layer's own shapes have.
    const QString className = m_level.content<ObjectLayer>(m_wallLayer)->paint.value(0).type;
    QList<MapObject> walls;
    for (const QRect& rect : shapes::fromMask(isWall))
        walls.append({.shape = MapObject::Shape::Rectangle,
                      .type = className,
                      .position = rect.topLeft(),
                      .size = rect.size()});
    assignOrigins(walls, m_level.recipe.seed);
    return walls;
}

void applyFill(Level& level, const FillResult& result)
{
    for (const auto& [layerId, before, after] : result.redraws) {
        auto* layer = level.content<TileLayer>(layerId);
        for (const QRect& changed : layer ? after.differences(before) : QList<QRect>()) {
            forEachCell(changed, [&, &before = before, &after = after](QPoint cell) {
                if (layer->tiles.at(cell) == before.at(cell))
                    layer->tiles.set(cell, after.at(cell));
            });
        }
    }
    forEachLayer(level.layers, [&](Layer& layer) {
        auto* objects = layer.as<ObjectLayer>();
        if (objects && layer.id != level.baseLayers.entities && layer.id != level.baseLayers.shapes)
            objects->base =
                layer.id == result.wallLayer ? IndexedObjects(result.walls) : IndexedObjects();
    });
    level.fill = result.fill;
    numberGeneratedObjects(level);
}

void revertToFill(const Definitions& definitions, Level& level, const QRegion& cells)
{
    for (FilledLayer& filled : level.fill->layers) {
        const auto* layer = level.content<TileLayer>(filled.layer);
        forEachCell(layer ? cells & level.bounds() : QRegion(), [&](QPoint cell) {
            filled.edited.set(cell, 0);
            if (filled.covered.at(cell) != 0)
                filled.generated.set(cell, layer->tiles.at(cell));
        });
    }
    applyFill(level, InPlaceRun(definitions, level).draw(level.fill->base));
}

void numberGeneratedObjects(Level& level)
{
    if (level.ids.spreadsIds)
        return;
    const QMap<QString, int> earlier = std::exchange(level.tiled.generatedIds, {});
    forEachLayer(std::as_const(level.layers), [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject& object :
             objects ? objects->base.list() + objects->paint : QList<MapObject>()) {
            if (!object.origin.isEmpty() && !level.tiled.generatedIds.contains(object.origin))
                level.tiled.generatedIds[object.origin] = earlier.contains(object.origin)
                                                              ? earlier[object.origin]
                                                              : level.ids.nextObjectId++;
        }
    });
}

} // namespace mapwright
