#pragma once

namespace mapwright {

struct WindowParts;

/// Shows the progress of long work with a Cancel button, and holds back other input until it ends.
void installProgress(const WindowParts& parts);

} // namespace mapwright
