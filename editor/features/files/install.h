#pragma once

namespace mapwright {

struct WindowParts;

/// Adds the File menu: opening, saving and exporting.
void installFiles(const WindowParts& parts);

} // namespace mapwright
