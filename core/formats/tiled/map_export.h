#pragma once

#include "core/formats/format.h"
#include "core/formats/tiled/syntax/dialect.h"

namespace mapwright {

/// Writes a TMX or TMJ file and the extra files that it needs.
void exportMap(const ExportTask& task, TiledSyntax syntax);

} // namespace mapwright
