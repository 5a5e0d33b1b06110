#pragma once

#include "core/formats/export_files.h"
#include "core/model/project.h"

namespace mapwright::ldtk {

/// Writes all levels as one LDtk project, and adds a warning for each thing that LDtk cannot hold.
/// Throws Error if a level's grid is not square.
void writeProject(const Project& project, ExportFiles& files, QStringList& warnings);

} // namespace mapwright::ldtk
