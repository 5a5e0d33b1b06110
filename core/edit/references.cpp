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

void changeReferences(Level& level, const std::function<Reference(Reference)>& change)
{
    const auto isChanged = [&](const Property& property) {
        return property.type == Property::Type::Object &&
               change(Reference::in(property)) != Reference::in(property);
    };
    // Look first, because a visit that may write stops the level from sharing its lists.
    bool hasAny = false;
    forEachPropertyOfLevel(std::as_const(level),
                           [&](const Property& property) { hasAny |= isChanged(property); });
    if (!hasAny)
        return;
    forEachPropertyOfLevel(level, [&](Property& property) {
        if (isChanged(property))
            change(Reference::in(property)).writeInto(property);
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

void redirectReferences(Project& project, int fromLevel, int toLevel, const QHash<int, int>& newIds)
{
    if (newIds.isEmpty())
        return;
    for (Level& level : project.levels) {
        changeReferences(level, [&](Reference old) {
            const bool hasMoved =
                (old.level == 0 ? level.id : old.level) == fromLevel && newIds.contains(old.object);
            return hasMoved ? Reference{toLevel == level.id ? 0 : toLevel, newIds[old.object]}
                            : old;
        });
    }
}

void clearReferencesInto(Level& level, const std::function<bool(int levelId)>& isGone)
{
    changeReferences(level, [&](Reference old) {
        return old.level != 0 && isGone(old.level) ? Reference() : old;
    });
}

} // namespace mapwright
