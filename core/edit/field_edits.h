#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Changes the name, type or choices of a field of an entity type, and updates the entities' values
/// in all levels and prefabs. A value that cannot be converted keeps its old type. Throws Error if
/// the name is in use, or if the checks need the old name.
MAPWRIGHT_EXPORT void redefineField(Project& project, const QString& typeKey,
                                    const QString& oldName, const Property& field);

} // namespace mapwright
