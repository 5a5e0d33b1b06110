#pragma once

#include "core/export.h"
#include "core/formats/json_node.h"
#include "core/model/export_settings.h"

#include <QDir>

namespace mapwright {

/// The words for each option's values, in their order, in files and on the command line.
MAPWRIGHT_EXPORT QStringList exportPresetNames();
MAPWRIGHT_EXPORT QStringList exportTilesetsNames();
MAPWRIGHT_EXPORT QStringList exportCollisionNames();

/// The path is relative to `folder`, which holds the project file.
QJsonObject writeExportSettings(const ExportSettings& settings, const QDir& folder);
/// The defaults if `node` is missing.
ExportSettings readExportSettings(const JsonNode& node, const QDir& folder);

} // namespace mapwright
