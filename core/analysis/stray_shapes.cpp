#include "core/analysis/stray_shapes.h"

#include "core/analysis/body_marks.h"
#include "core/base/tr.h"
#include "core/grid/bands.h"
#include "core/model/shown_objects.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/export_marks.h"
#include "core/movement/side_cells.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

class StrayShapeFinder {
public:
    StrayShapeFinder(const Definitions& definitions, const Level& level)
        : m_definitions(definitions), m_level(level), m_placement(definitions, level),
          m_rules(definitions, level), m_shapedTiles(tilesWithShapes(definitions.tilesets))
    {
    }

    void search(const PlacedLayer& placed, const TileLayer& layer)
    {
        const bool isSolid = bodies::isSolidInExcalibur(*placed.layer);
        if (m_rules.blocksAllOn(placed.layer->id) || (!isSolid && m_shapedTiles.isEmpty()))
            return;
        qint64 count = 0;
        QPoint first;
        forEachBand(m_level.bounds(), [&](const QRect& band) {
            const Raster<TileRef> tiles = layer.tiles.read(band);
            forEachCell(band, [&](QPoint at) {
                if (tiles[at].isNull() || (!isSolid && !hasShape(tiles[at])))
                    return;
                const QPoint cell = at + m_placement.shiftOf(placed.offset, tiles[at]);
                if (isOpen(cell) && count++ == 0)
                    first = cell;
            });
        });
        if (count == 0)
            return;
        const QPoint shown = first + m_level.tiled.origin;
        m_found.append({first, Tr::tr("%n tile(s) of the layer \"%1\" have a collision shape or "
                                      "are marked solid, but do not block. The first is at %2,%3. "
                                      "To make them block, add them or their layer to what blocks.",
                                      nullptr, int(count))
                                   .arg(placed.layer->name, QString::number(shown.x()),
                                        QString::number(shown.y()))});
    }

    void search(const PlacedLayer& placed, const ObjectLayer& layer)
    {
        for (const MapObject* object : ShownObjects(m_definitions.legend, m_level, layer).all()) {
            // Most objects are entities with no properties of their own.
            if (object->isEntity() && object->properties.isEmpty())
                continue;
            const QString message = messageFor(placed, m_level.detached(*object));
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
    /// Returns a message with %1 for the object and %2 for its layer, or empty if there is no
    /// problem.
    QString messageFor(const PlacedLayer& placed, const MapObject& object)
    {
        using enum MapObject::Shape;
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
            return isOverFloor(placed, object)
                       ? Tr::tr("The object %1 of the layer \"%2\" covers no cell's centre, so it "
                                "does not block. To make it block, widen it.")
                       : QString();
        }
        const bool isMeantSolid = isStatic || hasShape(object.tile) ||
                                  (!object.isSprite() && bodies::isSolidInUnity(*placed.layer));
        return isMeantSolid && isOverFloor(placed, object)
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
        if (m_walkable.values().empty())
            m_walkable = walkableCells(m_definitions, m_level);
        return m_walkable.valueOr(cell, 0) != 0;
    }

    const Definitions& m_definitions;
    const Level& m_level;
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
    StrayShapeFinder finder(definitions, level);
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (const auto* tiles = placed.layer->as<TileLayer>())
            finder.search(placed, *tiles);
        else if (const auto* objects = placed.layer->as<ObjectLayer>())
            finder.search(placed, *objects);
    }
    return finder.found();
}

} // namespace mapwright
