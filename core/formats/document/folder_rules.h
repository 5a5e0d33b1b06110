#pragma once

#include "core/base/export.h"
#include "core/model/level_rules.h"

namespace mapwright {

struct Level;
struct Project;

/// The file that gives the Conventions of all maps in its folder and the folders below.
inline constexpr QLatin1StringView folderRulesName("mapwright-rules.json");

/// Returns the rules file of the nearest folder that has one: the map's own or one above it. If
/// there is none, returns the path that it would have next to the map.
MAPWRIGHT_EXPORT QString folderRulesPathFor(const QString& mapPath);

/// Returns empty conventions if there is no rules file. Throws Error with the file, the place and
/// the cause.
MAPWRIGHT_EXPORT Conventions readFolderRules(const QString& mapPath);

MAPWRIGHT_EXPORT QByteArray folderRulesFile(const Conventions& conventions);

/// Gives a map that has just been read the movement of its folder, unless it has its own.
void takeSharedMovement(Project& project, Level& level, const Conventions& shared);

} // namespace mapwright
