#pragma once

#include "core/base/random.h"
#include "core/model/prefab.h"

namespace mapwright {

/// Returns the top-down prefabs cleaned up for a generator: without empty borders, sockets that are
/// off the outline, or entities outside the outline. Empty prefabs are left out.
MAPWRIGHT_EXPORT QList<Prefab> placeable(QList<Prefab> prefabs);

/// Room templates that fit into the places of one grid.
struct PlaceableTemplates {
    QSize roomSize;
    /// All have that size, and their empty cells are rock. A smaller one is at the bottom, in the
    /// middle.
    QList<Prefab> templates;
    QStringList namesOfTooLarge;
};

/// Returns the side-view prefabs cleaned up for a generator.
MAPWRIGHT_EXPORT PlaceableTemplates placeableTemplates(const QList<Prefab>& prefabs);
/// Returns the template with each of its random parts present or missing, by its chance.
MAPWRIGHT_EXPORT Prefab rolled(const Legend& legend, const Prefab& prefab, Random& random);

} // namespace mapwright
