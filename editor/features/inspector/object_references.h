#pragma once

#include "editor/ui/dialogs/property_rows.h"

namespace mapwright {

struct Context;

/// Sets the owner's callbacks for object references, which may lead into any level.
void addReferenceCallbacks(PropertyOwner& owner, Context& context);

} // namespace mapwright
