#pragma once

namespace mapwright {

struct WindowParts;

/// Hides the commands, tools, panels and menus that the open level has no use for. It names those
/// of all other features, so it is installed last.
void installOffers(const WindowParts& parts);

} // namespace mapwright
