#pragma once

#include "core/model/definitions.h"
#include "core/model/object_ref.h"

namespace mapwright {

/// Returns the shown objects of all layers, topmost first, that contain each word of `text`,
/// ignoring case. A word may be in the object's name, class, text, template or layer's name, or in
/// the name or value of one of its own properties. `#7` finds the object with the id 7.
MAPWRIGHT_EXPORT QList<ObjectRef> searchObjects(const Definitions& definitions, const Level& level,
                                                const QString& text);

} // namespace mapwright
