#pragma once

#include "core/formats/format.h"
#include "core/formats/tiled/syntax/dialect.h"

namespace mapwright {

/// Writes a TMX or TMJ with the files that go beside it.
void exportMap(const ExportTask& task, TiledSyntax syntax);

} // namespace mapwright
