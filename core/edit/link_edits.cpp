#include "core/edit/link_edits.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/object_view.h"
#include "core/edit/references.h"
#include "core/edit/world_layout.h"
#include "core/grid/steps.h"
#include "core/model/projection.h"
#include "core/model/shown_objects.h"
#include "core/model/world_geometry.h"
#include "core/movement/placement.h"
#include "core/movement/surface.h"
#include <algorithm>
#include <utility>

namespace mapwright {

namespace {

bool hasUniqueName(const Legend& legend, const Level& level, const MapObject& object)
{
    qsizetype count = 0;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>())
            count += std::ranges::count(ShownObjects(legend, level, *objects).all(), object.name,
                                        &MapObject::name);
    });
    return !object.name.isEmpty() && count == 1;
}

LinkEnd linkEndOnCell(Project& project, Level& level, QPoint cell)
{
    const bool isTerrain = level.hasTerrainLayer();
    if (!level.bounds().contains(cell) ||
        ((isTerrain || level.hasBlockingTiles()) && walkableCells(project, level)[cell] == 0))
        throw Error(Tr::tr("A link needs an entity, an edge, or a cell that can be walked on."));
    const EntityType* stairs = project.legend.entityTypeWith(EntityType::Role::Stairs);
    if (!stairs || !isTerrain)
        return {.level = level.id, .cell = cell};
    const int layerId = layerToEdit(level, Layer::Kind::Object, level.baseLayers.entities);
    return {level.id,
            addObject(project.legend, level, layerId, MapObject::entity(stairs->key, cell)).id};
}

LinkEnd makeLinkEnd(Project& project, const LinkSpot& spot)
{
    Level* level = project.level(spot.level);
    if (!level)
        throw Error(Tr::tr("The level is no longer there."));
    if (spot.cell)
        return linkEndOnCell(project, *level, *spot.cell);
    if (!spot.object)
        return {.level = spot.level, .side = spot.side};
    if (const MapObject* object = findObject(*level, *spot.object);
        object && object->id == 0 && hasUniqueName(project.legend, *level, *object))
        return {.level = spot.level, .name = object->name};
    return {spot.level, objectToEdit(*level, *spot.object).id};
}

void placeLinkedLevels(Project& project, const WorldLink& link)
{
    for (const auto& [id, other] :
         {std::pair(link.from.level, link.to.level), {link.to.level, link.from.level}}) {
        if (!project.world.contains(id))
            project.world.places.insert(id, placeApart(project, id, other));
    }
}

QList<LinkEnd> departuresOf(const WorldLink& link)
{
    return link.isTwoWay ? QList{link.from, link.to} : QList{link.from};
}

/// Returns a spot from which both links lead away, if there is one.
std::optional<LinkSpot> sharedDeparture(const Project& project, const WorldLink& a,
                                        const WorldLink& b)
{
    for (const LinkEnd& first : departuresOf(a)) {
        for (const LinkEnd& second : departuresOf(b)) {
            if (first.level != second.level)
                continue;
            if (std::optional<LinkSpot> spot = findSpot(project, first);
                spot && spot == findSpot(project, second))
                return spot;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<LinkSpot> findSpot(const Project& project, const LinkEnd& end)
{
    const Level* level = project.level(end.level);
    if (!level || (end.cell && !level->bounds().contains(*end.cell)))
        return std::nullopt;
    const LinkSpot spot{end.level, findLinked(project.legend, *level, end), end.cell, end.side};
    return spot.object || spot.cell || spot.side ? std::optional(spot) : std::nullopt;
}

QPointF pixelOfSpot(const Level& level, const LinkSpot& spot)
{
    const Projection projection(level);
    if (spot.object)
        return projection.objectsToPixels().map(
            ObjectView(level, spot.object->layer).centre(*findObject(level, *spot.object)));
    if (spot.cell)
        return projection.cellBox(*spot.cell).center() + gridOffsetOf(level);
    const QPoint step = sideSteps[spot.side.value_or(0)];
    const QSizeF size = projection.isAffine() ? level.size : projection.pixelSize();
    const QPointF middle((step.x() + 1) * size.width() / 2, (step.y() + 1) * size.height() / 2);
    return projection.isAffine() ? projection.objectsToPixels().map(middle) : middle;
}

QString describeSpot(const Project& project, const LinkSpot& spot)
{
    const Level& level = *project.level(spot.level);
    QString part;
    if (spot.object) {
        part = objectTitle(project.legend, *findObject(level, *spot.object));
    } else if (spot.cell) {
        const QPoint shown = *spot.cell + level.tiled.origin;
        part = QString("%1,%2").arg(shown.x()).arg(shown.y());
    } else {
        part = QStringList{Tr::tr("top edge"), Tr::tr("right edge"), Tr::tr("bottom edge"),
                           Tr::tr("left edge")}
                   .value(spot.side.value_or(0));
    }
    return Tr::tr("%1: %2").arg(level.name, part);
}

void addLink(Project& project, const LinkSpot& from, const LinkSpot& to, bool isTwoWay)
{
    if (from == to)
        throw Error(Tr::tr("A link needs two different ends."));
    const WorldLink added{makeLinkEnd(project, from), makeLinkEnd(project, to), isTwoWay};
    QList<WorldLink> links = project.world.links;
    links.removeIf(
        [&](const WorldLink& link) { return sharedDeparture(project, link, added).has_value(); });
    project.world.links = links << added;
    placeLinkedLevels(project, added);
}

void restoreLink(Project& project, const WorldLink& link)
{
    const auto isInTheWay = [&](const WorldLink& other) {
        return sharedDeparture(project, other, link).has_value();
    };
    if (!findSpot(project, link.from) || !findSpot(project, link.to) ||
        std::ranges::any_of(std::as_const(project.world.links), isInTheWay))
        return;
    project.world.links.append(link);
    placeLinkedLevels(project, link);
}

void changeLink(Project& project, qsizetype index, const WorldLink& changed)
{
    const QList<WorldLink> links = project.world.links;
    for (qsizetype other = 0; other < links.size(); ++other) {
        if (const std::optional<LinkSpot> spot =
                other == index ? std::nullopt : sharedDeparture(project, links[other], changed))
            throw Error(Tr::tr("Another link already leads away from \"%1\".")
                            .arg(describeSpot(project, *spot)));
    }
    project.world.links[index] = changed;
}

} // namespace mapwright
