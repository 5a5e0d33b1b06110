#pragma once

#include "editor/document/document.h"
#include "editor/ui/dialogs/property_rows.h"

namespace mapwright {

/// Returns the control for the value of the property at `path`, which must not be a class or a
/// list. Its accessible name is the path, joined by dots.
Control propertyControl(Form& form, const PropertyOwner& owner, const PropertyPath& path);

/// Calls `change` on the owner's own property at `path`, as one undo step.
void editProperty(const PropertyOwner& owner, const PropertyPath& path, const QString& label,
                  const std::function<void(Property&)>& change, int mergeId = Document::noMerge);

} // namespace mapwright
