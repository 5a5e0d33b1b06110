#include "core/edit/resize.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/projection.h"

namespace mapwright {

namespace {

/// Returns true if resizing cuts the object off. Returns false if it was already outside the level.
bool fallsOutside(const MapObject& object, const Level& level, const QRect& kept)
{
    const Projection projection(level);
    const QPoint cell =
        projection.isAffine()
            ? object.cell()
            : projection.cellAt(projection.objectsToPixels().map(object.bounds().center()));
    return level.bounds().contains(cell) && !kept.contains(cell);
}

/// Returns the resized level without its layers.
Level resizedGrid(Level level, const QRect& kept)
{
    level.layers.clear();
    level.size = kept.size();
    if (level.tiled.infinite) {
        level.tiled.origin += kept.topLeft();
    } else if (!Projection(level).isAffine() &&
               (level.grid.stagger.alongX ? kept.x() : kept.y()) % 2 != 0) {
        level.grid.stagger.even = !level.grid.stagger.even; // The same cells stay shifted.
    }
    return level;
}

/// Converts `cell` to object coordinates. On staggered levels these differ from cell coordinates.
QPointF inObjectCells(Level level, QPoint cell)
{
    level.tiled.origin = cell;
    const ObjectSpace space = ObjectSpace::of(level);
    return {space.origin.x() / space.unit.width(), space.origin.y() / space.unit.height()};
}

/// Converts `cell` to the pixel coordinates of image layers.
QPointF inImagePixels(const Level& level, QPoint cell)
{
    const Projection projection(level);
    return projection.cellBox(cell).topLeft() - projection.tiledOrigin();
}

void resizeObjects(ObjectLayer& layer, const Level& level, const QRect& kept)
{
    // Without its edited copy, a generated object would reappear at its original position.
    for (const MapObject& object : std::as_const(layer.paint)) {
        if (!object.origin.isEmpty() && fallsOutside(object, level, kept))
            layer.deleted.insert(object.origin);
    }
    const QPointF corner = inObjectCells(level, kept.topLeft());
    for (QList<MapObject>* objects : {&layer.base.edit(), &layer.paint}) {
        objects->removeIf(
            [&](const MapObject& object) { return fallsOutside(object, level, kept); });
        for (MapObject& object : *objects)
            object.position -= corner;
    }
}

void resizeContentObjects(QList<MapObject>& objects, const QRect& kept)
{
    objects.removeIf([&](const MapObject& object) { return !kept.contains(object.cell()); });
    for (MapObject& object : objects)
        object.position -= kept.topLeft();
}

void resizeFill(TileFill& fill, const QRect& kept)
{
    fill.base = fill.base.cropped(kept);
    for (FilledLayer& layer : fill.layers)
        layer = {layer.layer, layer.covered.cropped(kept), layer.original.cropped(kept),
                 layer.generated.cropped(kept), layer.edited.cropped(kept)};
}

void resizePatch(Patch& patch, const QRect& kept)
{
    patch.cells.removeIf(
        [&](const Patch::CellChange& change) { return !kept.contains(change.at); });
    for (Patch::CellChange& change : patch.cells)
        change.at -= kept.topLeft();
    for (QList<MapObject>* objects : {&patch.added, &patch.moved, &patch.removed})
        resizeContentObjects(*objects, kept);
}

} // namespace

void resizeLevel(Level& level, const QRect& kept)
{
    if (kept == level.bounds())
        return;
    const QPoint shift = -kept.topLeft();
    const Level grid = resizedGrid(level, kept);
    const QTransform movePoints = QTransform::fromTranslate(shift.x(), shift.y());
    mapPoints(level.properties, movePoints);
    forEachLayer(level.layers, [&](Layer& layer) {
        mapPoints(layer.properties, movePoints);
        if (auto* terrain = layer.as<TerrainLayer>()) {
            terrain->base = terrain->base.cropped(kept);
            terrain->paint = terrain->paint.cropped(kept);
            terrain->overrides = terrain->overrides.cropped(kept);
        } else if (auto* tiles = layer.as<TileLayer>()) {
            tiles->tiles = tiles->tiles.cropped(kept);
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            resizeObjects(*objects, level, kept);
        } else if (auto* image = layer.as<ImageLayer>()) {
            image->offset +=
                (inImagePixels(grid, {}) - inImagePixels(level, kept.topLeft())).toPoint();
        }
    });
    for (Step& step : level.recipe.steps) {
        if (step.area)
            step.area = (*step.area & kept).translated(shift);
    }
    for (Retouch& retouch : level.recipe.retouches) {
        retouch.area = (retouch.area & kept).translated(shift);
        if (retouch.repair)
            resizePatch(*retouch.repair, kept);
    }
    // The steps produce a different level at a different size, so the run records are invalid.
    level.generation.history.runs.clear();
    if (std::optional<MapContent>& start = level.generation.history.start) {
        start->cells = start->cells.cropped(kept);
        resizeContentObjects(start->objects, kept);
    }
    for (Notice& notice : level.generation.notices) {
        if (notice.cell)
            notice.cell =
                kept.contains(*notice.cell) ? std::optional(*notice.cell + shift) : std::nullopt;
    }
    level.rules.intended.removeIf([&](const IntendedProblem& mark) {
        return mark.cell && level.bounds().contains(*mark.cell) && !kept.contains(*mark.cell);
    });
    for (IntendedProblem& mark : level.rules.intended) {
        if (mark.cell)
            *mark.cell += shift;
    }
    level.locks = level.locks.cropped(kept);
    if (level.fill)
        resizeFill(*level.fill, kept);

    level.size = grid.size;
    level.tiled.origin = grid.tiled.origin;
    level.grid.stagger = grid.grid.stagger;
}

bool resizingLosesEdits(const Level& level, const QRect& kept)
{
    QRect edited = level.locks.usedBounds();
    if (level.generation.history.start)
        edited |= level.generation.history.start->cells.usedBounds();
    bool losesObject = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* terrain = layer.as<TerrainLayer>()) {
            edited |= terrain->paint.usedBounds() | terrain->overrides.usedBounds();
        } else if (const auto* tiles = layer.as<TileLayer>()) {
            edited |= tiles->tiles.usedBounds();
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            losesObject |= std::ranges::any_of(objects->paint, [&](const MapObject& object) {
                return fallsOutside(object, level, kept);
            });
        }
    });
    return losesObject || (!edited.isEmpty() && !kept.contains(edited));
}

void resizeForReroll(Level& level, QSize size)
{
    if (size == level.size)
        return;
    if (resizingLosesEdits(level, {{}, size}))
        throw Error(Tr::tr("A size of %1×%2 would cut off hand edits")
                        .arg(size.width())
                        .arg(size.height()));
    resizeLevel(level, {{}, size});
}

} // namespace mapwright
