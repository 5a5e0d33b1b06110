#pragma once

namespace mapwright {

struct Parts;

/// Adds the Preferences dialog.
void installPreferences(const Parts& parts);

} // namespace mapwright
