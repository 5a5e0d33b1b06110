#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/dialogs/property_rows.h"

namespace mapwright {

/// Add the rows for item rules, and note in `owner` which fields they show. An entity type or an
/// entity gets those that its role calls for or that it has a field for, and a button for the
/// others.
void addItemRows(Form& form, const Workspace& workspace, PropertyOwner& owner,
                 const EntityType& type);
void addTerrainNeedsRow(Form& form, const Workspace& workspace, PropertyOwner& owner);

} // namespace mapwright
