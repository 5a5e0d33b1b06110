#include "core/edit/references.h"

#include "core/edit/object_geometry.h"
#include <algorithm>
#include <utility>

namespace mapwright {

namespace {

/// Visits the properties of the level, its layers and its hand-placed objects, at any depth.
template <typename AnyLevel, typename Visit>
void forEachPropertyOfLevel(AnyLevel& level, const Visit& visit)
{
    forEachProperty(level.properties, visit);
    forEachLayer(level.layers, [&](auto& layer) {
        forEachProperty(layer.properties, visit);
        if (auto* objects = layer.template as<ObjectLayer>()) {
            for (auto& object : objects->paint)
                forEachProperty(object.properties, visit);
        }
    });
}

} // namespace

std::optional<LevelObject> findReferenced(const Project& project, const Level& home,
                                          Reference reference)
{
    const Level* level = reference.level == 0 ? &home : project.level(reference.level);
    const std::optional<ObjectRef> ref =
        level ? objectWithId(*level, reference.object) : std::nullopt;
    return ref ? std::optional(LevelObject{level->id, *ref}) : std::nullopt;
}

QString objectTitle(const Legend& legend, const MapObject& object)
{
    if (!object.name.isEmpty())
        return object.name;
    if (const EntityType* type = legend.entityType(object.type))
        return displayName(type->name);
    return object.type.isEmpty() ? QString("#%1").arg(object.id) : object.type;
}

void clearReferencesInto(Level& level, const std::function<bool(int levelId)>& isGone)
{
    const auto isDangling = [&](const Property& property) {
        return property.level != 0 && isGone(property.level);
    };
    // Look first, because a visit that may write stops the level from sharing its lists.
    bool hasAny = false;
    forEachPropertyOfLevel(std::as_const(level),
                           [&](const Property& property) { hasAny |= isDangling(property); });
    if (!hasAny)
        return;
    forEachPropertyOfLevel(level, [&](Property& property) {
        if (isDangling(property))
            Reference().writeInto(property);
    });
}

} // namespace mapwright
