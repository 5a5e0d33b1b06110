#pragma once

#include "core/formats/export_option.h"
#include "core/formats/omitted_layers.h"

namespace mapwright {

inline constexpr int maxExtrusion = 8;

/// Returns the option for ExportSettings::extrusion. See extruded_sheet.h.
ExportOption extrusionOption();

/// Returns the option for ExportSettings::omittedLayers. A format that adds layers of its own
/// which may be left out, or that does not write all baked layers, passes its own `layerNames`.
ExportOption omittedLayersOption(decltype(ExportOption::layerNames) layerNames = bakedLayerNames);

} // namespace mapwright
