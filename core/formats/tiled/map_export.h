#pragma once

#include "core/formats/export_files.h"
#include "core/formats/format.h"
#include "core/formats/tiled/syntax/dialect.h"

namespace mapwright {

/// Adds the extra files that a map needs to the task's files, and passes its own bytes to `use`.
void printMap(const ExportTask& task, TiledSyntax syntax,
              const std::function<void(const ByteSource&)>& use);

/// Writes a map and the extra files that it needs.
void exportMap(const ExportTask& task, TiledSyntax syntax);

} // namespace mapwright
