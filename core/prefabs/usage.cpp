#include "core/prefabs/usage.h"
#include "core/prefabs/prefab_set.h"

namespace mapwright {

bool takesPrefabs(const Step& step)
{
    return step.generator == prefabGeneratorFor(viewOfPrefabsIn(step)) ||
           step.parameters.contains(PrefabSet::parameterKey);
}

View viewOfPrefabsIn(const Step& step)
{
    return step.generator == prefabGeneratorFor(View::Side) ? View::Side : View::TopDown;
}

bool usesPrefabs(const Level& level, View view)
{
    return std::ranges::any_of(level.recipe.steps, [view](const Step& step) {
        return step.enabled && takesPrefabs(step) && viewOfPrefabsIn(step) == view;
    });
}

View viewOfPrefabsFor(const Level& level)
{
    return usesPrefabs(level, View::TopDown) ? View::TopDown : level.rules.movement.view;
}

QList<QRect> placesOf(const Level& level, const Prefab& prefab)
{
    QList<QRect> places;
    if (const auto* shapes = level.content<ObjectLayer>(level.baseLayers.shapes)) {
        for (const MapObject& shape : shapes->base.list()) {
            if (shape.type == roomObjectType && shape.name == prefab.name)
                places.append(shape.bounds().toRect());
        }
    }
    return places;
}

std::optional<int> prefabAt(const Project& project, const Level& level, QPoint cell)
{
    // A small room may lie inside the bounding box of a large L-shaped room.
    std::optional<int> found;
    int minArea = 0;
    for (int index = 0; index < project.prefabs.size(); ++index) {
        for (const QRect& place : placesOf(level, project.prefabs[index])) {
            const int area = place.width() * place.height();
            if (place.contains(cell) && (!found || area < minArea)) {
                found = index;
                minArea = area;
            }
        }
    }
    return found;
}

} // namespace mapwright
