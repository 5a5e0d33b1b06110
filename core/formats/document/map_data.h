#pragma once

#include "core/model/project.h"
#include <QDir>

namespace mapwright {

/// A map document is two files. The map holds all that its format can, and is complete without the
/// other. Its *data file* holds the rest, such as the recipe, as a project whose level lacks what
/// the map has. Other programs edit only the map, so wherever the two disagree, the map is right.

MAPWRIGHT_EXPORT QString dataPathFor(const QString& mapPath);

/// Returns a sentence that says why the project cannot be a map document, or an empty string if it
/// can.
MAPWRIGHT_EXPORT QString reasonNotSavableAsMap(const Project& project);

/// Returns the project's level as a map holds it: baked, with its entities as rectangles.
Level plainMapOf(const Project& project);

/// Returns the contents of the data file.
Project mapDataOf(const Project& project);

/// Returns true if the project has anything that its map cannot hold.
bool needsDataFile(const Project& project);

/// Returns the document. What has changed in `map` since `data` was saved becomes hand work.
MAPWRIGHT_EXPORT Project joinMapData(Project map, Project data, const QDir& folder);

} // namespace mapwright
