#pragma once

#include "core/formats/export_option.h"

namespace mapwright {

/// Returns the options of TMX and TMJ, with the choices that the engine in `settings` can read.
QList<ExportOption> tiledExportOptions(const ExportSettings& settings);

} // namespace mapwright
