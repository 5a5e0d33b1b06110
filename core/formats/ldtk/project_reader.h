#pragma once

#include "core/model/project.h"

namespace mapwright::ldtk {

/// Adds the levels and the definitions of an LDtk project. A project with no levels also keeps it
/// in Project::ldtk. Throws Error.
void readProject(Project& project, const QString& path, QStringList& warnings);
/// Adds only its rules as a theme, and gives that to the level. See IntGridReader for `mapping`.
void readThemeFor(Project& project, int levelId, const QString& path,
                  const QMap<QString, QString>& mapping, QStringList& warnings);

} // namespace mapwright::ldtk
