#pragma once

#include "core/model/project.h"

namespace mapwright {

/// The names that lead to a property or to one of its members. An item of a list is named by its
/// index.
using PropertyPath = QStringList;

/// Returns null if there is nothing at `path`.
MAPWRIGHT_EXPORT const Property* propertyAt(const Properties& properties, const PropertyPath& path);

/// Returns the property at `path` in `own`, for editing. If `own` does not set it yet, it is copied
/// from `all`, which has the inherited properties too. Other members of its class stay inherited.
MAPWRIGHT_EXPORT Property& propertyToEdit(Properties& own, const Properties& all,
                                          const PropertyPath& path);

/// Removes the property, member or item. Does nothing if there is none.
MAPWRIGHT_EXPORT void removeProperty(Properties& own, const PropertyPath& path);

/// Returns `old` with the name, type, choices and range of `field`. Its value is converted, or is
/// that of `field` if it cannot be.
MAPWRIGHT_EXPORT Property redefined(const Property& old, const Property& field);

/// Returns the value converted to the field's type, or nullopt if that would lose information.
MAPWRIGHT_EXPORT std::optional<Property> convertedTo(const Property& value, const Property& field);

/// Changes the name, type, choices or range of a field of an entity type, or of a member of such a
/// field, and updates the entities' values in all levels and prefabs. A value that cannot be
/// converted keeps its old type. Throws Error if the name is in use, or if the checks need the old
/// name.
MAPWRIGHT_EXPORT void redefineField(Project& project, const QString& typeKey,
                                    const PropertyPath& path, const Property& field);

/// Works like redefineField(), for one of the fields that all levels have.
MAPWRIGHT_EXPORT void redefineLevelField(Project& project, const PropertyPath& path,
                                         const Property& field);

} // namespace mapwright
