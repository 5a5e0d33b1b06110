#include "core/analysis/stray_shapes.h"

#include "core/analysis/body_marks.h"
#include "core/base/tr.h"
#include "core/model/shown_objects.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/export_marks.h"
#include "core/movement/nav_grid.h"
#include "core/movement/side_cells.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

class StrayShapeFinder {
public:
    StrayShapeFinder(const Definitions& definitions, const Level& level, const NavGrid* grid)
        : m_definitions(definitions), m_level(level), m_grid(grid), m_placement(definitions, level),
          m_rules(definitions, level), m_shapedTiles(tilesWithShapes(definitions.tilesets))
    {
    }

    void search(const PlacedLayer& placed, const TileLayer& layer, const QRegion& changed,
                QHash<QPoint, StrayShapeNotes::Tiles>& squares)
    {
        const bool isSolid = bodies::isSolidInExcalibur(*placed.layer);
        if (m_rules.blocksAllOn(placed.layer->id) || (!isSolid && m_shapedTiles.isEmpty()))
            return;
        for (const QPoint corner : squaresOver(changed, m_placement.tileShifts(placed.offset))) {
            const Raster<TileRef> tiles = layer.tiles.read({corner, QSize(squareSide, squareSide)});
            squares.remove(corner);
            forEachCell(tiles.bounds(), [&](QPoint at) {
                if (tiles[at].isNull() || (!isSolid && !hasShape(tiles[at])) ||
                    !isOpen(at + m_placement.shiftOf(placed.offset, tiles[at])))
                    return;
                if (StrayShapeNotes::Tiles& stray = squares[corner]; stray.count++ == 0)
                    stray.first = at;
            });
        }
        if (squares.isEmpty())
            return;
        qint64 count = 0;
        QPoint first = squares.cbegin()->first;
        for (const StrayShapeNotes::Tiles& stray : std::as_const(squares)) {
            count += stray.count;
            if (std::pair(stray.first.y(), stray.first.x()) < std::pair(first.y(), first.x()))
                first = stray.first;
        }
        first += m_placement.shiftOf(placed.offset, layer.tiles.at(first));
        const QPoint shown = first + m_level.tiled.origin;
        m_found.append({first, Tr::tr("%n tile(s) of the layer \"%1\" have a collision shape or "
                                      "are marked solid, but do not block. The first is at %2,%3. "
                                      "To make them block, add them or their layer to what blocks.",
                                      nullptr, int(count))
                                   .arg(placed.layer->name, QString::number(shown.x()),
                                        QString::number(shown.y()))});
    }

    QList<int> suspectsIn(const PlacedLayer& placed, const ObjectLayer& layer) const
    {
        QList<int> positions;
        for (int position = 0; const MapObject& object : layer.base.list()) {
            if (!messageFor(placed, object, [] { return true; }).isEmpty())
                positions.append(position);
            ++position;
        }
        return positions;
    }

    void search(const PlacedLayer& placed, const ObjectLayer& layer, const QList<int>& suspects)
    {
        QList<const MapObject*> objects;
        if (!suspects.isEmpty()) {
            const ShownObjects shown(m_definitions.legend, m_level, layer);
            for (const int position : suspects) {
                if (const MapObject& object = layer.base.list()[position]; shown.isShown(object))
                    objects.append(&object);
            }
        }
        for (const MapObject& object : layer.paint)
            objects.append(&object);
        for (const MapObject* object : std::as_const(objects)) {
            const QString message = messageFor(
                placed, *object, [&] { return isOverFloor(placed, m_level.detached(*object)); });
            if (message.isEmpty() || m_placement.isOutside(*object, placed.offset))
                continue;
            const QRegion cells = m_placement.cellsOfEntity(*object, placed.offset);
            const QString name =
                object->name.isEmpty() ? QString::number(object->id) : u'"' + object->name + u'"';
            m_found.append(
                {nearestInLevel(cells.begin()->topLeft()), message.arg(name, placed.layer->name)});
        }
    }

    QList<StrayShape> found() const { return m_found; }

private:
    static constexpr int squareSide = 64;

    /// Returns the corners of the squares of a layer whose tiles are in `cells`, or drawn on them.
    QSet<QPoint> squaresOver(const QRegion& cells, const QList<QPoint>& shifts) const
    {
        QSet<QPoint> corners;
        for (const QRect& rect : cells) {
            for (const QPoint shift : shifts + QList{QPoint()}) {
                const QRect tiles = rect.translated(-shift) & m_level.bounds();
                for (int y = tiles.top() / squareSide * squareSide; y <= tiles.bottom();
                     y += squareSide) {
                    for (int x = tiles.left() / squareSide * squareSide; x <= tiles.right();
                         x += squareSide)
                        corners.insert({x, y});
                }
            }
        }
        return corners;
    }

    /// Returns a message with %1 for the object and %2 for its layer, or empty if there is no
    /// problem.
    template <typename Test>
    QString messageFor(const PlacedLayer& placed, const MapObject& stored,
                       const Test& liesOverFloor) const
    {
        using enum MapObject::Shape;
        // Most objects are entities with no properties of their own.
        if (stored.isEntity() && stored.properties.isEmpty())
            return {};
        const MapObject object = m_level.detached(stored);
        if (object.shape == Point || object.shape == Text)
            return {};
        const Tileset* tileset = m_definitions.tilesetOf(object.tile);
        const QString node =
            bodies::godotNodeOf(object, tileset ? tileset->dataOf(object.tile.index()) : nullptr);
        const EntityType* type = m_definitions.legend.entityType(m_placement.entityKeyOf(object));
        const bool isMoving = bodies::isMovingGodotBody(node);
        const bool isStatic = bodies::isStaticGodotBody(node) || bodies::isFixedInExcalibur(object);
        const auto keptBody = [] {
            return Tr::tr("The object %1 of the layer \"%2\" asks the engine for a solid body, "
                          "which the checks do not count.");
        };
        if (type || object.isEntity()) {
            const bool isStated =
                export_marks::valueOf(object.properties, bodies::godotNode).isValid() ||
                bodies::isFixedInExcalibur(object);
            const bool isDoor = type && type->role == EntityType::Role::LockedDoor;
            return isStated && isStatic && !isDoor ? keptBody() : QString();
        }
        if (isMoving)
            return keptBody();
        if (m_rules.blocks(m_level, placed.layer->id, object)) {
            if (!m_placement.cellsCoveredBy(object, placed.offset).isEmpty())
                return {};
            return liesOverFloor()
                       ? Tr::tr("The object %1 of the layer \"%2\" covers no cell's centre, so it "
                                "does not block. To make it block, widen it.")
                       : QString();
        }
        const bool isMeantSolid = isStatic || hasShape(object.tile) ||
                                  (!object.isSprite() && bodies::isSolidInUnity(*placed.layer));
        return isMeantSolid && liesOverFloor()
                   ? Tr::tr("The object %1 of the layer \"%2\" has a collision shape or is marked "
                            "solid, but does not block. To make it block, put it on a layer that "
                            "blocks.")
                   : QString();
    }

    bool hasShape(TileRef tile) const { return m_shapedTiles.contains(tile.withFlips(0).bits()); }

    bool isOverFloor(const PlacedLayer& placed, const MapObject& object)
    {
        bool isOver = false;
        forEachCell(m_placement.cellsOfEntity(object, placed.offset),
                    [&](QPoint cell) { isOver = isOver || isOpen(nearestInLevel(cell)); });
        return isOver;
    }

    QPoint nearestInLevel(QPoint cell) const
    {
        return {std::clamp(cell.x(), 0, m_level.size.width() - 1),
                std::clamp(cell.y(), 0, m_level.size.height() - 1)};
    }

    bool isOpen(QPoint cell)
    {
        if (m_level.rules.movement.isSideView()) {
            if (m_kinds.values().empty())
                m_kinds = sideCellsWithoutItems(m_definitions, m_level);
            return m_kinds.valueOr(cell, SideKind::Solid) == SideKind::Air;
        }
        if (m_grid && m_grid->terrainNeeds().isEmpty() && !m_grid->isStartAssumed())
            return m_grid->has(cell, NavGrid::Floor);
        if (m_walkable.values().empty())
            m_walkable = walkableCells(m_definitions, m_level);
        return m_walkable.valueOr(cell, 0) != 0;
    }

    const Definitions& m_definitions;
    const Level& m_level;
    const NavGrid* m_grid;
    Placement m_placement;
    BlockingRules m_rules;
    QSet<quint32> m_shapedTiles;
    /// The walkable cells. Computed on demand, because most levels never need them.
    Raster<quint8> m_walkable;
    Raster<SideKind> m_kinds;
    QList<StrayShape> m_found;
};

} // namespace

QList<StrayShape> findStrayShapes(const Definitions& definitions, const Level& level)
{
    StrayShapeNotes notes;
    return findStrayShapes(definitions, level, nullptr, level.bounds(), notes);
}

QList<StrayShape> findStrayShapes(const Definitions& definitions, const Level& level,
                                  const NavGrid* grid, const QRegion& changed,
                                  StrayShapeNotes& notes)
{
    StrayShapeFinder finder(definitions, level, grid);
    for (const PlacedLayer& placed : level.placedLayers()) {
        const int id = placed.layer->id;
        if (const auto* tiles = placed.layer->as<TileLayer>()) {
            finder.search(placed, *tiles, changed, notes.tiles[id]);
        } else if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            if (!notes.suspects.contains(id))
                notes.suspects[id] = finder.suspectsIn(placed, *objects);
            finder.search(placed, *objects, notes.suspects[id]);
        }
    }
    return finder.found();
}

} // namespace mapwright
