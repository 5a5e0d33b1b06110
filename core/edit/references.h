#pragma once

#include "core/model/object_ref.h"
#include "core/model/project.h"
#include <functional>

namespace mapwright {

/// The target of an Object property.
struct Reference {
    /// As in Property::level: 0 for the level that has the property.
    int level = 0;
    /// 0 for no target.
    int object = 0;

    static Reference in(const Property& property)
    {
        return {property.level, property.value.toInt()};
    }
    void writeInto(Property& property) const
    {
        property.level = level;
        property.value = object;
    }
    bool operator==(const Reference&) const = default;
};

/// An object of a particular level.
struct LevelObject {
    int level = 0;
    ObjectRef ref;

    bool operator==(const LevelObject&) const = default;
};

/// Returns the target of a reference that is stored in `home`, or nothing if it is missing.
MAPWRIGHT_EXPORT std::optional<LevelObject> findReferenced(const Project& project,
                                                           const Level& home, Reference reference);

/// Returns the object's name, or else the name of its type.
MAPWRIGHT_EXPORT QString objectTitle(const Legend& legend, const MapObject& object);

/// Makes the references to objects that have moved from one level to another, or within one, lead
/// to their new ids. `newIds` is keyed by the old ones.
void redirectReferences(Project& project, int fromLevel, int toLevel,
                        const QHash<int, int>& newIds);

/// Clears the references from `level` into the levels that `isGone` accepts.
void clearReferencesInto(Level& level, const std::function<bool(int levelId)>& isGone);

} // namespace mapwright
