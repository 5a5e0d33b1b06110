#include "core/prefabs/usage.h"
#include "core/prefabs/prefab_set.h"

namespace mapwright {

bool takesPrefabs(const Step& step)
{
    return step.generator == prefabGeneratorId || step.parameters.contains(PrefabSet::parameterKey);
}

bool usesPrefabs(const Level& level)
{
    return std::ranges::any_of(level.recipe.steps,
                               [](const Step& step) { return step.enabled && takesPrefabs(step); });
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
