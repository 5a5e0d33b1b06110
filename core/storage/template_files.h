#pragma once

#include "core/model/object_ref.h"
#include "core/model/project.h"

namespace mapwright {

/// Reads and writes the files of object templates. On failure, each function throws Error with the
/// file and the cause.

/// Reads a template, and adds its tileset to the project if that is missing.
MAPWRIGHT_EXPORT ObjectTemplate openTemplate(Project& project, const QString& path);

/// Writes the object as the template at `path`, and makes it follow that template. Other objects of
/// the template follow the new version. An entity stays as it is, because it follows its type.
MAPWRIGHT_EXPORT void saveAsTemplate(Project& project, int levelId, const ObjectRef& ref,
                                     const QString& path);

/// Gives the new version of a template to each level that uses it.
MAPWRIGHT_EXPORT void followTemplate(Project& project, const ObjectTemplate& changed);

} // namespace mapwright
