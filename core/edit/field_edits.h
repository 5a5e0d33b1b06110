#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Gives a field of an entity type another name, type or list of choices. The values that entities
/// have set follow, in all levels and prefabs. A value that the new type cannot hold keeps its old
/// type. Throws Error if the name is in use, or if the checks need the old one.
MAPWRIGHT_EXPORT void redefineField(Project& project, const QString& typeKey,
                                    const QString& oldName, const Property& field);

} // namespace mapwright
