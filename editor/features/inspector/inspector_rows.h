#pragma once

#include "core/edit/object_comparison.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/window/context.h"

/// Functions that add the inspector's rows for each tab, except for the property rows.
namespace mapwright {

/// At least one object must be selected. `comparison` must outlive the rows.
void addObjectRows(Form& form, Context& context, const ObjectComparison& comparison);
/// Adds the selected entities' item rules and a lever's wires, and notes in `owner` which
/// properties they show.
void addEntityItemRows(Form& form, Context& context, PropertyOwner& owner);
/// Returns a value for Form::sync() that changes whenever those rows change.
QVariantList entityItemStructure(Workspace& workspace);
/// Returns true if the rows of objects have pixels, and false if they have cells.
bool showsPixels(const Workspace& workspace);
/// There must be a current layer.
void addLayerRows(Form& form, Workspace& workspace);
void addLevelRows(Form& form, Workspace& workspace, QAction& resize);

} // namespace mapwright
