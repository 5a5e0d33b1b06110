#pragma once

#include "core/model/legend.h"
#include "core/model/theme.h"

namespace mapwright {

/// Renames a terrain group, also in the rules. Throws Error if the name is empty or in use.
MAPWRIGHT_EXPORT void renameTerrainGroup(Theme& theme, const QString& name, const QString& newName);
/// Throws Error if a rule uses the group.
MAPWRIGHT_EXPORT void removeTerrainGroup(Theme& theme, const QString& name);
/// Returns the key of a group of all the legend's features, and adds it if the theme has none.
QString groupOfFeatures(const Legend& legend, Theme& theme);

} // namespace mapwright
