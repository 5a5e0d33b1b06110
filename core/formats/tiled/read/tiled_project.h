#pragma once

#include "core/model/property.h"
#include <QDir>

namespace mapwright::tiled {

/// Returns the `.tiled-project` files of the nearest folder that has any: `folder` or one above it.
QStringList projectFilesFor(QDir folder);

/// Returns the classes and enums of projectFilesFor(). A file that cannot be read adds a warning
/// with the place and the cause. Nothing else in a project is used, and its commands never run.
QList<PropertyType> readPropertyTypes(const QDir& folder, QStringList& warnings);

} // namespace mapwright::tiled
