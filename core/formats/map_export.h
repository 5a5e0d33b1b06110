#pragma once

#include "core/formats/export_files.h"

namespace mapwright {

/// Writes a TMX or TMJ with the files that go beside it, and returns the warnings. Throws Error;
/// the caller adds the map's name.
QStringList exportMap(const Project& project, const Level& level, const ExportSettings& wanted,
                      ExportFiles& files);

} // namespace mapwright
