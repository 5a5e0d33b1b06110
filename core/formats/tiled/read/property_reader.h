#pragma once

#include "core/formats/tiled/read/source.h"

namespace mapwright::tiled {

/// Returns the element's properties. A value that does not match its type is kept as a string, with
/// a warning.
Properties propertiesOf(const Source& source, const Element& owner);

/// Returns the class of an object or a tile. Only Tiled 1.9 wrote `class` instead of `type`.
QString classOrType(const Element& element);

} // namespace mapwright::tiled
