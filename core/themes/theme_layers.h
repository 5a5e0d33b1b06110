#pragma once

#include "core/model/theme.h"

/// Where the looks of a project's own themes go.
namespace mapwright {

/// Bottom first.
enum class ThemeLayer { Floor, Surface, Features, Walls };

/// The layer's name. It is added in its place if the theme lacks it.
QString ensureLayer(Theme& theme, ThemeLayer layer);

/// Adds a layer for one look at that index, under a free name, which is returned.
QString insertLayer(Theme& theme, qsizetype index, const QString& name);

/// Takes away the looks that draw the terrain, and the layers that were there only for them. It
/// stays in looks of other terrains that lie under it.
void removeArtOf(Theme& theme, const QString& terrain);

/// Removes the looks that are on no terrain, with the layers that were there only for them.
void removeIdleLooks(Theme& theme);

} // namespace mapwright
