#pragma once

#include "core/formats/export_option.h"
#include "core/model/project.h"
#include "editor/ui/widgets/controls.h"

namespace mapwright {

/// Creates a list of the layers that an export of those levels holds, top first, with a tick on
/// each that is exported. The field's value is a QStringList of the others. The list is filled in
/// the background.
Control exportLayerList(const Field& field, const ExportOption& option, const Project& project,
                        const QList<int>& levelIds);

} // namespace mapwright
