#include "core/formats/shared_options.h"

#include "core/base/tr.h"

namespace mapwright {

ExportOption extrusionOption()
{
    return ExportOption{
        .key = "extrude",
        .type = ExportOption::Type::Number,
        .label = Tr::tr("Extrude tiles by"),
        .toolTip = Tr::tr("Repeats the edge of each tile in copies of the sheets, so that no seams "
                          "show at a fractional zoom. One pixel is usually enough."),
        .usage = "Repeat the edge of each tile by N pixels in copies of the sheets, against seams "
                 "at a fractional zoom. Default: 0.",
        .maximum = maxExtrusion}
        .storedIn(&ExportSettings::extrusion);
}

ExportOption omittedLayersOption(decltype(ExportOption::layerNames) layerNames)
{
    return ExportOption{
        .key = "omit-layer",
        .type = ExportOption::Type::Layers,
        .label = Tr::tr("Layers"),
        .toolTip = Tr::tr("Only the ticked layers are exported. A wall blocks even if its picture "
                          "is left out."),
        .usage = "Leave out the exported layer of this name. Collision stays as it is. Repeatable.",
        .layerNames = std::move(layerNames)}
        .storedIn(&ExportSettings::omittedLayers);
}

} // namespace mapwright
