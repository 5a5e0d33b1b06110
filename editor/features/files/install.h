#pragma once

namespace mapwright {

struct Parts;

/// Adds the File menu: opening, saving and exporting.
void installFiles(const Parts& parts);

} // namespace mapwright
