#include "core/edit/layer_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/edit/clip.h"
#include "core/model/shown_objects.h"
#include "core/model/terrain_support.h"

namespace mapwright {

namespace {

std::vector<Layer>& membersOf(Level& level, int group)
{
    return group == 0 ? level.layers : level.layer(group)->children;
}

int nestingOf(const std::vector<Layer>& layers)
{
    int depth = 0;
    for (const Layer& layer : layers)
        depth = std::max(depth, 1 + nestingOf(layer.children));
    return depth;
}

QString freeLayerName(const Level& level, const QString& wanted)
{
    const QList<PlacedLayer> layers = level.placedLayers();
    return firstFreeName(wanted, " ", [&](const QString& name) {
        return std::ranges::any_of(
            layers, [&](const PlacedLayer& placed) { return placed.layer->name == name; });
    });
}

int insertAbove(Level& level, Layer layer, int above)
{
    const LayerPlace place =
        placeOf(level, above).value_or(LayerPlace{0, int(level.layers.size()) - 1});
    std::vector<Layer>& members = membersOf(level, place.group);
    return members.insert(members.begin() + (place.index + 1), std::move(layer))->id;
}

/// Assigns new ids to a copied layer and its children, and converts their base to paint. Adds each
/// new id to `newIds`, under the old one.
void detachCopy(const Legend& legend, Level& level, Layer& copy, QHash<int, int>& newIds)
{
    if (level.rules.blocking.layers.contains(copy.id))
        level.rules.blocking.layers.append(level.ids.nextLayerId);
    newIds.insert(copy.id, level.ids.nextLayerId);
    copy.id = level.ids.nextLayerId++;
    if (auto* terrain = copy.as<TerrainLayer>()) {
        Raster<Cell> cells = terrain->read(level.bounds());
        std::ranges::replace(cells.values(), Cell(), Cell::untouched());
        terrain->paint.write(cells);
        terrain->base = Grid<Cell>(level.size);
    } else if (auto* objects = copy.as<ObjectLayer>()) {
        QList<MapObject> shown;
        for (const MapObject* object : ShownObjects(legend, level, *objects).all()) {
            if (!object->isEntity() || !legend.isUnique(object->type))
                shown.append(*object);
        }
        renumberObjects(shown, level, level.id);
        *objects = {
            .paint = shown, .drawsTopDown = objects->drawsTopDown, .colour = objects->colour};
    }
    for (Layer& member : copy.children)
        detachCopy(legend, level, member, newIds);
}

} // namespace

std::optional<LayerPlace> placeOf(const Level& level, int layerId)
{
    std::optional<LayerPlace> place;
    const auto lookIn = [&](int group, const std::vector<Layer>& members) {
        if (const Layer* found = findBy(members, &Layer::id, layerId))
            place = {group, int(found - members.data())};
    };
    lookIn(0, level.layers);
    forEachLayer(level.layers, [&](const Layer& layer) { lookIn(layer.id, layer.children); });
    return place;
}

std::optional<LayerPlace> nextPlace(const Level& level, int layerId, bool isUp)
{
    const std::optional<LayerPlace> place = placeOf(level, layerId);
    if (!place)
        return std::nullopt;
    const std::vector<Layer>& members =
        place->group == 0 ? level.layers : level.layer(place->group)->children;
    const int index = place->index + (isUp ? 1 : -1);
    if (index < 0 || index >= std::ssize(members)) {
        const std::optional<LayerPlace> outer = placeOf(level, place->group);
        return outer ? std::optional(LayerPlace{outer->group, outer->index + int(isUp)})
                     : std::nullopt;
    }
    if (const Layer& neighbour = members[index]; neighbour.as<GroupLayer>())
        return LayerPlace{neighbour.id, isUp ? 0 : int(neighbour.children.size())};
    return LayerPlace{place->group, index + int(isUp)};
}

int addLayer(Level& level, Layer::Kind kind, int above)
{
    if (kind == Layer::Kind::Terrain)
        requireTerrainSupport(level);
    // In the order of Layer::Kind. Games look layers up by name, so these are not translated.
    const QStringList names{"group", "terrain", "tiles", "objects", "image", "rules"};
    return insertAbove(level, level.makeLayer(kind, freeLayerName(level, names[int(kind)])), above);
}

int duplicateLayer(const Legend& legend, Level& level, int layerId)
{
    Layer copy = *level.layer(layerId);
    copy.name = freeLayerName(level, copy.name);
    QHash<int, int> newIds;
    detachCopy(legend, level, copy, newIds);
    forEachLayer(copy.children, [&](Layer& member) {
        if (auto* automatic = member.as<AutoLayer>()) {
            automatic->source = newIds.value(automatic->source, automatic->source);
            automatic->blockedBy = newIds.value(automatic->blockedBy, automatic->blockedBy);
        }
    });
    return insertAbove(level, std::move(copy), layerId);
}

void removeLayer(Level& level, int layerId)
{
    if (const std::optional<LayerPlace> place = placeOf(level, layerId)) {
        std::vector<Layer>& members = membersOf(level, place->group);
        members.erase(members.begin() + place->index);
    }
    // An auto layer has nothing to draw without its terrain.
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (const auto* automatic = placed.layer->as<AutoLayer>();
            automatic && !level.layer(automatic->source)) {
            removeLayer(level, placed.layer->id);
            break;
        }
    }
    for (int* id :
         {&level.baseLayers.terrain, &level.baseLayers.entities, &level.baseLayers.shapes}) {
        if (!level.layer(*id))
            *id = 0;
    }
    level.rules.blocking.layers.removeIf([&](int id) { return !level.layer(id); });
    if (level.fill)
        level.fill->layers.removeIf(
            [&](const FilledLayer& filled) { return !level.layer(filled.layer); });
}

void moveLayer(Level& level, int layerId, LayerPlace place)
{
    const std::optional<LayerPlace> from = placeOf(level, layerId);
    if (!from)
        return;
    Level moved = level;
    std::vector<Layer>& source = membersOf(moved, from->group);
    Layer layer = std::move(source[from->index]);
    source.erase(source.begin() + from->index);
    if (place.group != 0 && !moved.content<GroupLayer>(place.group))
        return;
    if (place.group == from->group && place.index > from->index)
        --place.index;
    std::vector<Layer>& target = membersOf(moved, place.group);
    target.insert(target.begin() + std::clamp(place.index, 0, int(target.size())),
                  std::move(layer));
    if (nestingOf(moved.layers) <= limits::groupDepth)
        level = std::move(moved);
}

int layerToEdit(Level& level, Layer::Kind kind, int preferred)
{
    if (const auto* automatic = level.content<AutoLayer>(preferred))
        preferred = automatic->source;
    const auto rank = [&](const PlacedLayer& placed) {
        return std::pair(placed.layer->id == preferred, placed.visible && !placed.locked);
    };
    PlacedLayer best;
    for (const PlacedLayer& placed : level.placedLayers()) {
        const bool isGenerated = placed.layer->id == level.baseLayers.shapes;
        if (placed.layer->kind() == kind && (!isGenerated || placed.layer->id == preferred) &&
            (!best.layer || rank(placed) >= rank(best)))
            best = placed;
    }
    if (!best.layer)
        return addLayer(level, kind, kind == Layer::Kind::Object ? 0 : level.baseLayers.terrain);
    if (best.locked)
        throw Error(Tr::tr("The layer \"%1\" is locked.").arg(best.layer->name));
    if (!best.visible)
        throw Error(Tr::tr("The layer \"%1\" is hidden.").arg(best.layer->name));
    return best.layer->id;
}

QList<int> editableLayers(const Level& level)
{
    QList<int> ids;
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (placed.visible && !placed.locked)
            ids.append(placed.layer->id);
    }
    return ids;
}

} // namespace mapwright
