#pragma once

#include "core/model/project.h"
#include "editor/ui/widgets/controls.h"

namespace mapwright {

/// Fits a tile into a square, and keeps its pixels sharp.
QIcon pixelIcon(const QImage& art);

/// The legend's entries with their names and their art in the level's theme.
/// A terrain's value is its key, and so is an entity type's.
QList<Choice> terrainChoices(const Project& project, const Level& level);
QList<Choice> entityChoices(const Project& project, const Level& level);

QList<Choice> themeChoices(const Project& project);

/// Differs whenever those choices would. For Form::sync().
QVariantList legendStructure(const Project& project, const Level& level);

} // namespace mapwright
