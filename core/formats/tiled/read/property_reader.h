#pragma once

#include "core/formats/tiled/read/source.h"

namespace mapwright::tiled {

/// A value that does not suit its type is kept as a string, with a warning.
Properties propertiesOf(const Source& source, const Element& owner);

/// Of an object or a tile, for which Tiled 1.9 alone wrote `class` in place of `type`.
QString classOrType(const Element& element);

} // namespace mapwright::tiled
