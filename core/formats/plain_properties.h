#pragma once

#include "core/model/object_pixels.h"
#include "core/model/property.h"
#include <QDir>

namespace mapwright {

/// Converts between Mapwright's kinds of property and the plain kinds that map files have. An Enum
/// and a Text are strings there. A Point is the string "x,y" in the map's pixels, and a Path is
/// such pairs with spaces between them. `position` is that of the owner, in cells.

/// Returns true if plainProperties() would leave the property unchanged.
bool isPlainProperty(const Property& property);

Properties plainProperties(Properties properties, const ObjectSpace& space, QPointF position);

/// Returns a property that was read from a map in `folder` with the type and the settings of
/// `definition`, or unchanged if its value does not fit them.
Property propertyLike(const Property& plain, const Property& definition, const ObjectSpace& space,
                      QPointF position, const QDir& folder);

} // namespace mapwright
