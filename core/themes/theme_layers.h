#pragma once

#include "core/model/project.h"

/// The layers for the looks of a project's own themes.
namespace mapwright {

/// Bottom first.
enum class ThemeLayer { Floor, Surface, Features, Walls };

/// Returns the layer's name. Inserts the layer at its position if the theme does not have it.
QString ensureLayer(Theme& theme, ThemeLayer layer);

/// Inserts a layer for one look at `index`, with an unused name, and returns the name.
QString insertLayer(Theme& theme, qsizetype index, const QString& name);

/// Removes the looks and the built-in rules that draw the terrain, and the layers that only they
/// used. The terrain stays listed in other terrains' looks that are drawn below it.
void removeArtOf(const Project& project, Theme& theme, const QString& terrain);

/// Removes the looks that apply to no terrain, and the layers that only they used.
void removeUnusedLooks(Theme& theme);

} // namespace mapwright
