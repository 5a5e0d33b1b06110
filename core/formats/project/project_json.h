#pragma once

#include "core/formats/json_node.h"
#include "core/model/project.h"

#include <QDir>

namespace mapwright {

inline constexpr int projectFormatVersion = 2;

/// The same project always gives the same bytes. Paths are written relative to `folder`. Throws
/// Error for a project so large that its file could not be opened again.
MAPWRIGHT_EXPORT QByteArray writeProject(const Project& project, const QDir& folder);

/// Throws Error with the place and the cause. The result has at least one level.
/// Older formats are read too. `warnings` gets the keys that it passes over, and what it did about
/// the leftovers of a merge.
MAPWRIGHT_EXPORT Project readProject(const QByteArray& bytes, const QDir& folder,
                                     QStringList* warnings = nullptr);

} // namespace mapwright
