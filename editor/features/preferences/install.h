#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the Preferences dialog.
void installPreferences(const WindowParts& parts);

} // namespace mapwright
