#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Functions for side-view prefabs, which are called room templates.

MAPWRIGHT_EXPORT QList<Prefab> prefabsFor(View view, QList<Prefab> prefabs);

/// Returns the size that most of the templates have, which is that of a room in their grid.
MAPWRIGHT_EXPORT QSize templateSizeOf(const QList<Prefab>& prefabs);

/// Returns a template of the project's usual size, with a floor, a ceiling and open sides.
MAPWRIGHT_EXPORT Prefab blankTemplate(const Project& project, const QString& name);

/// Changes the view, and drops the sockets or the random parts that have no meaning in it.
MAPWRIGHT_EXPORT void setPrefabView(Prefab& prefab, View view);

/// Returns the index of the random part with that cell, or nothing.
MAPWRIGHT_EXPORT std::optional<int> randomPartAt(const Prefab& prefab, QPoint cell);
/// Adds the cells to the random part at `index`, or else to a new one with that chance. Other parts
/// lose them. Returns the part's index, or nothing if it has no cell of the prefab.
MAPWRIGHT_EXPORT std::optional<int> addToRandomPart(Prefab& prefab, std::optional<int> index,
                                                    const QRegion& cells, int chance);
/// Makes the cells certain again. A part with no cells left is removed.
MAPWRIGHT_EXPORT void removeFromRandomParts(Prefab& prefab, const QRegion& cells);

/// Returns the template as it is when the random parts for which `appears` is false are missing.
/// The result has no random parts.
MAPWRIGHT_EXPORT Prefab withPartsDecided(const Legend& legend, Prefab prefab,
                                         const std::function<bool(const RandomPart&)>& appears);

} // namespace mapwright
