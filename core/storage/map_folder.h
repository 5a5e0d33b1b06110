#pragma once

#include "core/base/export.h"
#include <QStringList>

namespace mapwright {

/// Returns the projects and maps in the folder and below it, sorted, without backups and hidden
/// files. Text maps have no extension of their own, so they count only with `hasLegend`, or if
/// there is nothing else. A world stands for its maps.
MAPWRIGHT_EXPORT QStringList levelFilesIn(const QString& folder, bool hasLegend);

/// Returns the object templates that a map may use: those in and below the folder of its Tiled
/// project, or else its own folder. Looks at a limited number of files, so a large folder cannot
/// make it slow.
MAPWRIGHT_EXPORT QStringList templateFilesFor(const QString& mapPath);

} // namespace mapwright
