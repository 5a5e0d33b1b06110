#pragma once

#include "core/model/definitions.h"
#include "core/model/object_ref.h"

namespace mapwright {

/// Tiled's object templates. See TemplateLink.

/// Returns the object as the template of a file at `path`. An entity becomes a rectangle with its
/// fields.
MAPWRIGHT_EXPORT ObjectTemplate templateFrom(const Definitions& definitions, const Level& level,
                                             const MapObject& object, const QString& path);

/// Adds the template to the level. If the level has an earlier version, its objects follow the new
/// one in all that they do not override.
MAPWRIGHT_EXPORT void useTemplate(const Definitions& definitions, Level& level,
                                  const ObjectTemplate& used);

/// Returns a new object of the template. The point that Tiled stores as its position is at
/// `anchor`.
MAPWRIGHT_EXPORT MapObject instanceOf(const Definitions& definitions, const Level& level,
                                      const ObjectTemplate& used, QPointF anchor);

/// Returns the TemplateLink::Parts in which the object does not follow its template, or 0 if it has
/// none.
MAPWRIGHT_EXPORT int overriddenParts(const Definitions& definitions, const Level& level,
                                     const MapObject& object);

/// Makes the object follow its template again in these TemplateLink::Parts.
MAPWRIGHT_EXPORT void resetToTemplate(const Definitions& definitions, const Level& level,
                                      MapObject& object, int parts);

inline constexpr int allTemplateParts = 2 * TemplateLink::Shape - 1;

} // namespace mapwright
